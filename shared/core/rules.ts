import type { IllegalMove } from "../messages/catalog.ts";
import type { Cost } from "../messages/parameters.ts";

export type MoveResult<Case> = { ok: true; value: Case } | { ok: false; error: IllegalMove };

/**
 * The rules of a puzzle that is played in moves. A move is a letter, and yields a new position, which is itself a
 * case. The checker, the replay, manual play and hints all call `applyMove`.
 */
export interface Rules<Case = unknown> {
  /** The walk letters, in the order of `DIRECTIONS`. In upper case they push or topple. */
  readonly letters: string;
  applyMove(position: Case, letter: string): MoveResult<Case>;
  isSolved(position: Case): boolean;
  getCost(route: string): Cost;
  /** Converts a route as players write it to plain letters. Absent where only plain letters are allowed. */
  parseRoute?(start: Case, text: string): string;
}

export interface RouteReplay<Case = unknown> {
  /** The position after the last legal move. */
  position: Case;
  /** The first illegal move; `step` counts from 1. */
  illegalMove?: { step: number; cause: IllegalMove };
}

export function rejectMove(error: IllegalMove): MoveResult<never> {
  return { ok: false, error };
}

export function replayRoute<Case>(rules: Rules<Case>, start: Case, route: string): RouteReplay<Case> {
  const letters = getMoveLetters(rules);
  let position = start;
  for (let index = 0; index < route.length; index++) {
    const result = letters.includes(route[index])
      ? rules.applyMove(position, route[index])
      : rejectMove({ id: "unknownLetter", letters });
    if (!result.ok) return { position, illegalMove: { step: index + 1, cause: result.error } };
    position = result.value;
  }
  return { position };
}

/** The walk letters, then the push or topple letters. */
export function getMoveLetters({ letters }: Pick<Rules, "letters">): string {
  return letters + letters.toUpperCase();
}

/** The positions after each of `letters` that is a legal move from `position`. */
export function listSuccessors<Case>(rules: Rules<Case>, position: Case, letters: string): Case[] {
  const results = Array.from(letters, (letter) => rules.applyMove(position, letter));
  return results.filter((result) => result.ok).map((result) => result.value);
}

/** The walk letter for `direction` if that move is legal, else the upper-case letter. At most one is legal. */
export function chooseLetter<Case>(rules: Rules<Case>, position: Case, direction: number): string {
  const walkLetter = rules.letters[direction];
  return rules.applyMove(position, walkLetter).ok ? walkLetter : walkLetter.toUpperCase();
}

export function isUpperCase(letter: string): boolean {
  return letter < "a";
}

/** The number of pushes or topples in `route`. */
export function countUpperCase(route: string): number {
  return route.replace(/[a-z]+/g, "").length;
}

/** Lexicographic comparison: negative if `first` is the lower cost. */
export function compareCosts(first: Cost, second: Cost): number {
  return first.map(({ count }, index) => count - second[index].count).find(Boolean) ?? 0;
}
