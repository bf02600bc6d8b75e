import { getEngine } from "../../shared/puzzles/engines.ts";
import type { TestCase } from "./test-cases.ts";
import {
  countLeadingAccepted,
  type Failure,
  isFailure,
  type TestRun,
  type TestRunner,
} from "./test-runner.ts";

/** The least time for shrinking any other failure, and the most for a timeout, where each success is a long wait. */
const BASE_DURATION_MS = 3_000;
const MAX_SINGLE_CASE_RUN_COUNT = 3;
const MAX_BATCH_SIZE = 256;
/** While shrinking, a run that takes this fraction of the time limit stands for a timeout. */
const TIMEOUT_FRACTION = 1 / 8;
/** A shrunk timeout must exceed the limit by this factor, so that it is not a borderline one. */
const TIMEOUT_MARGIN = 1.5;
const VERIFICATION_RUN_COUNT = 2;

/** A simpler case, and its index among the candidates of `shrinkCase`. */
type Candidate = { index: number; testCase: TestCase };

/** Reduces a failure's input until no single step preserves the failure, or its time has elapsed. */
export class Shrinker {
  /** The smallest failure so far, which has always failed under the full time limit. */
  failure: Failure;
  /** False if shrinking stopped before a local minimum. */
  isMinimal = false;
  /** True if the program also passed the input of `failure`. */
  isFlaky = false;
  private current: Failure;
  private readonly testedInputs = new Set<string>();
  private readonly timeLimitMs: number;
  private readonly deadlineMs: number;

  constructor(
    private readonly runner: TestRunner,
    private readonly original: Failure,
    availableMs: number,
  ) {
    this.failure = this.current = original;
    const { timeLimitMs } = runner.settings;
    const shortLimitMs = timeLimitMs * TIMEOUT_FRACTION;
    this.timeLimitMs = original.isTimedOut
      ? shortLimitMs
      : Math.min(timeLimitMs, shortLimitMs + 4 * original.solvingMs);

    const durationMs = original.isTimedOut
      ? Math.min(BASE_DURATION_MS, availableMs - TIMEOUT_MARGIN * timeLimitMs)
      : Math.max(BASE_DURATION_MS, availableMs);
    this.deadlineMs = performance.now() + durationMs;
  }

  async shrinkFailure(): Promise<void> {
    await this.minimizeCaseCount();
    const isolatedFailure = this.current;
    for (let index = this.current.testCases.length - 1; index >= 0; index--) await this.shrinkCase(index);
    if (this.current !== isolatedFailure) await this.minimizeCaseCount();
    this.isMinimal = this.hasTime;
    for (const failure of new Set([this.current, isolatedFailure])) {
      if (failure === this.original) break;
      if (await this.verifyFailure(failure)) return;
      this.isMinimal = false;
    }
    this.failure = this.original;
  }

  private get hasTime(): boolean {
    return performance.now() < this.deadlineMs;
  }

  /**
   * Runs the likeliest cases alone, then removes chunks of halving length (delta debugging). Given time, more than
   * one case remains only if the failure needs a sequence of cases.
   */
  private async minimizeCaseCount(): Promise<void> {
    const { testCases, failureType } = this.current;
    if (testCases.length === 1) return;
    const rejectedCases = testCases.filter(({ result }) => result.verdict === failureType);
    const shortestCases = this.runner.factory.sortByLength(rejectedCases).slice(0, MAX_SINGLE_CASE_RUN_COUNT);
    const prefix = testCases.slice(0, countLeadingAccepted(this.current) + 1);
    for (const subset of [
      ...shortestCases.map((testCase) => [testCase]),
      prefix.slice(-1),
      prefix.slice(-2),
      prefix,
    ]) {
      if (subset.length < testCases.length && (await this.tryInput(subset))) break;
    }
    for (let length = this.current.testCases.length; length > 1; ) {
      length = Math.ceil(length / 2);
      for (let start = 0; start < this.current.testCases.length && this.hasTime; ) {
        if (!(await this.tryInput(this.current.testCases.toSpliced(start, length)))) start += length;
      }
    }
  }

