import { clearCells, type MarkedGrid, removeLines, replaceCell } from "../../algorithms/grid-reductions.ts";
import { toMarkedGrid, toWarehouse } from "./marked-grid.ts";
import type { Warehouse } from "./types.ts";

export function* shrinkWarehouse(warehouse: Warehouse): Iterable<Warehouse> {
  for (const grid of reduceGrid(toMarkedGrid(warehouse))) if (grid) yield toWarehouse(grid);
}

/** The size stays at least 3 and a height at least 2, so a case within the judges' limits stays within them. */
function* reduceGrid(grid: MarkedGrid): Iterable<MarkedGrid | undefined> {
  const { rows, cells } = grid;
  const indexes = rows > 3 ? [...Array(rows).keys()] : [];
  for (const row of indexes) for (const column of indexes) yield removeLines(grid, row, column);
  yield* clearCells(grid);
  for (const [cell, height] of cells.entries()) if (height > 2) yield replaceCell(grid, cell, height - 1);
}
