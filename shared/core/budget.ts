/**
 * Work is counted, never timed, because a Worker's clock does not advance during CPU work. Each solver weights its
 * steps so that one work unit is about a nanosecond on the benchmark machine.
 */
export const WORK_PER_MILLISECOND = 1_000_000;
export const WORK_PER_SECOND = 1000 * WORK_PER_MILLISECOND;

const CHECKPOINT_INTERVAL = 2 * WORK_PER_MILLISECOND;

/** A limit that is omitted is inherited from the parent budget; without a parent it is infinite. */
export interface ResourceLimits {
  maxWork?: number;
  /** The maximum working memory that is reserved at one time. */
  maxBytes?: number;
  /** Called at each checkpoint. Returning false cancels this budget and its descendants. */
  shouldContinue?: (consumedWork: number) => boolean;
}

/**
 * The work and memory that a computation may still use. Budgets form a tree with one work counter and one
 * checkpoint, so a child's usage counts against every ancestor, and cancellation spans any number of short searches.
 */
export class Budget {
  private readonly parent: Budget | undefined;
  private readonly shouldContinue: ResourceLimits["shouldContinue"];
  private readonly counter: { work: number; nextCheckpoint: number };
  /** The counter's value at construction, at exhaustion, and at the next call of `checkLimits`. */
  private readonly startWork: number;
  private readonly endWork: number;
  private nextCheckWork: number;
  readonly maxBytes: number;
  protected reservedBytes = 0;
  private isCancelled = false;

  constructor({ maxWork = Infinity, maxBytes, shouldContinue }: ResourceLimits = {}, parent?: Budget) {
    this.parent = parent;
    this.shouldContinue = shouldContinue;
    this.counter = parent?.counter ?? { work: 0, nextCheckpoint: CHECKPOINT_INTERVAL };
    this.startWork = this.counter.work;
    this.endWork = Math.min(this.startWork + maxWork, parent?.endWork ?? Infinity);
    this.nextCheckWork = parent?.isExhausted ? 0 : Math.min(this.endWork, this.counter.nextCheckpoint);
    this.maxBytes = maxBytes ?? parent?.availableBytes ?? Infinity;
  }

  get consumedWork(): number {
    return this.counter.work - this.startWork;
  }

  get remainingWork(): number {
    return this.endWork - this.counter.work;
  }

  get availableBytes(): number {
    return Math.min(this.maxBytes - this.reservedBytes, this.parent?.availableBytes ?? Infinity);
  }

  /** True once the work limit is reached, or this budget or an ancestor is cancelled. */
  get isExhausted(): boolean {
    return this.isCancelled || this.counter.work >= this.endWork || this.parent?.isExhausted === true;
  }

  createChild(limits?: ResourceLimits): Budget {
    return new Budget(limits, this);
  }

  /** Counts `workUnits`, and returns whether the computation may continue. */
  consumeWork(workUnits: number): boolean {
    this.counter.work += workUnits;
    return this.counter.work < this.nextCheckWork || this.checkLimits();
  }

  /** Call before allocating. Returns false, and reserves nothing, if `byteCount` is not available. */
  reserveMemory(byteCount: number): boolean {
    if (byteCount > this.availableBytes) return false;
    this.addReservedBytes(byteCount);
    return true;
  }

  /** Releases `byteCount` bytes: by default, all that this budget and its descendants have reserved. */
  releaseMemory(byteCount = this.reservedBytes): void {
    this.addReservedBytes(-byteCount);
  }

  protected addReservedBytes(byteCount: number): void {
    this.reservedBytes += byteCount;
    this.parent?.addReservedBytes(byteCount);
  }

  private checkLimits(): boolean {
    const { counter } = this;
    if (counter.work >= counter.nextCheckpoint) {
      counter.nextCheckpoint = counter.work + CHECKPOINT_INTERVAL;
      this.pollCancellation();
    }
    if (this.isExhausted) return false;
    this.nextCheckWork = Math.min(this.endWork, counter.nextCheckpoint);
    return true;
  }

  private pollCancellation(): void {
    this.parent?.pollCancellation();
    this.isCancelled ||= this.shouldContinue?.(this.consumedWork) === false;
  }
}
