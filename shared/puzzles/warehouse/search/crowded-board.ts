/**
 * Generates boards with a very large state space, which needs crates with room to topple and a distant exit. The
 * exit is first kept unreachable while hill climbing maximizes mobility; then several sets of crates that can reach
 * the exit are tried, and the hardest board is kept.
 */
import type { Random } from "../../../algorithms/random.ts";
import { Budget } from "../../../core/budget.ts";
import { DIRECTIONS, getNeighbor, OFF_GRID } from "../../../core/grid.ts";
import { WarehouseSolver } from "../solver.ts";
import type { Warehouse } from "../types.ts";
import { BoardLayout, MAX_BOARD_BITS } from "./board-layout.ts";
import { ConnectedComponents } from "./connected-components.ts";

const HEIGHTS = [2, 2, 2, 2, 2, 2, 3, 4];
const DENSITY = 0.4;
const MUTATION_COUNT = 80;
const CANDIDATE_COUNT = 16;
const EXIT_CRATE_COUNT = 3;
/** A candidate on which the solver exceeds these limits is hard enough. */
const CANDIDATE_LIMITS = { maxWork: 800_000, maxBytes: 1_000_000 };

export function createCrowdedWarehouse(random: Random, size: number): Warehouse {
  const solver = new WarehouseSolver();
  const unsolvable = createUnsolvableWarehouse(random, size);
  maximizeMobility(random, unsolvable);
  let hardest = { warehouse: unsolvable, steps: 0 };
  for (let index = 0; index < CANDIDATE_COUNT; index++) {
    const warehouse = addExitCrates(random, unsolvable);
    const outcome = solver.solve(warehouse, new Budget(CANDIDATE_LIMITS));
    if (outcome.status === "undecided") return warehouse;
    if (outcome.status === "solved" && outcome.steps > hardest.steps) hardest = { warehouse, ...outcome };
  }
  return hardest.warehouse;
}

/** The exit is in a corner, the agent is near the opposite corner, and no other crate can reach the exit. */
function createUnsolvableWarehouse(random: Random, size: number): Warehouse {
  const [row, column] = [random.pickItem([0, size - 1]), random.pickItem([0, size - 1])];
  const [rowInset, columnInset] = [random.sampleInteger(0, size >> 2), random.sampleInteger(0, size >> 2)];
  const agent = Math.abs(size - 1 - row - rowInset) * size + Math.abs(size - 1 - column - columnInset);
  const heights = new Uint8Array(size * size);
  const warehouse = { size, heights, agent, exit: row * size + column, fallen: [] };
  for (const cell of random.sampleDistinct(Math.round(DENSITY * heights.length), heights.length)) {
    const height = random.pickItem(HEIGHTS);
    if (!canReachExit(warehouse, cell, height)) heights[cell] = height;
  }
  heights[warehouse.exit] = 1;
  heights[agent] = 2;
  return warehouse;
}

/** Hill climbing: adds and removes crates, and keeps each mutation that does not lower the mobility. */
function maximizeMobility(random: Random, warehouse: Warehouse): void {
  const { heights, agent } = warehouse;
  const layout = new BoardLayout();
  const { startBoard } = layout;
  const components = new ConnectedComponents();
  const topples = new Uint16Array(MAX_BOARD_BITS);

  /** The number of unblocked topples. Those in the agent's component count twice. */
  function measureMobility(): number {
    layout.loadCase(warehouse);
    components.assignLabels(layout.grid, startBoard);
    let mobility = 0;
    for (const topple of topples.subarray(0, layout.listTopples(startBoard, startBoard, topples))) {
      if (!layout.isSpanClear(startBoard, topple)) continue;
      mobility += components.labels[layout.getOrigin(topple)] === components.labels[agent] ? 2 : 1;
    }
    return mobility;
  }

  let maxMobility = measureMobility();
  for (let index = 0; index < MUTATION_COUNT; index++) {
    const cell = random.sampleInteger(0, heights.length - 1);
    const height = random.pickItem(HEIGHTS);
    if (cell === agent || canReachExit(warehouse, cell, height)) continue;
    const previousHeight = heights[cell];
    heights[cell] = previousHeight === 0 ? height : 0;
    const mobility = measureMobility();
    if (mobility >= maxMobility) maxMobility = mobility;
    else heights[cell] = previousHeight;
  }
}

function addExitCrates(random: Random, warehouse: Warehouse): Warehouse {
  const heights = warehouse.heights.slice();
  for (let addedCount = 0; addedCount < EXIT_CRATE_COUNT; ) {
    const cell = random.sampleInteger(0, heights.length - 1);
    const height = random.pickItem(HEIGHTS);
    if (cell === warehouse.exit || !canReachExit(warehouse, cell, height)) continue;
    heights[cell] = height;
    addedCount++;
  }
  return { ...warehouse, heights };
}

/** Whether a crate of `height` on `cell` would occupy, or could topple onto, the exit or a neighbor of it. */
function canReachExit({ size, exit }: Warehouse, cell: number, height: number): boolean {
  return DIRECTIONS.some((_, direction) => {
    const neighbor = getNeighbor(size, size, exit, direction);
    if (neighbor === OFF_GRID) return false;
    const rowDelta = Math.floor(neighbor / size) - Math.floor(cell / size);
    const columnDelta = (neighbor % size) - (cell % size);
    return (rowDelta === 0 || columnDelta === 0) && Math.abs(rowDelta + columnDelta) <= height;
  });
}
