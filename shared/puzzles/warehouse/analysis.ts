import { type StateSpace, searchStates } from "../../algorithms/state-search.ts";
import { COMPASS_LETTERS, type Reachability } from "../../core/grid.ts";
import { listSuccessors } from "../../core/rules.ts";
import { getPositionKey, TOPPLE_LETTERS, warehouseRules } from "./rules.ts";
import type { Warehouse } from "./types.ts";

/** Each state copies the board, so the state limit is lower for a larger board. */
const MAX_COPIED_CELL_COUNT = 1_000_000;

/** The cells that the agent can reach by any sequence of moves, by bounded depth-first search. Stops at the exit. */
export function findReachableCells(start: Warehouse): Reachability {
  const cells = new Uint8Array(start.heights.length);
  const stateSpace: StateSpace<Warehouse> = {
    isDepthFirst: true,
    maxStateCount: MAX_COPIED_CELL_COUNT / cells.length,
    getKey: getPositionKey,
    getSuccessors: (position) => listSuccessors(warehouseRules, position, TOPPLE_LETTERS + COMPASS_LETTERS),
  };
  const { isComplete } = searchStates(start, stateSpace, (position) => {
    cells[position.agent] = 1;
    return warehouseRules.isSolved(position);
  });
  return { cells, isComplete };
}
