import { Budget } from "../../shared/core/budget.ts";
import { MEMORY_LIMITS } from "../../shared/core/limits.ts";

const MEGABYTE = 1024 * 1024;

/** Thrown through a search whose memory fits the limit by itself, but not beside the other threads' searches. */
export class MemoryContentionError extends Error {}

/**
 * The root budget of one thread. A search sees the whole of `maxBytes`, so its answer does not depend on the number of
 * threads; if the threads together would exceed it, the search is abandoned before it allocates, and repeated later.
 */
export class SharedMemoryBudget extends Budget {
  /** This thread's part of `totalMegabytes`. */
  private ownMegabytes = 0;

  /** `totalMegabytes` is one counter in shared memory. */
  constructor(
    private readonly totalMegabytes: Int32Array,
    maxBytes: number = MEMORY_LIMITS.local,
  ) {
    super({ maxBytes });
  }

  protected override addReservedBytes(byteCount: number): void {
    super.addReservedBytes(byteCount);
    const change = Math.floor(this.reservedBytes / MEGABYTE) - this.ownMegabytes;
    if (change === 0) return;
    this.ownMegabytes += change;
    const total = Atomics.add(this.totalMegabytes, 0, change) + change;
    if (change > 0 && total * MEGABYTE > this.maxBytes) throw new MemoryContentionError();
  }
}
