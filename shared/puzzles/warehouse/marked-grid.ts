/** Converts a case to and from the grid that the reductions and the symmetries operate on. */
import type { MarkedGrid } from "../../algorithms/grid-reductions.ts";
import type { Warehouse } from "./types.ts";

export function toMarkedGrid({ size, heights, agent, exit }: Warehouse): MarkedGrid {
  return { rows: size, columns: size, cells: heights, markerCells: [agent, exit] };
}

/** The grid must be square. */
export function toWarehouse({ rows, cells, markerCells: [agent, exit] }: MarkedGrid): Warehouse {
  return { size: rows, heights: cells, agent, exit, fallen: [] };
}
