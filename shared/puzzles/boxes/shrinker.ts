import {
  clearCells,
  type MarkedGrid,
  moveMarkersCloser,
  removeLines,
} from "../../algorithms/grid-reductions.ts";
import { listHalvingRanges } from "../../algorithms/halving-ranges.ts";
import { toMarkedGrid, toMaze } from "./marked-grid.ts";
import type { Maze } from "./types.ts";

export function* shrinkMaze(maze: Maze): Iterable<Maze> {
  for (const grid of reduceGrid(toMarkedGrid(maze))) if (grid) yield toMaze(grid);
}

function* reduceGrid(grid: MarkedGrid): Iterable<MarkedGrid | undefined> {
  for (const { start, length } of listHalvingRanges(grid.rows))
    yield removeLines(grid, start, undefined, length);
  for (const { start, length } of listHalvingRanges(grid.columns))
    yield removeLines(grid, undefined, start, length);
  yield* clearCells(grid);
  yield* moveMarkersCloser(grid);
}
