// A square is dead if a box on it can reach no target, even on an otherwise empty board. The page bundles
// this module for its deadlock warnings, so it imports none of the search's classes.
import { ALL_SIDES, type MoveSign, PUSH } from "../state/sides.ts";

export interface LoneBoxGraph {
  /** Nonzero for each square that is not a wall. */
  readonly floor: Uint8Array;
  /** The index difference to the neighbor on each of the four sides. */
  readonly offsets: ArrayLike<number>;
  readonly sign: MoveSign;
  /** The sides of a box on `square` from which the player can walk to `side`; 0 if `side` is a wall. */
  getConnectedSides(square: number, side: number): number;
}

/**
 * Retrograde breadth-first search from `targets` for a lone box. Calls `visit` for each state, with its
 * distance in moves to the nearest target, and returns the state count. Sets `visitedSides`, which must start
 * as zeros, to the player's sides from which a target can be reached.
 */
export function searchLoneBox(
  { floor, offsets, sign, getConnectedSides }: LoneBoxGraph,
  targets: readonly number[],
  visitedSides: Uint8Array,
  visit?: (square: number, sides: number, distance: number) => void,
): number {
  const queue = targets.map((target) => target * 16 + ALL_SIDES);
  for (const target of targets) visitedSides[target] = ALL_SIDES;
  for (let head = 0, distance = 0, layerEnd = queue.length; head < queue.length; head++) {
    if (head === layerEnd) {
      distance++;
      layerEnd = queue.length;
    }
    const square = queue[head] >> 4;
    const sides = queue[head] & ALL_SIDES;
    visit?.(square, sides, distance);
    for (let side = 0; side < 4; side++) {
      const origin = square - sign * offsets[side];
      if (!(sides & (1 << side)) || !floor[square + offsets[side]] || !floor[origin]) continue;
      const newSides = getConnectedSides(origin, side) & ~visitedSides[origin];
      if (newSides === 0) continue;
      visitedSides[origin] |= newSides;
      queue.push(origin * 16 + newSides);
    }
  }
  return queue.length;
}

/** The graph in which the player can use any free side of the box. */
export function createRelaxedGraph(
  floor: Uint8Array,
  offsets: ArrayLike<number>,
  sign: MoveSign,
): LoneBoxGraph {
  const getConnectedSides = (square: number, side: number): number =>
    floor[square + offsets[side]] ? ALL_SIDES : 0;
  return { floor, offsets, sign, getConnectedSides };
}

/** Nonzero for each square from which a lone box can reach a goal, if the player can use any free side. */
export function findLiveSquares(floor: Uint8Array, offsets: number[], goals: number[]): Uint8Array {
  const liveSides = new Uint8Array(floor.length);
  searchLoneBox(createRelaxedGraph(floor, offsets, PUSH), goals, liveSides);
  return liveSides;
}
