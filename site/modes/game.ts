/** A game's moves and undo history, and the player's personal best. Both are kept in browser storage. */
import { useMemo } from "hono/jsx/dom";
import { type Rules, replayRoute } from "../../shared/core/rules.ts";
import type { IllegalMove } from "../../shared/messages/catalog.ts";
import { getRankedRules } from "../../shared/ui/proof.ts";
import { ReplayTimeline } from "../../shared/ui/replay-timeline.ts";
import type { ModeProps } from "../components/props.ts";
import type { NavigationState } from "../state/navigation.ts";
import { getCaseKey, getObjectiveKey } from "../storage/keys.ts";
import { updatePersonalBests } from "../storage/personal-best.ts";
import type { GameRecord } from "../storage/records.ts";

export interface Game {
  /** Their costs are in the order of the objective. */
  readonly rules: Rules;
  readonly caseKey: string;
  /** Includes the undone moves. */
  readonly timeline: ReplayTimeline;
  /** The moves that lead from the start to `position`. */
  readonly moves: string;
  readonly position: unknown;
  readonly isSolved: boolean;
  readonly personalBest?: string;
  /** The steps that Undo and Redo lead to; undefined where there is nothing to undo or redo. */
  readonly undoStep?: number;
  readonly redoStep?: number;
  seekTo(step: number): void;
  /** Makes `newMoves` as one undoable action. If one is illegal, makes none, and returns the cause. */
  playMoves(newMoves: string): IllegalMove | undefined;
}

export function useGame({ router, storage, session, navigation, timeline: answer }: ModeProps): Game {
  const { kind, start } = answer;
  const rules = getRankedRules(session.file);
  const caseKey = useMemo(() => getCaseKey(kind, start), [start]);
  const record = selectGame(navigation, storage.read("game", caseKey));
  const { walks = [] } = record;
  const timeline = useMemo(
    () => new ReplayTimeline(kind, start, undefined, record.route),
    [start, record.route],
  );
  const route = record.route.slice(0, timeline.stepCount);
  const step = Math.min(record.step, route.length);
  const moves = route.slice(0, step);
  const position = useMemo(() => timeline.getPosition(step), [timeline, step]);
  const personalBest = storage.read("best", getObjectiveKey(caseKey, session.file.objective));

  function saveGame(game: GameRecord): void {
    storage.write("game", caseKey, game, session.shouldStore);
    router.updateNavigation({ playedRoute: game.route, step: game.step });
  }
  function playMoves(newMoves: string): IllegalMove | undefined {
    const replay = replayRoute(rules, position, newMoves);
    if (replay.illegalMove) return replay.illegalMove.cause;
    const newRoute = moves + newMoves;
    if (rules.isSolved(replay.position)) updatePersonalBests(storage, session, caseKey, newRoute);
    const newWalks = walks.filter(([, endStep]) => endStep <= step);
    if (newMoves.length > 1) newWalks.push([step, newRoute.length]);
    saveGame({ route: newRoute, step: newRoute.length, walks: newWalks });
  }
  /** The first and last step of the action that contains the move after `moveIndex` moves. */
  const findAction = (moveIndex: number): number[] =>
    walks.find(([startStep, endStep]) => startStep <= moveIndex && moveIndex < endStep) ?? [
      moveIndex,
      moveIndex + 1,
    ];
  return {
    rules,
    caseKey,
    timeline,
    moves,
    position,
    personalBest,
    isSolved: rules.isSolved(position),
    undoStep: step > 0 ? findAction(step - 1)[0] : undefined,
    redoStep: step < route.length ? findAction(step)[1] : undefined,
    seekTo: (newStep) => saveGame({ route, step: newStep, walks }),
    playMoves,
  };
}

/** The history entry's game if it has one, else `stored`. If both are at one position, `stored` adds its history. */
function selectGame({ playedRoute: route, step }: NavigationState, stored?: GameRecord): GameRecord {
  if (route === undefined) return stored ?? { route: "", step: 0 };
  const isSamePosition = stored?.route.slice(0, stored.step) === route.slice(0, step);
  return stored && isSamePosition ? stored : { route, step: step ?? route.length };
}
