/**
 * Continues a game along a known solution, without a search. Two routes with the same pushes (or topples) reach the
 * same position apart from the player's cell, so a walk leads from one to the other.
 */
import { compareCosts, isUpperCase, type Rules } from "../../shared/core/rules.ts";
import { addScaled, ORIGIN } from "../../shared/ui/drawing/geometry.ts";
import { findWalk, getDisplacement } from "./walks.ts";

/** `moves` lead from the start to `position`. */
export type GamePosition = { rules: Rules; moves: string; position: unknown };

/** The moves that finish the game with the remaining pushes of `solution`; undefined after any other push. */
export function findContinuation(
  { rules, moves, position }: GamePosition,
  solution: string,
): string | undefined {
  if (solution.startsWith(moves)) return solution.slice(moves.length);
  const [gameStep, solutionStep] = findFirstDifferentPush(rules, moves, solution);
  if (gameStep < moves.length) return undefined;
  const target = getDisplacement(rules, solution.slice(0, solutionStep));
  const walk = findWalk(rules, position, addScaled(target, getDisplacement(rules, moves), -1));
  return walk === undefined ? undefined : walk + solution.slice(solutionStep);
}

/** The continuation with the lowest cost among those along `solutions`. */
export function findBestContinuation(game: GamePosition, solutions: string[]): string | undefined {
  const { getCost } = game.rules;
  const continuations = solutions.flatMap((solution) => findContinuation(game, solution) ?? []);
  return continuations.sort((first, second) => compareCosts(getCost(first), getCost(second)))[0];
}

/** The last step of the game from which one of `solutions` continues. */
export function findLastSolvableStep({ rules, moves }: GamePosition, solutions: string[]): number {
  return Math.max(...solutions.map((solution) => findFirstDifferentPush(rules, moves, solution)[0]));
}

/** For each route, the index of its first push that the other does not share, or else its length. */
function findFirstDifferentPush(rules: Rules, first: string, second: string): [number, number] {
  const [firstPushes, secondPushes] = [first, second].map((route) => listPushes(rules, route));
  let index = 0;
  while (index < firstPushes.length && firstPushes[index].key === secondPushes[index]?.key) index++;
  return [firstPushes[index]?.step ?? first.length, secondPushes[index]?.step ?? second.length];
}

/** `key` identifies a push by its cell and its direction. */
function listPushes(rules: Rules, route: string): { step: number; key: string }[] {
  const pushes = [];
  for (let step = 0, offset = ORIGIN; step < route.length; step++) {
    offset = addScaled(offset, getDisplacement(rules, route[step]), 1);
    if (isUpperCase(route[step])) pushes.push({ step, key: `${offset.x} ${offset.y} ${route[step]}` });
  }
  return pushes;
}
