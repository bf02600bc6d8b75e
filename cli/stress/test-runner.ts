import { WORK_PER_SECOND } from "../../shared/core/budget.ts";
import { type CaseVerdict, type CheckReport, checkOutput } from "../../shared/services/check.ts";
import { getMessages } from "../messages.ts";
import type { Program, RunResult } from "../programs/program.ts";
import { createBudget, type TestCase, type TestCaseFactory } from "./test-cases.ts";

/** The default time limit. */
export const PROGRAM_TIME_LIMIT_SECONDS = 2;
/** A program that takes longer than this on an input with no cases gets no extra time for its start-up. */
const MAX_STARTUP_MS = 3_000;
/** Replaying the largest output fits within `verdicts`; `explanation` also bounds the search for a route's mistake. */
const CHECK_WORK = { verdicts: 60 * WORK_PER_SECOND, explanation: 2 * WORK_PER_SECOND };
/** The most time that a rerun may wait for a core, as a multiple of its time limit. */
const MAX_WAIT_FACTOR = 5;
const MAX_OBSERVATION_COUNT = 300;

export type FailureType = "wrong" | "malformed" | "crash" | "timeout";

/** A test case with the verdict on the program's answer. */
export type Observation = TestCase & { result: CaseVerdict };

export interface TestRun extends RunResult {
  /** In input order. */
  testCases: Observation[];
  /** `elapsedMs` without the program's start-up. */
  solvingMs: number;
  failureType?: FailureType;
}

export type Failure = TestRun & { failureType: FailureType };

export interface RunnerSettings {
  timeLimitMs: number;
  hasStrictTies: boolean;
}

/** Runs a program on test cases, and checks its output as a judge would. */
export class TestRunner {
  /** The first `MAX_OBSERVATION_COUNT` wrong answers of all runs. */
  readonly wrongAnswers: Observation[] = [];
  startupMs = 0;

  constructor(
    readonly factory: TestCaseFactory,
    readonly program: Program,
    readonly settings: RunnerSettings,
  ) {}

  /** Times the program on an input with no cases. Every later run has that much time in addition to its limit. */
  async measureStartup(): Promise<void> {
    const { isTimedOut, elapsedMs } = await this.program.run(this.factory.formatInput([]), {
      timeoutMs: MAX_STARTUP_MS,
    });
    this.startupMs = isTimedOut ? 0 : elapsedMs;
  }

  /** A run that confirms a failure. It excludes waiting for a core, so that a busy machine causes no timeout. */
  rerunCases(testCases: readonly TestCase[], timeLimitMs = this.settings.timeLimitMs): Promise<TestRun> {
    return this.runCases(testCases, timeLimitMs, MAX_WAIT_FACTOR * timeLimitMs);
  }

  async runCases(
    testCases: readonly TestCase[],
    timeLimitMs = this.settings.timeLimitMs,
    maxWaitMs = 0,
  ): Promise<TestRun> {
    // The start-up time counts twice because it varies between runs.
    const timeoutMs = timeLimitMs + 2 * this.startupMs;
    const run = await this.program.run(this.factory.formatInput(testCases), { timeoutMs, maxWaitMs });
    const { verdict, cases } = this.checkCases(testCases, run, false);
    const observations = testCases.map((testCase, index) => ({ ...testCase, result: cases[index] }));
    const refutation = observations.find(({ result }) => result.ourFailure);
    if (refutation) throw new Error(`${refutation.result.reason}\n${this.factory.formatInput([refutation])}`);
    const failureType = getFailureType(run, verdict);
    if (failureType === "wrong") {
      const wrongAnswers = observations.filter(({ result }) => result.verdict === "wrong");
      this.wrongAnswers.push(...wrongAnswers.slice(0, MAX_OBSERVATION_COUNT - this.wrongAnswers.length));
    }
    const solvingMs = Math.max(0, run.elapsedMs - this.startupMs);
    return { ...run, testCases: observations, solvingMs, failureType };
  }

  checkCases(testCases: readonly TestCase[], { stdout }: RunResult, shouldExplain: boolean): CheckReport {
    return checkOutput(this.factory.createFile(testCases), stdout.toString(), {
      budget: createBudget(shouldExplain ? CHECK_WORK.explanation : CHECK_WORK.verdicts),
      messages: getMessages().checks,
      hasStrictTies: this.settings.hasStrictTies,
      outcomes: testCases.map(({ expected }) => expected),
      isJudgeCall: true,
      shouldExplain,
    });
  }
}

function getFailureType(run: RunResult, verdict: CheckReport["verdict"]): FailureType | undefined {
  if (run.isTimedOut) return "timeout";
  if (run.abnormalExit) return "crash";
  return verdict === "accepted" || verdict === "undecided" ? undefined : verdict;
}

export function isFailure(run: TestRun): run is Failure {
  return run.failureType !== undefined;
}

/** Whether `timeout` took far longer than its cases do in separate runs, which together took `separateMs`. */
export function isSequenceTimeout(timeout: Failure, separateMs: number): boolean {
  return 4 * separateMs < timeout.solvingMs;
}

/** The number of right answers before the first one that is not. */
export function countLeadingAccepted({ testCases }: TestRun): number {
  const index = testCases.findIndex(({ result }) => result.verdict !== "accepted");
  return index < 0 ? testCases.length : index;
}
