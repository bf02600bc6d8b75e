import { getLowestBitIndex } from "../../../../algorithms/bits.ts";
import { type LoneBoxGraph, searchLoneBox } from "../deadlocks/dead-squares.ts";
import { AssignmentHeuristic } from "../heuristics/assignment.ts";
import type { SearchBudget } from "../search-budget.ts";
import { type Board, UNREACHABLE } from "../state/board.ts";
import { getConnectedSides, getRegionCount, ObstacleComponents } from "../state/obstacle-components.ts";
import { OccupancyGrid } from "../state/occupancy-grid.ts";
import { PUSH } from "../state/sides.ts";

/** The cost of an impossible move, and the penalty of a deadlock. Sums of it stay within 32 bits. */
export const INFINITE_COST = 1 << 24;

/**
 * The dual of the minimum-cost assignment of the start, with distances that depend on the player's side. The
 * potential of a push state is the minimum over the goals of its distance minus the goal's dual potential. The
 * reduced cost of a push, 1 plus the change in potential, is never negative, and the potentials telescope, so
 * a route has at least `baseCost` pushes plus the sum of its reduced costs, which is called its penalty.
 */
export class ReducedCosts {
  /** The cost of the assignment, or `Infinity`. Every route's push count has the same parity. */
  readonly baseCost: number;
  /** These two are indexed by push state. */
  readonly potentials: Int32Array;
  readonly costs: Int32Array;
  private readonly startPotential: number;
  private readonly grid: OccupancyGrid;
  private readonly partitions: Int32Array;
  /** For a square on which a lone box splits the floor: a side of it that each player square can reach. */
  private readonly sidesBySquare = new Map<number, Uint8Array>();

  constructor(
    readonly board: Board,
    private readonly budget: SearchBudget,
  ) {
    const { size, floor, goals, start } = board;
    const obstacles = new ObstacleComponents(board);
    this.grid = new OccupancyGrid(board);
    this.partitions = budget.allocateArray(Int32Array, size);
    for (let square = 0; square < size; square++)
      if (floor[square]) this.partitions[square] = obstacles.partitionSides(square);
    const distances = this.computeDistances();
    const assignment = new AssignmentHeuristic({ targets: goals, distances }, budget);
    this.baseCost = assignment.computeCost(start.boxes.map((box) => this.getPushState(box, start.player)));
    this.potentials = this.computePotentials(distances, assignment.dualPotentials);
    budget.releaseMemory(distances.byteLength);
    this.costs = budget.allocateArray(Int32Array, 4 * size);
    for (let pushState = 0; pushState < 4 * size; pushState++)
      this.costs[pushState] = this.computePushCost(pushState);
    this.startPotential = this.sumPotentials(start.boxes, start.player);
  }

  /** The penalty of any path of `pushCount` pushes from the start to the given position. */
  getPathPenalty(boxes: Uint16Array, player: number, pushCount: number): number {
    return pushCount + this.sumPotentials(boxes, player) - this.startPotential;
  }

  private sumPotentials(boxes: Uint16Array, player: number): number {
    let sum = 0;
    for (let index = 0; index < boxes.length; index++)
      sum += this.potentials[this.getPushState(boxes[index], player)];
    this.budget.chargeWork(10 * boxes.length);
    return sum;
  }

  /** A push state of `box` that `player` could walk to if there were no other box. */
  private getPushState(box: number, player: number): number {
    const partition = this.partitions[box];
    if (getRegionCount(partition) === 1) return 4 * box + (getLowestBitIndex(partition) >> 2);
    const sides = this.sidesBySquare.get(box) ?? this.labelRegions(box);
    return 4 * box + sides[player];
  }

  private labelRegions(box: number): Uint8Array {
    const { grid, board, budget } = this;
    const sides = budget.allocateArray(Uint8Array, board.size);
    grid.setBoxes(Uint16Array.of(box));
    board.offsets.forEach((offset, side) => {
      if (!board.floor[box + offset]) return;
      grid.region.findRegion(grid.free, box + offset);
      for (let index = 0; index < grid.region.count; index++) sides[grid.region.squares[index]] = side;
      budget.chargeWork(2 * grid.region.work);
    });
    this.sidesBySquare.set(box, sides);
    return sides;
  }

  /** At `pushState * goals.length + goalIndex`: the pushes that a lone box needs. */
  private computeDistances(): Uint16Array {
    const { board, budget, partitions } = this;
    const { floor, offsets, goals, size } = board;
    const getSides = (square: number, side: number): number => getConnectedSides(partitions[square], side);
    const graph: LoneBoxGraph = { floor, offsets, sign: PUSH, getConnectedSides: getSides };
    const distances = budget.allocateArray(Uint16Array, 4 * size * goals.length).fill(UNREACHABLE);
    const visitedSides = new Uint8Array(size);
    goals.forEach((goal, goalIndex) => {
      const stateCount = searchLoneBox(graph, [goal], visitedSides.fill(0), (square, sides, distance) => {
        for (let rest = sides; rest !== 0; rest &= rest - 1)
          distances[(4 * square + getLowestBitIndex(rest)) * goals.length + goalIndex] = distance;
      });
      budget.chargeWork(100 + 50 * stateCount);
    });
    return distances;
  }

  private computePotentials(distances: Uint16Array, dualPotentials: Float64Array): Int32Array {
    const goalCount = dualPotentials.length;
    const potentials = this.budget.allocateArray(Int32Array, 4 * this.board.size).fill(INFINITE_COST);
    for (let pushState = 0; pushState < potentials.length; pushState++) {
      for (let goalIndex = 0; goalIndex < goalCount; goalIndex++) {
        const distance = distances[pushState * goalCount + goalIndex];
        if (distance === UNREACHABLE) continue;
        potentials[pushState] = Math.min(potentials[pushState], distance - dualPotentials[goalIndex]);
      }
      this.budget.chargeWork(50 + 3 * goalCount);
    }
    return potentials;
  }

  private computePushCost(pushState: number): number {
    const { board, potentials } = this;
    const to = board.getPushDestination(pushState);
    if (!board.floor[pushState >> 2] || !board.floor[board.getPlayerSquare(pushState)]) return INFINITE_COST;
    const potential = potentials[4 * to + (pushState & 3)];
    return potential === INFINITE_COST ? INFINITE_COST : 1 + potential - potentials[pushState];
  }
}
