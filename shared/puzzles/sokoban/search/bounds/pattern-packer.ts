import { countBits } from "../../../../algorithms/bits.ts";

const MAX_PATTERN_COUNT = 64;
const MAX_STEP_COUNT = 1500;

/**
 * Weighted set packing, by truncated depth-first search: the penalties of patterns that share no box can be
 * added. Of the packings that exceed `slack`, it selects the one with the fewest boxes outside `preferredMask`.
 */
export class PatternPacker {
  /** The total penalty and the boxes of the best packing. */
  penalty = 0;
  mask = 0;
  private size = 0;
  private slack = 0;
  private preferredMask = 0;
  private stepCount = 0;
  private count = 0;
  private readonly masks = new Int32Array(MAX_PATTERN_COUNT);
  private readonly penalties = new Int32Array(MAX_PATTERN_COUNT);

  clearPatterns(slack: number, preferredMask: number): void {
    this.slack = slack;
    this.preferredMask = preferredMask;
    this.penalty = this.mask = this.size = this.count = this.stepCount = 0;
  }

  addPattern(mask: number, penalty: number): void {
    if (penalty > this.slack) this.submitPacking(mask, penalty);
    else if (this.count < MAX_PATTERN_COUNT) {
      this.masks[this.count] = mask;
      this.penalties[this.count++] = penalty;
    }
  }

  /** Combines the patterns, unless a single one exceeds `slack`. Returns the work. */
  packPatterns(): number {
    if (this.penalty <= this.slack) this.extendPacking(0, 0, 0);
    return 3 * this.stepCount;
  }

  private extendPacking(firstIndex: number, mask: number, penalty: number): void {
    const { masks, penalties, count } = this;
    this.submitPacking(mask, penalty);
    if (penalty > this.slack) return;
    this.stepCount += 4 + count - firstIndex;
    for (let index = firstIndex; index < count && this.stepCount < MAX_STEP_COUNT; index++)
      if (!(masks[index] & mask))
        this.extendPacking(index + 1, mask | masks[index], penalty + penalties[index]);
  }

  private submitPacking(mask: number, penalty: number): void {
    const gain = Math.min(penalty, this.slack + 1) - Math.min(this.penalty, this.slack + 1);
    if (gain < 0) return;
    const size = 8 * countBits(mask & ~this.preferredMask) + countBits(mask);
    if (gain === 0 && size >= this.size) return;
    this.penalty = penalty;
    this.mask = mask;
    this.size = size;
  }
}
