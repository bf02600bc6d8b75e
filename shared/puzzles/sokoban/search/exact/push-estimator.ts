import { createRelaxedGraph, searchLoneBox } from "../deadlocks/dead-squares.ts";
import { AssignmentHeuristic } from "../heuristics/assignment.ts";
import type { SearchBudget } from "../search-budget.ts";
import { type Board, UNREACHABLE } from "../state/board.ts";
import { type MoveSign, PUSH } from "../state/sides.ts";
import { FourBoxAssignment } from "./four-box-assignment.ts";

/**
 * A lower bound on the pushes from a box set to the goals, or on the pulls from it to the start: the minimum-cost
 * assignment. Its lone-box distances let the player use any free side, and that makes it consistent, which the
 * minimum over sides in `SearchDirection.distances` is not.
 */
export class PushEstimator {
  /** Nonzero for each square from which a lone box can reach a target. */
  readonly isLive: Uint8Array;
  private readonly assignment: Pick<AssignmentHeuristic, "computeCost">;

  constructor(board: Board, sign: MoveSign, budget: SearchBudget) {
    const { floor, offsets, size, start, goals } = board;
    const targets = sign === PUSH ? goals : start.boxes;
    const graph = createRelaxedGraph(floor, offsets, sign);
    const distances = budget.allocateArray(Uint16Array, size * targets.length).fill(UNREACHABLE);
    const visitedSides = budget.allocateArray(Uint8Array, size);
    this.isLive = budget.allocateArray(Uint8Array, size);
    targets.forEach((target, targetIndex) => {
      const stateCount = searchLoneBox(graph, [target], visitedSides.fill(0), (square, _, distance) => {
        this.isLive[square] = 1;
        distances[square * targets.length + targetIndex] = distance;
      });
      budget.chargeWork(300 + 50 * stateCount);
    });
    this.assignment =
      targets.length === 4
        ? new FourBoxAssignment(distances)
        : new AssignmentHeuristic({ targets, distances }, budget);
  }

  /** `Infinity` if the boxes and the targets have no perfect matching. */
  estimatePushes(boxes: Uint16Array): number {
    return this.assignment.computeCost(boxes);
  }
}
