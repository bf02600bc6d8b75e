import type { Tinypool } from "tinypool";
import { createThreadPool } from "../workers/thread-pool.ts";
import type { CaseQueue } from "./case-queue.ts";
import { InterruptibleCaller } from "./interruptible.ts";
import { LoadPlanner } from "./load-planner.ts";
import type { OrderedWriter } from "./ordered-writer.ts";
import { countPartitions, runRace } from "./race.ts";
import { createRecords } from "./records.ts";
import { TaskRunner } from "./task-runner.ts";
import { type Block, countCases, type RunnerSettings, type TaskResult } from "./tasks.ts";

/** The `timeSliceMs` of a task of several cases, and so the most work that is repeated for a hard case. */
const TIME_SLICE_MS = 100;
/** The same before any thread runs, when giving up also costs the start of the threads. */
const FIRST_TIME_SLICE_MS = 250;

export interface DispatcherContext {
  readonly settings: RunnerSettings;
  readonly queue: CaseQueue;
  readonly writer: OrderedWriter;
  /** The number of unfinished cases, or undefined if the length of the input is unknown. */
  countRemainingCases(): number | undefined;
  /** Called when a thread has finished a task, with the error if it failed. */
  onThreadTaskEnd(error?: unknown): void;
  /** Called every few milliseconds while the main thread solves. */
  onCheckpoint(): void;
  onInterrupt(): void;
}

/**
 * Moves cases from the queue to the writer. The main thread solves alone until threads pay. After that it is one of
 * the jobs while the cases are quick, and otherwise only keeps the threads supplied.
 */
export class Dispatcher {
  /** The number of tasks on threads. A race counts as one. */
  runningCount = 0;
  readonly planner: LoadPlanner;
  private readonly runner: TaskRunner;
  private pool?: Tinypool;
  private poolPromise?: Promise<Tinypool | undefined>;
  private caller?: InterruptibleCaller;

  constructor(
    private readonly context: DispatcherContext,
    jobCount: number,
  ) {
    this.planner = new LoadPlanner(jobCount);
    this.runner = new TaskRunner(context.settings, context.onCheckpoint);
  }

  /** Gives a task to each idle thread while `canStart` holds, and returns whether the main thread should take one. */
  async startThreadTasks(canStart: () => boolean): Promise<boolean> {
    const { planner, context } = this;
    if (planner.concurrency > 1) await this.ensurePool();
    Atomics.store(context.settings.raceFlag, 0, Number(this.partitionCount > 1));
    while (canStart() && this.runningCount < planner.concurrency) {
      const isForMainThread =
        this.runningCount === planner.concurrency - 1 &&
        planner.areCasesQuick &&
        !context.queue.isFirstCaseHard;
      if (!this.pool || isForMainThread) return true;
      this.startThreadTask(this.pool);
    }
    return false;
  }

  runMainThreadTask(): void {
    const { planner, runner, context } = this;
    const isHard = context.queue.isFirstCaseHard;
    const blocks = context.queue.takeBlocks(planner.getTaskSize(true));
    // A case runs to its end here only if no other case could use a thread meanwhile.
    const isAlone =
      isHard || planner.maxJobCount === 1 || (!this.pool && context.countRemainingCases() === 1);
    if (!isAlone || !isSingleCase(blocks)) {
      const timeSliceMs = this.pool || planner.maxJobCount === 1 ? TIME_SLICE_MS : FIRST_TIME_SLICE_MS;
      const startUsage = process.cpuUsage();
      const result = runner.runTask({ blocks, timeSliceMs });
      // On a busy machine the rest of the time was a wait for a core, which more threads would not shorten.
      const { user, system } = process.cpuUsage(startUsage);
      this.submitResult(blocks, { ...result, elapsedMs: Math.min(result.elapsedMs, (user + system) / 1000) });
      return;
    }
    this.caller ??= new InterruptibleCaller();
    const result = this.caller.callAction(() => runner.runTask({ blocks, timeSliceMs: Infinity }));
    if (!result) context.onInterrupt();
    if (result?.abandoned?.reason === "race") this.awaitTask(blocks, Promise.resolve(result));
    else
      this.submitResult(
        blocks,
        result ?? { records: [createRecords()], elapsedMs: 0, abandoned: { reason: "stop" } },
      );
  }

  private get partitionCount(): number {
    return countPartitions(this.planner.maxJobCount, this.context.countRemainingCases());
  }

  /** Creates the pool at the first call. Resolves to undefined if threads are unavailable. */
  private ensurePool(): Promise<Tinypool | undefined> {
    const { planner, context } = this;
    this.poolPromise ??= createThreadPool(planner.maxJobCount, context.settings).then((pool) => {
      pool?.on("error", context.onThreadTaskEnd);
      if (!pool) planner.disableThreads();
      this.pool = pool;
      return pool;
    });
    return this.poolPromise;
  }

  private startThreadTask(pool: Tinypool): void {
    const blocks = this.context.queue.takeBlocks(this.planner.getTaskSize(false));
    const timeSliceMs = isSingleCase(blocks) ? Infinity : TIME_SLICE_MS;
    this.awaitTask(blocks, pool.run({ blocks, timeSliceMs }, { name: "runTask" }));
  }

  /** Submits the result of `task` when it ends, or that of a race if it asks for one. */
  private awaitTask(blocks: readonly Block[], task: Promise<TaskResult>): void {
    this.runningCount++;
    task
      .then((result) => this.raceHardCase(blocks, result))
      .then((result) => {
        this.runningCount--;
        this.submitResult(blocks, result);
      })
      .then(this.context.onThreadTaskEnd, this.context.onThreadTaskEnd);
  }

  /** Returns `result` unless it abandoned its case for a race, and threads are available. */
  private async raceHardCase(blocks: readonly Block[], result: TaskResult): Promise<TaskResult> {
    const { reason, endMs = 0 } = result.abandoned ?? {};
    const pool = reason === "race" && (await this.ensurePool());
    return pool && this.partitionCount > 1 ? runRace(pool, blocks, this.partitionCount, endMs) : result;
  }

  private submitResult(blocks: readonly Block[], result: TaskResult): void {
    const { queue, writer, countRemainingCases } = this.context;
    for (const [index, records] of result.records.entries()) writer.addRecords(blocks[index], records);
    queue.restoreBlocks(blocks, result);
    this.planner.recordTask(result, countRemainingCases(), this.runningCount);
  }
}

function isSingleCase(blocks: readonly Block[]): boolean {
  return blocks.length === 1 && countCases(blocks[0]) === 1;
}
