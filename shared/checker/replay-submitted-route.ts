import type { Budget } from "../core/budget.ts";
import { type RouteReplay, type Rules, replayRoute } from "../core/rules.ts";

/** The number of moves that are replayed between calls of `consumeWork`. */
const CHUNK_LENGTH = 1024;
/** The work of `Rules.parseRoute` and a second replay, as a multiple of one replay. */
const REPARSE_WORK_FACTOR = 5;

export interface ReplaySettings<Case> {
  rules: Rules<Case>;
  workPerMove: number;
}

/**
 * Replays the plain `letters` in chunks. Where the rules allow either case, `route` has the case that each position
 * requires, up to the first illegal move. Returns undefined if `budget` is exhausted before the end.
 */
export function replaySubmittedRoute<Case>(
  { rules, workPerMove }: ReplaySettings<Case>,
  start: Case,
  letters: string,
  budget: Budget,
): (RouteReplay<Case> & { route: string }) | undefined {
  let [position, route] = [start, ""];
  while (route.length < letters.length) {
    if (budget.isExhausted) return undefined;
    const offset = route.length;
    let chunk = letters.slice(offset, offset + CHUNK_LENGTH);
    let replay = replayRoute(rules, position, chunk);
    budget.consumeWork(chunk.length * workPerMove);
    if (replay.illegalMove && rules.parseRoute) {
      chunk = rules.parseRoute(position, chunk);
      replay = replayRoute(rules, position, chunk);
      budget.consumeWork(chunk.length * workPerMove * REPARSE_WORK_FACTOR);
    }
    route += chunk;
    position = replay.position;
    if (replay.illegalMove) {
      const illegalMove = { ...replay.illegalMove, step: offset + replay.illegalMove.step };
      return { position, illegalMove, route: route + letters.slice(route.length) };
    }
  }
  return { position, route };
}
