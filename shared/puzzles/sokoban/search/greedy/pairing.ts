import { createRelaxedGraph, searchLoneBox } from "../deadlocks/dead-squares.ts";
import { AssignmentHeuristic } from "../heuristics/assignment.ts";
import type { SearchBudget } from "../search-budget.ts";
import { type Board, UNREACHABLE } from "../state/board.ts";
import { PUSH } from "../state/sides.ts";

/** The square on which a box starts, and the goal on which it ends. */
export interface Pair {
  start: number;
  goal: number;
}

/** The minimum-cost assignment of the start's boxes to the goals. Its table has no row for any other square. */
export class Pairing {
  /** A lower bound on the push count; `Infinity` if there is no assignment. */
  readonly cost: number;
  private readonly assignment: AssignmentHeuristic;
  /** At `boxIndex * goals.length + goalIndex`: the pushes of a lone box. */
  private readonly distances: Uint16Array;
  private readonly boxIndexes: Int16Array;
  private readonly goalIndexes: Int16Array;

  constructor(
    private readonly board: Board,
    private readonly budget: SearchBudget,
  ) {
    const { floor, offsets, size, start, goals } = board;
    this.distances = budget.allocateArray(Uint16Array, goals.length ** 2).fill(UNREACHABLE);
    this.boxIndexes = this.indexSquares(start.boxes);
    this.goalIndexes = this.indexSquares(goals);
    const { distances, boxIndexes } = this;
    const graph = createRelaxedGraph(floor, offsets, PUSH);
    const visitedSides = budget.allocateArray(Uint8Array, size);
    goals.forEach((goal, goalIndex) => {
      const stateCount = searchLoneBox(graph, [goal], visitedSides.fill(0), (square, _, distance) => {
        if (boxIndexes[square] >= 0) distances[boxIndexes[square] * goals.length + goalIndex] = distance;
      });
      budget.chargeWork(300 + 35 * stateCount);
    });
    this.assignment = new AssignmentHeuristic({ targets: goals, distances }, budget);
    this.cost = this.assignment.computeCost(start.boxes.map((box) => boxIndexes[box]));
  }

  /** `Infinity` if a lone box on the square `start` cannot reach `goal`. */
  getDistance({ start, goal }: Pair): number {
    const distance =
      this.distances[this.boxIndexes[start] * this.board.goals.length + this.goalIndexes[goal]];
    return distance === UNREACHABLE ? Infinity : distance;
  }

  /** The change in the total distance if `first` and `second` exchange their goals. */
  getExchangeCost(first: Pair, second: Pair): number {
    const exchangedCost =
      this.getDistance({ start: first.start, goal: second.goal }) +
      this.getDistance({ start: second.start, goal: first.goal });
    return exchangedCost - this.getDistance(first) - this.getDistance(second);
  }

  /**
   * The assignment as a nearest-neighbor tour of the player. A goal's dual potential rises along every assigned
   * path, so a goal comes after its neighbors of higher potential, whose boxes may have to cross it.
   */
  listPairs(): Pair[] {
    const { board, goalIndexes, assignment } = this;
    const { dualPotentials, matchedBoxes } = assignment;
    const pending = new Set(
      Array.from(board.goals, (goal, index) => ({ start: board.start.boxes[matchedBoxes[index]], goal })),
    );
    const potentials = new Float64Array(board.size).fill(-Infinity);
    for (const goal of board.goals) potentials[goal] = dualPotentials[goalIndexes[goal]];
    const isReady = (goal: number): boolean =>
      board.offsets.every((offset) => potentials[goal + offset] <= potentials[goal]);
    let { player } = board.start;
    return Array.from(board.goals, () => {
      let nearest!: Pair;
      let minDistance = Infinity;
      for (const pair of pending) {
        const distance = board.getManhattanDistance(player, pair.start);
        if (distance < minDistance && isReady(pair.goal)) [nearest, minDistance] = [pair, distance];
      }
      this.budget.chargeWork(20 * pending.size);
      pending.delete(nearest);
      player = nearest.goal;
      potentials[player] = -Infinity;
      return nearest;
    });
  }

  /** For each square, its index in `squares`, or -1. */
  private indexSquares(squares: Uint16Array): Int16Array {
    const indexes = this.budget.allocateArray(Int16Array, this.board.size).fill(-1);
    for (const [index, square] of squares.entries()) indexes[square] = index;
    return indexes;
  }
}
