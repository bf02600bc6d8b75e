import type { TaskResult } from "./tasks.ts";

/** A task is long enough that the wait for the next one costs little. */
const THREAD_TASK_MS = 50;
/** While threads run, the main thread solves only this long at a time, since they wait for it. */
const MAIN_TASK_MS = 4;
/** Early cases are slow because the code is not yet compiled: at this time, a quarter of an estimate counts. */
const WARM_UP_MS = 150;
/** A thread pays for its start and its compilation if it gets this much of the work. */
const MIN_THREAD_WORK_MS = 200;
const MAX_TASK_GROWTH = 8;
/** The weight of the earlier tasks in the rate. */
const DECAY = 0.6;

/** Chooses the size of tasks and the number of threads from the measured time of a case. It does no I/O. */
export class LoadPlanner {
  /** Falls when the searches contend for memory, and then rises by one with each finished task. */
  private memoryConcurrency = Infinity;
  private worthwhileConcurrency = 1;
  private hasTaskEnded = true;
  private remainingCount = Infinity;
  private totalMs = 0;
  private totalCount = 0;
  private recentMs = 0;
  private recentCount = 0;

  constructor(public maxJobCount: number) {}

  /** The number of tasks that may run at once. */
  get concurrency(): number {
    return Math.min(this.maxJobCount, this.worthwhileConcurrency, this.memoryConcurrency);
  }

  /** The number of queued cases that keeps every job supplied, and shows early whether threads would pay. */
  get queueTarget(): number {
    return (this.concurrency + 1) * this.getTaskSize(false);
  }

  /** Whether several cases fit in a task of the main thread, which then counts as one of the jobs. */
  get areCasesQuick(): boolean {
    return 2 * this.msPerCase < MAIN_TASK_MS;
  }

  private get msPerCase(): number {
    return Math.max(1, this.recentMs) / Math.max(1, this.recentCount);
  }

  getTaskSize(isOnMainThread: boolean): number {
    const taskMs = isOnMainThread && this.concurrency > 1 ? MAIN_TASK_MS : THREAD_TASK_MS;
    const size = Math.min(
      taskMs / this.msPerCase,
      MAX_TASK_GROWTH * this.totalCount,
      // The last tasks are smaller, so that the threads finish together.
      this.remainingCount / this.concurrency,
    );
    return Math.max(1, Math.floor(size));
  }

  /** `remainingCount` is undefined if the length of the input is unknown. `runningCount` excludes this task. */
  recordTask(result: TaskResult, remainingCount: number | undefined, runningCount: number): void {
    const { records, elapsedMs, abandoned } = result;
    const caseCount = records.reduce((sum, { caseCount }) => sum + caseCount, 0);
    this.remainingCount = remainingCount ?? Infinity;
    this.totalMs += elapsedMs;
    this.totalCount += caseCount;
    this.recentMs = DECAY * this.recentMs + elapsedMs;
    this.recentCount = DECAY * this.recentCount + caseCount;
    // A run of unknown length is expected to last as long again.
    const remainingMs = remainingCount === undefined ? this.totalMs : remainingCount * this.msPerCase;
    const confidence = (this.totalMs / (this.totalMs + WARM_UP_MS)) ** 2;
    this.worthwhileConcurrency = Math.max(
      this.worthwhileConcurrency + (abandoned?.reason === "time-slice" && remainingCount !== 1 ? 1 : 0),
      Math.floor((remainingMs * confidence) / MIN_THREAD_WORK_MS),
    );
    if (abandoned?.reason === "memory") this.memoryConcurrency = Math.max(1, runningCount);
    else if (!abandoned) this.memoryConcurrency++;
    this.hasTaskEnded = true;
  }

  /** Called at intervals while cases wait. If no task ends in an interval, every thread has a hard case. */
  recordWait(): void {
    if (!this.hasTaskEnded) this.worthwhileConcurrency *= 2;
    this.hasTaskEnded = false;
  }

  disableThreads(): void {
    this.maxJobCount = 1;
  }
}
