import type { Tinypool } from "tinypool";
import type { Kind } from "../../shared/puzzles/definitions.ts";
import { type TestCase, TestCaseFactory } from "../stress/test-cases.ts";
import { createSharedInteger, createThreadPool } from "../workers/thread-pool.ts";
import type { TestCaseTask } from "./solve-test-cases.ts";

/** Tests that are solved within this time do not pay for the start of threads. */
const MAIN_THREAD_MS = 500;
/** Small tasks keep a hard case from holding back many others. */
const TASKS_PER_JOB = 16;

/** Solves the tests on threads once they have proved slow. The work is counted, so the answers are the same. */
export class ThreadedCaseFactory extends TestCaseFactory {
  private readonly startMs = Date.now();
  private readonly reservedMegabytes = createSharedInteger();
  private readonly threadCalls: Promise<unknown>[] = [];
  private pool?: Promise<Tinypool | undefined>;
  private isStopped = false;

  constructor(
    kind: Kind,
    signal: AbortSignal,
    private readonly jobCount: number,
  ) {
    super(kind, signal);
  }

  override async createCases(puzzleCases: readonly unknown[]): Promise<TestCase[]> {
    const taskSize = Math.ceil(puzzleCases.length / (TASKS_PER_JOB * this.jobCount));
    const parts: (TestCase[] | Promise<TestCase[]>)[] = [];
    for (let start = 0; start < puzzleCases.length && !this.isStopped; start += taskSize) {
      const part = puzzleCases.slice(start, start + taskSize);
      const pool = await this.getPool();
      parts.push(pool ? this.solveOnThread(pool, part) : await super.createCases(part));
    }
    return (await Promise.all(parts)).flat();
  }

  /** Also ends the calls of `createCases` that are in progress. */
  async stopThreads(): Promise<void> {
    this.isStopped = true;
    await (await this.pool)?.destroy();
  }

  private async getPool(): Promise<Tinypool | undefined> {
    await this.pollInterrupt();
    if (this.jobCount > 1 && !this.isStopped && Date.now() - this.startMs >= MAIN_THREAD_MS)
      this.pool ??= createThreadPool(this.jobCount);
    return this.pool;
  }

  private async solveOnThread(pool: Tinypool, puzzleCases: readonly unknown[]): Promise<TestCase[]> {
    const task: TestCaseTask = { kind: this.kind, puzzleCases, reservedMegabytes: this.reservedMegabytes };
    const call = pool.run(task, { name: "solveTestCases", signal: this.signal });
    this.threadCalls.push(call);
    const testCases: TestCase[] | undefined = await call;
    if (testCases) return testCases;
    await Promise.allSettled(this.threadCalls);
    return super.createCases(puzzleCases);
  }
}
