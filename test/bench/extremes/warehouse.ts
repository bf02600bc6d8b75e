import { Budget } from "../../../shared/core/budget.ts";
import { countUpperCase } from "../../../shared/core/rules.ts";
import { warehouseFormat } from "../../../shared/puzzles/warehouse/format.ts";
import { mutateWarehouse, warehouseGenerator } from "../../../shared/puzzles/warehouse/generator.ts";
import { WarehouseSolver } from "../../../shared/puzzles/warehouse/solver.ts";
import type { Warehouse, WarehouseSolution } from "../../../shared/puzzles/warehouse/types.ts";
import { enumerateStates } from "../../reference/warehouse.ts";
import { createAnnealingSearch } from "./search.ts";

const SOLVER_LIMITS = { maxWork: 1e6, maxBytes: 2 ** 24 };
/** An ordinary breadth-first search in C++ visits this many states in about a second. */
const MAX_STATE_COUNT = 1_200_000;

const solver = new WarehouseSolver();

const createSearchSpace = (style: string) => ({
  format: warehouseFormat,
  defaultSize: 8,
  createCase: (random, size) => warehouseGenerator.styles[style].createCase(random, () => size),
  mutateState: mutateWarehouse,
});

function createSearch(
  temperature: number,
  getScore: (solution: WarehouseSolution, board: Warehouse) => number,
) {
  return createAnnealingSearch(createSearchSpace("winding"), temperature, (board: Warehouse) => {
    const outcome = solver.solve(board, new Budget(SOLVER_LIMITS));
    return outcome.status === "solved" ? getScore(outcome, board) : 0;
  });
}

/** The states that breadth-first search visits before the exit, or 0 if they exceed `MAX_STATE_COUNT`. */
function countStates(board: Warehouse): number {
  let stateCount = 0;
  for (const { agent } of enumerateStates(board)) {
    if (agent === board.exit) break;
    if (++stateCount > MAX_STATE_COUNT) return 0;
  }
  return stateCount;
}

export const WAREHOUSE_SEARCHES = {
  "warehouse-steps": createSearch(8, ({ steps }) => steps),
  "warehouse-topples": createSearch(2, ({ route }) => countUpperCase(route)),
  "warehouse-crates": createSearch(8, ({ steps }, { heights }) => steps + 3 * heights.filter(Boolean).length),
  "warehouse-states": createAnnealingSearch(createSearchSpace("crowded"), 0, countStates),
};
