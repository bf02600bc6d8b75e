import { type LoneBoxGraph, searchLoneBox } from "../deadlocks/dead-squares.ts";
import { AssignmentHeuristic } from "../heuristics/assignment.ts";
import type { SearchBudget } from "../search-budget.ts";
import { NO_SQUARE, UNREACHABLE } from "../state/board.ts";
import { getConnectedSides, ObstacleComponents } from "../state/obstacle-components.ts";
import type { SearchDirection } from "../state/search-direction.ts";
import { hashBoxes } from "../state/transposition-table.ts";

/**
 * Estimates the remaining pushes by a minimum-cost assignment in which the boxes on goals are obstacles, so that
 * filling a goal that blocks an entrance costs the detours that it causes. A detour counts at most `maxDetour` pushes,
 * since the obstacle may move again. The estimate is admissible only if `maxDetour` is 0.
 */
export class PackingAwareHeuristic {
  /** One assignment for each set of filled goals, by its hash. A collision only changes an estimate. */
  private readonly assignments = new Map<number, AssignmentHeuristic>();
  private assignment: AssignmentHeuristic;
  private readonly obstacles: ObstacleComponents;
  private readonly maxDistances: Uint16Array;
  /** `estimateCostChange` from `referenceBox` to each square, or NaN if it is not computed yet. */
  private readonly potentials: Float64Array;
  private referenceBox = NO_SQUARE;

  constructor(
    private readonly forward: SearchDirection,
    private readonly maxDetour: number,
    private readonly budget: SearchBudget,
  ) {
    const { board, distances } = forward;
    this.obstacles = new ObstacleComponents(board);
    this.potentials = budget.allocateArray(Float64Array, board.size);
    this.assignment = new AssignmentHeuristic(forward, budget);
    this.assignments.set(0, this.assignment);
    this.maxDistances = budget.allocateArray(Uint16Array, maxDetour > 0 ? distances.length : 0);
    for (let index = 0; index < this.maxDistances.length; index++)
      this.maxDistances[index] = distances[index] && Math.min(UNREACHABLE, distances[index] + maxDetour);
  }

  /** Returns `Infinity` only if there is no perfect matching on the empty board. */
  computeCost(boxes: Uint16Array): number {
    if (this.maxDetour > 0) this.selectAssignment(boxes);
    this.referenceBox = boxes[0];
    this.potentials.fill(Number.NaN);
    this.budget.chargeWork(100 + 10 * boxes.length + (this.potentials.length >> 2));
    return this.assignment.computeCost(boxes);
  }

  /** After `computeCost`: an optimistic estimate of the change in cost if the box on `from` moves to `to`. */
  estimateCostChange(from: number, to: number): number {
    return this.getPotential(to) - this.getPotential(from);
  }

  private getPotential(square: number): number {
    if (Number.isNaN(this.potentials[square])) {
      this.potentials[square] = this.assignment.estimateCostChange(this.referenceBox, square);
      this.budget.chargeWork(10 + 2 * this.forward.targets.length);
    }
    return this.potentials[square];
  }

  private selectAssignment(boxes: Uint16Array): void {
    const { forward } = this;
    const packedBoxes = boxes.filter((box) => forward.isTarget[box]);
    const hash = hashBoxes(packedBoxes);
    this.assignment =
      this.assignments.get(hash) ??
      new AssignmentHeuristic(
        { targets: forward.targets, distances: this.computeDistances(packedBoxes) },
        this.budget,
      );
    this.assignments.set(hash, this.assignment);
    this.budget.chargeWork(150 + 10 * boxes.length);
  }

  private computeDistances(packedBoxes: Uint16Array): Uint16Array {
    const { obstacles, budget, forward } = this;
    const { board, sign, targets } = forward;
    budget.chargeMemory(2000 + 32 * targets.length + board.size);
    const distances = budget.allocateArray(Uint16Array, this.maxDistances.length);
    distances.set(this.maxDistances);
    const floor = board.floor.slice();
    for (const box of packedBoxes) {
      floor[box] = 0;
      const offset = box * targets.length;
      distances.set(forward.distances.subarray(offset, offset + targets.length), offset);
    }
    obstacles.setBoxes(packedBoxes);
    obstacles.computeComponents(NO_SQUARE);
    const getSides = (square: number, side: number): number =>
      getConnectedSides(obstacles.partitionSides(square), side);
    const graph: LoneBoxGraph = { floor, offsets: board.offsets, sign, getConnectedSides: getSides };
    const visitedSides = new Uint8Array(board.size);
    for (const [targetIndex, target] of targets.entries()) {
      if (!floor[target]) continue;
      const stateCount = searchLoneBox(graph, [target], visitedSides.fill(0), (square, _sides, distance) => {
        const index = square * targets.length + targetIndex;
        distances[index] = Math.min(distance, distances[index]);
      });
      budget.chargeWork(200 + 70 * stateCount);
    }
    return distances;
  }
}
