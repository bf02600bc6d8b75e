import type { Budget } from "../../../core/budget.ts";
import { IMPOSSIBLE, type LowerBounds, type SolverOutcome } from "../../../core/outcome.ts";
import { replayRoute } from "../../../core/rules.ts";
import { sokobanRules } from "../rules.ts";
import type { Level, LevelSolution } from "../types.ts";
import { estimateRouteSteps } from "./exact/step-estimator.ts";
import { reconstructRoute } from "./optimizer/reconstruction.ts";
import type { Board } from "./state/board.ts";

/** The number of moves that are replayed between calls of `consumeWork`. */
const REPLAY_CHUNK_LENGTH = 500;

/** What is known about a board, for one objective. The bounds are `Infinity` if no route exists. */
export interface SearchResult {
  /** The push state before each push of the best route found. */
  readonly pushes?: number[];
  /** A lower bound on the push count of every route, whatever the objective. */
  readonly pushBound: number;
  readonly lowerBounds: LowerBounds;
}

/** The result that follows from `pushBound` alone: every push is a move. */
export function createSearchResult(pushBound: number, pushes?: number[]): SearchResult {
  return { pushes, pushBound, lowerBounds: { pushes: pushBound, moves: pushBound } };
}

/** Converts `result` to an outcome, and throws unless its route solves `level`. Ignores budget exhaustion. */
export function createOutcome(
  level: Level,
  board: Board,
  { pushes, pushBound, lowerBounds }: SearchResult,
  budget: Budget,
): SolverOutcome<LevelSolution> {
  if (pushBound === Infinity) return IMPOSSIBLE;
  const stepBound = pushBound > 0 ? estimateRouteSteps(board) : 0;
  const moveBound = Math.max(lowerBounds.moves, lowerBounds.pushes + stepBound);
  if (!pushes) return { status: "undecided", lowerBounds: { pushes: lowerBounds.pushes, moves: moveBound } };
  const route = reconstructRoute(board, pushes, budget);
  if (route) verifyRoute(level, route, budget);
  return {
    status: "solved",
    route,
    pushes: pushes.length,
    moves: route.length,
    optimal: pushBound === pushes.length,
    // A route that is not optimal in the first measure may be below the bound on the second.
    lowerBounds: {
      pushes: Math.min(lowerBounds.pushes, pushes.length),
      moves: Math.min(moveBound, route.length),
    },
  };
}

function verifyRoute(level: Level, route: string, budget: Budget): void {
  let position = level;
  for (let start = 0; start < route.length; start += REPLAY_CHUNK_LENGTH) {
    const chunk = route.slice(start, start + REPLAY_CHUNK_LENGTH);
    const replay = replayRoute(sokobanRules, position, chunk);
    if (replay.illegalMove)
      throw new Error(`The solver's move ${start + replay.illegalMove.step} is illegal`);
    position = replay.position;
    budget.consumeWork(chunk.length * (100 + 2 * level.boxes.length));
  }
  if (!sokobanRules.isSolved(position)) throw new Error("The solver's route does not solve the level");
}
