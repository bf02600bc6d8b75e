import { mixBits } from "../../../../algorithms/bits.ts";
import type { SearchBudget } from "../search-budget.ts";

const SLOT_BITS = 15;
const MAX_COUNT = 0xffff;

/**
 * Count-based novelty: how often FESS has tried each move in each cell, so that a move which has failed from many
 * similar positions waits for those that have not been tried. A hash collision only changes the order of moves.
 */
export class RepetitionCounter {
  private readonly counts: Uint16Array;

  /** A nonzero `seed` starts with random counts. */
  constructor(seed: number, budget: SearchBudget) {
    this.counts = budget.allocateArray(Uint16Array, 1 << SLOT_BITS);
    for (let slot = 0; seed !== 0 && slot < this.counts.length; slot++)
      this.counts[slot] = mixBits((seed << SLOT_BITS) + slot) & 1;
  }

  getSlot(rank: number, from: number, to: number): number {
    return mixBits(mixBits(rank) ^ (from << 16) ^ to) >>> (32 - SLOT_BITS);
  }

  /** The extra weight of a move, which is logarithmic in its count. */
  getPenalty(slot: number): number {
    return 2 * (32 - Math.clz32(this.counts[slot]));
  }

  countMove(slot: number): void {
    if (this.counts[slot] < MAX_COUNT) this.counts[slot]++;
  }
}
