import { TargetReachability } from "../deadlocks/target-reachability.ts";
import type { SearchBudget } from "../search-budget.ts";
import { OccupancyGrid } from "../state/occupancy-grid.ts";
import type { SearchDirection } from "../state/search-direction.ts";

/** The precomputation is quadratic in the squares, so a very large board gets only some of its hotspots. */
const MAX_WORK = 30e6;

/** A square is a hotspot for a box if a wall on it would make some target unreachable for that box. */
export class Hotspots {
  /** For each square, the number of counted boxes for which it is a hotspot. */
  readonly scores: Int16Array;
  /** For each square, the hotspots of a box on it. */
  private readonly hotspotsByBox: number[][];

  constructor(direction: SearchDirection, budget: SearchBudget) {
    const { board, targets, isTarget, liveSides } = direction;
    budget.chargeMemory(60 * board.size);
    this.scores = new Int16Array(board.size);
    this.hotspotsByBox = Array.from({ length: board.size }, () => []);
    const workLimit = budget.consumedWork + MAX_WORK;
    const emptyGrid = new OccupancyGrid(board);
    const reachability = new TargetReachability(direction, budget);
    reachability.computeMasks(new Uint16Array(0), targets);
    const baselineMasks = reachability.masks.slice();
    for (let square = 0; square < board.size && budget.consumedWork < workLimit; square++) {
      if (!liveSides[square] || isTarget[square] || isInOpenArea(emptyGrid, square)) continue;
      reachability.computeMasks(Uint16Array.of(square), targets);
      let blockedCount = 0;
      for (let box = 0; box < board.size; box++) {
        if (box === square || isTarget[box] || reachability.masks[box] === baselineMasks[box]) continue;
        this.hotspotsByBox[box].push(square);
        blockedCount++;
      }
      budget.chargeMemory(12 * blockedCount);
    }
  }

  /** Adds `box` to `scores` if `delta` is 1, or removes it if `delta` is -1. Returns the work. */
  updateScores(box: number, delta: number): number {
    const { scores } = this;
    const hotspots = this.hotspotsByBox[box];
    for (let index = 0; index < hotspots.length; index++) scores[hotspots[index]] += delta;
    return 5 + hotspots.length;
  }
}

/** With two free squares in every direction, `square` can almost always be bypassed. */
function isInOpenArea(grid: OccupancyGrid, square: number): boolean {
  const { free, board } = grid;
  return board.offsets.every(
    (step) => free[square + step] && free[square + 2 * step] && grid.isLocallyConnected(square + step),
  );
}
