import { clearWords, copyWords, hasBit, setBit } from "../../../algorithms/bit-set.ts";
import { COMPASS_LETTERS } from "../../../core/grid.ts";
import { TOPPLE_LETTERS } from "../rules.ts";
import { getDirection } from "./board-layout.ts";
import type { Workspace } from "./workspace.ts";

/** Applies `topples` from the start, with a shortest walk to each and then to the exit. */
export function reconstructRoute({ layout, board, region, frontier }: Workspace, topples: number[]): string {
  const { grid, warehouse } = layout;
  let { agent } = warehouse;
  let route = "";
  copyWords(board, layout.startBoard, layout.wordCount);
  for (let index = 0; ; index++) {
    const target = index < topples.length ? layout.getOrigin(topples[index]) : warehouse.exit;
    // Each step goes to the neighbor that a breadth-first search from `target` reaches first.
    while (agent !== target) {
      clearWords(region, grid.wordCount);
      setBit(region, target);
      let direction = 0;
      while (!hasBit(region, grid.neighbors[4 * agent + direction])) {
        direction = (direction + 1) & 3;
        if (direction === 0) grid.expandFrontier(region, board, frontier);
      }
      route += COMPASS_LETTERS[direction];
      agent += grid.offsets[direction];
    }
    if (index === topples.length) return route;
    layout.applyTopple(board, topples[index]);
    route += TOPPLE_LETTERS[getDirection(topples[index])];
    agent = layout.getLanding(topples[index]);
  }
}
