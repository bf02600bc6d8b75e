/** Converts a maze to and from the grid that the reductions and the symmetries operate on. */
import type { MarkedGrid } from "../../algorithms/grid-reductions.ts";
import type { Maze } from "./types.ts";

export function toMarkedGrid({ rows, columns, walls, player, box, target }: Maze): MarkedGrid {
  return { rows, columns, cells: walls, markerCells: [player, box, target] };
}

export function toMaze({ rows, columns, cells, markerCells: [player, box, target] }: MarkedGrid): Maze {
  return { rows, columns, walls: cells, player, box, target };
}
