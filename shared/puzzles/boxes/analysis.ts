import { fillRegion } from "../../algorithms/flood-fill.ts";
import { getCellOffsets, OFF_GRID, type Reachability } from "../../core/grid.ts";
import { ALL_DIRECTIONS, FloorGraph } from "./search/floor-graph.ts";
import { PushSearch } from "./search/push-search.ts";
import type { Maze } from "./types.ts";

/** The cells that the box can be pushed to: the solver's push search with no target. Exact, and linear in the cells. */
export function findReachableCells(maze: Maze): Reachability {
  const { columns, walls, player, box } = maze;
  const graph = new FloorGraph(walls.length, columns);
  graph.loadMaze(maze);
  let startSides = 0;
  fillRegion([player], getCellOffsets(columns), new Uint8Array(walls.length), (cell, origin, direction) => {
    if ((graph.exits[origin] & (1 << direction)) === 0) return false;
    if (cell === box) startSides |= 1 << (direction ^ 1);
    return cell !== box;
  });
  const search = new PushSearch(graph);
  search.findMinPushes({ ...maze, target: OFF_GRID }, startSides, ALL_DIRECTIONS);
  return { cells: search.visitedSides.with(box, 1), isComplete: true };
}