  /** Greedy descent. After a success the scan continues from the same index, since the earlier steps have just failed. */
  private async shrinkCase(caseIndex: number): Promise<void> {
    for (let startIndex = 0; this.hasTime; ) {
      const successIndex = await this.scanCandidates(caseIndex, startIndex);
      if (successIndex === undefined && startIndex === 0) return;
      startIndex = successIndex ?? 0;
    }
  }

  /** Returns the index of the first candidate that fails. Batches grow, so few runs go to those that pass. */
  private async scanCandidates(caseIndex: number, startIndex: number): Promise<number | undefined> {
    const testCases: TestCase[] = this.current.testCases;
    for (const batch of this.listBatches(caseIndex, startIndex)) {
      const suspects = batch.length > 1 ? await this.filterSuspects(batch) : batch;
      for (const { index, testCase } of suspects) {
        if (await this.tryInput(testCases.toSpliced(caseIndex, 1, testCase))) return index;
      }
    }
  }

  private *listBatches(caseIndex: number, startIndex: number): Generator<Candidate[]> {
    const { factory } = this.runner;
    const { testCases, isTimedOut } = this.current;
    const maxBatchSize = testCases.length > 1 || isTimedOut ? 1 : MAX_BATCH_SIZE;
    let batch: Candidate[] = [];
    let [index, batchSize] = [-1, 1];
    for (const puzzleCase of getEngine(factory.kind).shrinkCase(testCases[caseIndex].puzzleCase)) {
      if (!this.hasTime) return;
      const testCase = ++index >= startIndex && factory.createQuickCase(puzzleCase);
      if (testCase) batch.push({ index, testCase });
      if (batch.length < batchSize) continue;
      yield batch;
      [batch, batchSize] = [[], Math.min(4 * batchSize, maxBatchSize)];
    }
    yield batch;
  }

  /** Runs `batch` as one input, and returns the candidates that may fail alone. */
  private async filterSuspects(batch: Candidate[]): Promise<Candidate[]> {
    const run = await this.runner.runCases(
      batch.map(({ testCase }) => testCase),
      this.timeLimitMs,
    );
    if (!isFailure(run)) return [];
    if (run.failureType === "crash") return batch;
    return batch.filter((_, index) => run.testCases[index].result.verdict !== "accepted");
  }

  /** Makes `testCases` the current input if the program fails on it in the same way. */
  private async tryInput(testCases: TestCase[]): Promise<boolean> {
    const input = this.runner.factory.formatInput(testCases);
    if (testCases.length === 0 || !this.hasTime || this.testedInputs.has(input)) return false;
    this.testedInputs.add(input);
    const run = await this.runner.runCases(testCases, this.timeLimitMs);
    if (!this.isSameFailure(run)) return false;
    this.current = run;
    if (!run.isTimedOut) this.failure = run;
    return true;
  }

  /** With fewer cases, a layout error may replace the wrong answers that it caused, and the reverse. */
  private isSameFailure(run: TestRun): run is Failure {
    const { failureType, testCases, isTimedOut } = this.current;
    if (run.failureType === failureType) return true;
    return isFailure(run) && !run.isTimedOut && !isTimedOut && run.testCases.length < testCases.length;
  }

  /** Reruns the input of `failure`, and makes it the result if it fails again. */
  private async verifyFailure(failure: Failure): Promise<boolean> {
    const runCount = failure.isTimedOut ? 1 : VERIFICATION_RUN_COUNT;
    const timeLimitMs = this.runner.settings.timeLimitMs * (failure.isTimedOut ? TIMEOUT_MARGIN : 1);
    let failureCount = 0;
    for (let index = 0; index < runCount; index++) {
      const { failureType } = await this.runner.rerunCases(failure.testCases, timeLimitMs);
      if (failureType && (failureType === "timeout") === failure.isTimedOut) failureCount++;
    }
    if (failureCount === 0) return false;
    [this.failure, this.isFlaky] = [failure, failureCount < runCount];
    return true;
  }
}
