import type { SearchBudget } from "../search-budget.ts";
import { type Board, UNREACHABLE } from "./board.ts";
import type { OccupancyGrid } from "./occupancy-grid.ts";

/** Each square's distance from the nearest of `sources`, without boxes: a lower bound on steps and pushes. */
export function computeFloorDistances(board: Board, sources: number[], budget: SearchBudget): Uint16Array {
  const distances = budget.allocateArray(Uint16Array, board.size).fill(UNREACHABLE);
  const queue = [...sources];
  for (const source of sources) distances[source] = 0;
  for (let head = 0; head < queue.length; head++) {
    for (let side = 0; side < 4; side++) {
      const neighbor = queue[head] + board.offsets[side];
      if (!board.floor[neighbor] || distances[neighbor] !== UNREACHABLE) continue;
      distances[neighbor] = distances[queue[head]] + 1;
      queue.push(neighbor);
    }
  }
  budget.chargeWork(300 + 15 * queue.length);
  return distances;
}

/** Shortest walks, by a breadth-first search from the destination that stops when it reaches the origin. */
export class WalkFinder {
  /** For each square of the last walk, the side to step toward. */
  readonly nextSides: Uint8Array;
  /** The work of the last search. */
  work = 0;
  private readonly queue: Uint16Array;
  private readonly distances: Uint16Array;

  constructor(private readonly grid: OccupancyGrid) {
    this.nextSides = new Uint8Array(grid.board.size);
    this.queue = new Uint16Array(grid.board.size);
    this.distances = new Uint16Array(grid.board.size);
  }

  /** Returns the number of steps, or `Infinity` if `to` is unreachable. */
  findWalk(from: number, to: number): number {
    const { nextSides, queue, distances } = this;
    const { free, board } = this.grid;
    let count = free[to];
    queue[0] = to;
    free[to] = 0;
    distances[to] = 0;
    for (let head = 0; head < count && free[from]; head++) {
      for (let side = 0; side < 4; side++) {
        const neighbor = queue[head] - board.offsets[side];
        if (!free[neighbor]) continue;
        free[neighbor] = 0;
        nextSides[neighbor] = side;
        distances[neighbor] = distances[queue[head]] + 1;
        queue[count++] = neighbor;
      }
    }
    const stepCount = free[from] ? Infinity : distances[from];
    for (let index = 0; index < count; index++) free[queue[index]] = 1;
    this.work = 20 + 12 * count;
    return stepCount;
  }
}
