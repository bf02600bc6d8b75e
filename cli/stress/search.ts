import type { TestCase } from "./test-cases.ts";
import type { TestGroup } from "./test-groups.ts";
import {
  countLeadingAccepted,
  type Failure,
  isFailure,
  isSequenceTimeout,
  type TestRun,
  type TestRunner,
} from "./test-runner.ts";

/** A failure counts only if it occurs again within this many reruns. A timeout, which is costly, has one. */
const MAX_RERUN_COUNT = 4;
const SPLIT_CHUNK_COUNT = 8;
/** The fractions of the time limit for a run that only locates a timeout, and for any run after one is found. */
const TIME_LIMIT_FRACTIONS = { locating: 1 / 4, afterTimeout: 1 / 8 };
/** The fractions of the duration for the parts of one group, and that are added to finish the suite and after a timeout. */
const DURATION_FRACTIONS = { splitGroup: 1 / 4, finishSuite: 1 / 2, afterTimeout: 1 / 5 };
/** A program that answers nothing in this many groups never will. */
const MAX_UNANSWERED_GROUP_COUNT = 3;

/** A confirmed failure, with the group that it is in and the number of right answers before it. */
export interface Finding {
  failure: Failure;
  group: TestGroup;
  acceptedCount: number;
}

export interface GroupResult extends Omit<TestGroup, "testCases"> {
  caseCount: number;
  acceptedCount: number;
  /** The time for the whole group in one run; undefined if that run failed. */
  elapsedMs?: number;
}

/** Runs groups of cases until a failure other than a timeout is confirmed, the groups end, or the duration elapses. */
export class FailureSearch {
  readonly groupResults: GroupResult[] = [];
  acceptedCount = 0;
  /** A wrong answer, a format error or a crash. */
  finding?: Finding;
  /** The first timeout, which does not end the search. */
  timeoutFinding?: Finding;
  /** A failure that no rerun repeated. */
  unconfirmedFailure?: Failure;
  /** The successful run with the most time for each case. */
  slowestRun?: TestRun;
  currentGroup?: TestGroup;
  private deadlineMs = Infinity;
  /** The time that the parts of the current group may still use. */
  private remainingSplitMs = 0;

  constructor(
    private readonly runner: TestRunner,
    private readonly durationMs = Infinity,
  ) {}

  /** Tests at least one group, however short the duration is. */
  async testGroups(groups: AsyncIterable<TestGroup> | Iterable<TestGroup>): Promise<void> {
    this.deadlineMs = performance.now() + this.durationMs;
    for await (const group of groups) {
      if (group.testCases.length > 0) await this.testGroup(group);
      const isHung =
        this.timeoutFinding &&
        this.acceptedCount === 0 &&
        this.groupResults.length >= MAX_UNANSWERED_GROUP_COUNT;
      const extensionMs = group.source === "suite" ? this.durationMs * DURATION_FRACTIONS.finishSuite : 0;
      if (this.finding || isHung || performance.now() > this.deadlineMs + extensionMs) return;
    }
  }

  async testGroup(group: TestGroup): Promise<void> {
    const { source, name, testCases } = group;
    const previousCount = this.acceptedCount;
    this.currentGroup = group;
    this.remainingSplitMs = this.getSplitDuration(group);
    const run = await this.testCases(group, testCases);
    const acceptedCount = this.acceptedCount - previousCount;
    const elapsedMs = isFailure(run) ? undefined : run.elapsedMs;
    this.groupResults.push({ source, name, caseCount: testCases.length, acceptedCount, elapsedMs });
  }

  private getSplitDuration({ source }: TestGroup): number {
    const { timeLimitMs } = this.runner.settings;
    if (this.timeoutFinding) return timeLimitMs * TIME_LIMIT_FRACTIONS.locating;
    return source === "file" ? timeLimitMs : this.durationMs * DURATION_FRACTIONS.splitGroup;
  }

