import { UNREACHABLE } from "../state/board.ts";

/** In groups of four: the targets of the first two boxes, and those of the last two. */
const SPLITS: readonly number[] = [0, 1, 2, 3, 0, 2, 1, 3, 0, 3, 1, 2, 1, 2, 0, 3, 1, 3, 0, 2, 2, 3, 0, 1];

/** The assignment of four boxes, the size of most generated data sets, by enumeration of the targets' six splits. */
export class FourBoxAssignment {
  constructor(private readonly distances: Uint16Array) {}

  computeCost(boxes: Uint16Array): number {
    const first = 4 * boxes[0];
    const second = 4 * boxes[1];
    const third = 4 * boxes[2];
    const fourth = 4 * boxes[3];
    let cost = UNREACHABLE;
    for (let split = 0; split < SPLITS.length; split += 4) {
      const splitCost = this.matchPair(first, second, split) + this.matchPair(third, fourth, split + 2);
      cost = getMinimum(cost, splitCost);
    }
    return cost === UNREACHABLE ? Infinity : cost;
  }

  private matchPair(firstRow: number, secondRow: number, splitIndex: number): number {
    const { distances } = this;
    const one = SPLITS[splitIndex];
    const other = SPLITS[splitIndex + 1];
    return getMinimum(
      distances[firstRow + one] + distances[secondRow + other],
      distances[firstRow + other] + distances[secondRow + one],
    );
  }
}

/** Branchless, because the comparison is unpredictable. */
function getMinimum(first: number, second: number): number {
  const difference = first - second;
  return second + (difference & (difference >> 31));
}
