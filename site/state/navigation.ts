import { getDefinition } from "../../shared/puzzles/definitions.ts";
import { clamp } from "../../shared/ui/drawing/geometry.ts";
import { hasValidCase, type PuzzleSession } from "./session.ts";

export type Mode = "replay" | "play" | "edit" | "check";

/** The part of a history entry that its URL encodes, apart from `improvement`. */
export interface NavigationState {
  mode: Mode;
  caseIndex: number;
  /** The number of moves made. Defaults to the timeline's initial step. */
  step?: number;
  /** A submitted route to replay instead of the solver's. */
  route?: string;
  /** The moves made in play mode, including the undone ones after `step`. */
  playedRoute?: string;
  /** Present after Improve. `isRequested` until the optimizer starts, so that a reload does not start it again. */
  improvement?: { initialRoute: string; isRequested?: boolean };
}

export interface HistoryEntry {
  /** The value of `history.state`. */
  readonly entryId: string;
  readonly session: PuzzleSession;
  readonly navigation: NavigationState;
}

export function listModes({ file }: PuzzleSession): Mode[] {
  if (!hasValidCase(file)) return ["edit"];
  return getDefinition(file.kind).rules ? ["replay", "play", "edit", "check"] : ["replay", "edit", "check"];
}

/** `playedRoute` without its undone moves; undefined if that is empty. */
export function getPlayedMoves({ mode, playedRoute, step }: NavigationState): string | undefined {
  return playedRoute?.slice(0, mode === "play" ? step : undefined) || undefined;
}

export function parseNavigation({ search, hash }: Location, session: PuzzleSession): NavigationState {
  const query = new URLSearchParams(search);
  const mode = listModes(session).find((candidate) => hash === `#${candidate}`) ?? "replay";
  const [caseNumber, step] = ["case", "step"].map((name) => Number.parseInt(query.get(name) ?? "", 10));
  return {
    mode,
    caseIndex: clamp(caseNumber || 1, 1, session.file.cases.length) - 1,
    step: step >= 0 ? step : undefined,
    [mode === "play" ? "playedRoute" : "route"]: query.get("route") || undefined,
  };
}
