// A goal zone is a set of squares that includes the goals. A box's path has a prefix, until it first enters
// the zone, and a suffix, from its last entry. They share no push, so their minimum penalties can be added.
import type { Board } from "../state/board.ts";
import type { SearchDirection } from "../state/search-direction.ts";
import { type MoveSign, PULL, PUSH } from "../state/sides.ts";
import { INFINITE_COST, type ReducedCosts } from "./reduced-costs.ts";

/** A relaxed problem: move every box to a sink, where it is removed, at minimum total cost. */
export interface Relaxation {
  readonly board: Board;
  readonly sign: MoveSign;
  /** The cost of the move from each push state. Every cycle of moves has a positive cost. */
  readonly costs: Int32Array;
  readonly isSink: Uint8Array;
}

/** Pushes each box into `goalZone`. The push that enters it belongs to the suffix, and costs nothing here. */
export function createPrefixRelaxation({ board, costs }: ReducedCosts, goalZone: Uint8Array): Relaxation {
  const prefixCosts = costs.map((cost, pushState) =>
    cost < INFINITE_COST && goalZone[board.getPushDestination(pushState)] ? 0 : cost,
  );
  return { board, sign: PUSH, costs: prefixCosts, isSink: goalZone };
}

/** Pulls each box to any start square. A pull costs as much as the push that it reverses. */
export function createSuffixRelaxation(
  { board, costs }: ReducedCosts,
  backward: SearchDirection,
): Relaxation {
  const suffixCosts = costs.map((_, pushState) => {
    const side = pushState & 3;
    const to = board.getPlayerSquare(pushState);
    return backward.liveSides[to] & (1 << side) ? costs[4 * to + side] : INFINITE_COST;
  });
  return { board, sign: PULL, costs: suffixCosts, isSink: backward.isTarget };
}

/** The square that must be free to move the box on `from` with the player on `from + offset`. */
export function getEnteredSquare(sign: MoveSign, from: number, offset: number): number {
  return sign === PUSH ? from - offset : from + 2 * offset;
}