  private async testCases(group: TestGroup, testCases: TestCase[]): Promise<TestRun> {
    const isPart = testCases !== group.testCases;
    let fraction = isPart && testCases.length > 1 ? TIME_LIMIT_FRACTIONS.locating : 1;
    if (this.timeoutFinding && group.source !== "judge-size") fraction = TIME_LIMIT_FRACTIONS.afterTimeout;
    const run = await this.runner.runCases(testCases, this.runner.settings.timeLimitMs * fraction);
    if (isPart && (this.timeoutFinding || !run.isTimedOut)) this.remainingSplitMs -= run.solvingMs;
    if (!isFailure(run)) this.recordSuccess(run);
    else if (!run.isTimedOut) await this.confirmFailure(group, run);
    else if (testCases.length > 1 && group.source !== "judge-size") await this.testParts(group, run, isPart);
    else if (testCases.length === 1 && !this.timeoutFinding) await this.confirmFailure(group, run);
    return run;
  }

  /**
   * Tests the cases of a run that timed out in smaller runs. If none fails, the run is a failure only if it is a
   * user's whole file, or if its parts take a fraction of its time. Otherwise it merely had too many cases.
   */
  private async testParts(group: TestGroup, failure: Failure, isPart: boolean): Promise<void> {
    const previousCount = this.acceptedCount;
    let totalMs = 0;
    for (const part of splitCases(failure)) {
      if (this.finding || this.remainingSplitMs <= 0) break;
      totalMs += (await this.testCases(group, part)).solvingMs;
    }
    const hasPassed = this.acceptedCount - previousCount === failure.testCases.length;
    const isConclusive =
      (group.source === "file" && !isPart) || (hasPassed && isSequenceTimeout(failure, totalMs));
    if (!isConclusive || this.finding || this.timeoutFinding) return;
    this.acceptedCount = previousCount;
    await this.confirmFailure(group, failure);
  }

  private async confirmFailure(group: TestGroup, failure: Failure): Promise<void> {
    const key = failure.isTimedOut ? "timeoutFinding" : "finding";
    let rerun: TestRun = failure;
    for (let index = 0; index < (failure.isTimedOut ? 1 : MAX_RERUN_COUNT); index++) {
      rerun = await this.runner.rerunCases(failure.testCases);
      if (!isFailure(rerun) || rerun.isTimedOut !== failure.isTimedOut) continue;
      this.acceptedCount += Math.min(countLeadingAccepted(rerun), rerun.testCases.length - 1);
      this[key] = { failure: rerun, group, acceptedCount: this.acceptedCount };
      if (!failure.isTimedOut) return;
      this.deadlineMs += this.durationMs * DURATION_FRACTIONS.afterTimeout;
      this.remainingSplitMs = this.getSplitDuration(group);
      return;
    }
    if (!isFailure(rerun)) this.recordSuccess(rerun);
    else if (!rerun.isTimedOut) return this.confirmFailure(group, rerun);
    if (!failure.isTimedOut) this.unconfirmedFailure ??= failure;
  }

  private recordSuccess(run: TestRun): void {
    const getMeanMs = ({ solvingMs, testCases }: TestRun): number => solvingMs / testCases.length;
    this.acceptedCount += run.testCases.length;
    if (!this.slowestRun || getMeanMs(run) > getMeanMs(this.slowestRun)) this.slowestRun = run;
  }
}

/** The answered cases, then the first unanswered one, which is the likeliest to be slow, then the rest in chunks. */
function splitCases(failure: Failure): TestCase[][] {
  const { testCases } = failure;
  const suspectIndex = Math.min(countLeadingAccepted(failure), testCases.length - 1);
  const parts = [testCases.slice(0, suspectIndex), [testCases[suspectIndex]]];
  const chunkLength = Math.ceil((testCases.length - suspectIndex) / SPLIT_CHUNK_COUNT);
  for (let start = suspectIndex + 1; start < testCases.length; start += chunkLength) {
    parts.push(testCases.slice(start, start + chunkLength));
  }
  return parts.filter((part) => part.length > 0);
}
