import { type LoneBoxGraph, searchLoneBox } from "../deadlocks/dead-squares.ts";
import type { SearchBudget } from "../search-budget.ts";
import { type Board, type Position, UNREACHABLE } from "./board.ts";
import { getConnectedSides, ObstacleComponents } from "./obstacle-components.ts";
import { OccupancyGrid } from "./occupancy-grid.ts";
import { type MoveSign, PUSH } from "./sides.ts";

/**
 * The roots, targets and lone-box distance table of one search direction: pushing from the start to the
 * goals, or pulling from the goals to the start.
 */
export class SearchDirection {
  readonly targets: Uint16Array;
  readonly isTarget: Uint8Array;
  /** The initial positions. Pulling has one for each region of the solved board. */
  readonly roots: Position[];
  /** At `square * targets.length + targetIndex`: the minimum number of moves, over all sides. Empty if very large. */
  readonly distances: Uint16Array;
  /** For each square, the minimum of `distances` over all targets. */
  readonly minDistances: Uint16Array;
  /** For each square, the mask of the player's sides from which a box on it can reach some target. */
  readonly liveSides: Uint8Array;

  constructor(
    readonly board: Board,
    readonly sign: MoveSign,
    budget: SearchBudget,
  ) {
    const { size, start, goals } = board;
    this.targets = sign === PUSH ? goals : start.boxes;
    this.isTarget = new Uint8Array(size);
    this.minDistances = new Uint16Array(size).fill(UNREACHABLE);
    this.liveSides = new Uint8Array(size);
    const tableLength = board.isVeryLarge ? 0 : size * goals.length;
    this.distances = budget.allocateArray(Uint16Array, tableLength).fill(UNREACHABLE);
    this.computeDistances(budget);
    const grid = new OccupancyGrid(board);
    grid.setBoxes(goals);
    this.roots =
      sign === PUSH
        ? [{ boxes: start.boxes, player: grid.loadPosition(start.boxes, start.player) }]
        : grid.region.listRegions(grid.free).map((player) => ({ boxes: goals, player }));
  }

  private computeDistances(budget: SearchBudget): void {
    const { board, sign, targets, distances, minDistances, liveSides } = this;
    const { floor, offsets, size } = board;
    const partitions = budget.allocateArray(Int32Array, size);
    const obstacles = new ObstacleComponents(board);
    for (let square = 0; square < size; square++)
      if (floor[square]) partitions[square] = obstacles.partitionSides(square);
    budget.chargeWork(3000 + 50 * size);
    const getSides = (square: number, side: number): number => getConnectedSides(partitions[square], side);
    const graph: LoneBoxGraph = { floor, offsets, sign, getConnectedSides: getSides };
    const visitedSides = new Uint8Array(size);
    for (const target of targets) this.isTarget[target] = 1;
    // Without a table, one search from all targets gives `minDistances` and `liveSides`.
    const hasTable = distances.length > 0;
    const sourceSets = hasTable ? Array.from(targets, (target) => [target]) : [[...targets]];
    sourceSets.forEach((sources, targetIndex) => {
      const stateCount = searchLoneBox(graph, sources, visitedSides.fill(0), (square, sides, distance) => {
        const index = square * targets.length + targetIndex;
        liveSides[square] |= sides;
        minDistances[square] = Math.min(distance, minDistances[square]);
        if (hasTable) distances[index] = Math.min(distance, distances[index]);
      });
      budget.chargeWork(100 + 35 * stateCount);
    });
  }
}
