import type { SearchBudget } from "../search-budget.ts";
import { PriorityQueue } from "../state/priority-queue.ts";

type Cell = { readonly rank: number; readonly queue: PriorityQueue; visitCount: number };

/** One cell, a queue of moves, for each rank that the search has reached. */
export class FeatureSpace {
  private readonly queuesByRank = new Map<number, PriorityQueue>();
  /** In ascending order of rank. */
  private readonly cells: Cell[] = [];

  constructor(private readonly budget: SearchBudget) {}

  getQueue(rank: number): PriorityQueue {
    let queue = this.queuesByRank.get(rank);
    if (queue) return queue;
    this.budget.chargeMemory(600);
    queue = new PriorityQueue(this.budget);
    this.queuesByRank.set(rank, queue);
    const index = this.cells.findLastIndex((cell) => cell.rank < rank) + 1;
    this.cells.splice(index, 0, { rank, queue, visitCount: 0 });
    return queue;
  }

  /**
   * Weighted fair scheduling: the nth nonempty cell gets one visit for every n of the first. A new cell
   * therefore runs alone until its visit count is proportionate, and an unproductive one cannot starve the
   * others.
   */
  selectQueue(): PriorityQueue | undefined {
    let selected: Cell | undefined;
    let minVirtualTime = Infinity;
    let ordinal = 0;
    for (const cell of this.cells) {
      if (cell.queue.size === 0) continue;
      const virtualTime = (cell.visitCount + 1) * ++ordinal;
      if (virtualTime >= minVirtualTime) continue;
      minVirtualTime = virtualTime;
      selected = cell;
    }
    this.budget.chargeWork(20 + 4 * this.cells.length);
    if (selected) selected.visitCount++;
    return selected?.queue;
  }
}
