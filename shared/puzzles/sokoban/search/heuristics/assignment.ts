import type { SearchBudget } from "../search-budget.ts";
import { UNREACHABLE } from "../state/board.ts";
import type { SearchDirection } from "../state/search-direction.ts";

const NONE = -1;

/**
 * The minimum-cost assignment of boxes to targets, an admissible heuristic, by the Hungarian algorithm. It is
 * incremental: the matching and the dual potentials persist, and only the boxes that changed are matched
 * again.
 */
export class AssignmentHeuristic {
  /** For each target. After `computeCost`, each box's target minimizes its distance minus this. */
  readonly dualPotentials: Float64Array;
  private readonly count: number;
  private readonly distances: Uint16Array;
  /** The square of each target's box, and the target of each square's box. */
  readonly matchedBoxes: Int32Array;
  private readonly matchedTargets: Int32Array;
  private readonly slack: Float64Array;
  private readonly predecessors: Int32Array;
  /** A permutation of the targets, starting with those that the current augmentation has settled. */
  private readonly order: Int32Array;
  private readonly hasBox: Uint8Array;

  constructor(
    { targets, distances }: Pick<SearchDirection, "targets" | "distances">,
    private readonly budget: SearchBudget,
  ) {
    this.count = targets.length;
    this.distances = distances;
    const rowCount = distances.length / this.count;
    this.matchedBoxes = new Int32Array(this.count).fill(NONE);
    this.matchedTargets = budget.allocateArray(Int32Array, rowCount).fill(NONE);
    this.dualPotentials = new Float64Array(this.count);
    this.slack = new Float64Array(this.count);
    this.predecessors = new Int32Array(this.count);
    this.order = new Int32Array(this.count);
    this.hasBox = new Uint8Array(rowCount);
  }

  /** Returns the minimum total distance, or `Infinity` if there is no perfect matching. */
  computeCost(boxes: Uint16Array): number {
    const { matchedBoxes, matchedTargets, hasBox, count, distances } = this;
    for (let index = 0; index < count; index++) hasBox[boxes[index]] = 1;
    for (let target = 0; target < count; target++) {
      if (matchedBoxes[target] === NONE || hasBox[matchedBoxes[target]]) continue;
      matchedTargets[matchedBoxes[target]] = NONE;
      matchedBoxes[target] = NONE;
    }
    for (let index = 0; index < count; index++) hasBox[boxes[index]] = 0;
    for (let index = 0; index < count; index++)
      if (matchedTargets[boxes[index]] === NONE && !this.matchBox(boxes[index])) return Infinity;
    let cost = 0;
    for (let target = 0; target < count; target++) cost += distances[matchedBoxes[target] * count + target];
    return cost;
  }

  /** After `computeCost`: a lower bound on the change in cost if the box on `from` moves to `to`. */
  estimateCostChange(from: number, to: number): number {
    const { count, distances, dualPotentials } = this;
    let minimum = Infinity;
    for (let target = 0; target < count; target++) {
      const distance = distances[to * count + target];
      const reducedCost = distance - dualPotentials[target];
      if (distance !== UNREACHABLE && reducedCost < minimum) minimum = reducedCost;
    }
    const matchedTarget = this.matchedTargets[from];
    return minimum - (distances[from * count + matchedTarget] - dualPotentials[matchedTarget]);
  }

  /** Adds `box` to the matching along a shortest augmenting path. Returns false if there is none. */
  private matchBox(box: number): boolean {
    const { count, distances, matchedBoxes, dualPotentials, slack, predecessors, order } = this;
    for (let target = 0; target < count; target++) {
      slack[target] = Infinity;
      order[target] = target;
    }
    let settledCount = 0;
    let last = NONE;
    let offset = 0;
    for (let square = box; square !== NONE; square = matchedBoxes[last]) {
      if (last !== NONE) offset = slack[last] - distances[square * count + last] + dualPotentials[last];
      let minSlack = Infinity;
      let minIndex = NONE;
      for (let index = settledCount; index < count; index++) {
        const target = order[index];
        const distance = distances[square * count + target];
        if (distance !== UNREACHABLE && offset + distance - dualPotentials[target] < slack[target]) {
          slack[target] = offset + distance - dualPotentials[target];
          predecessors[target] = last;
        }
        if (slack[target] < minSlack || (slack[target] === minSlack && matchedBoxes[target] === NONE)) {
          minSlack = slack[target];
          minIndex = index;
        }
      }
      this.budget.chargeWork(15 + 5 * (count - settledCount));
      if (minSlack === Infinity) return false;
      last = order[minIndex];
      order[minIndex] = order[settledCount];
      order[settledCount++] = last;
    }
    for (let index = 0; index < settledCount; index++)
      dualPotentials[order[index]] += slack[order[index]] - slack[last];
    for (let target = last; target !== NONE; target = predecessors[target]) {
      matchedBoxes[target] = predecessors[target] === NONE ? box : matchedBoxes[predecessors[target]];
      this.matchedTargets[matchedBoxes[target]] = target;
    }
    return true;
  }
}
