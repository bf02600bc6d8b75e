/** What the evidence says about a failure, for the reports of `stress` and `grade`. */
import { WORK_PER_SECOND } from "../../shared/core/budget.ts";
import { formatMessage } from "../../shared/messages/message.ts";
import { getEngine } from "../../shared/puzzles/engines.ts";
import { findLikelyCause } from "../../shared/services/check-cause.ts";
import { addFailureLinks } from "../../shared/services/check-report.ts";
import { generateCases } from "../../shared/services/generate.ts";
import { serializePuzzle } from "../../shared/services/link.ts";
import { createServableLink } from "../links.ts";
import { getMessages } from "../messages.ts";
import { getFileAccessAdvice } from "../programs/advice.ts";
import { createBudget, type TestCase } from "./test-cases.ts";
import {
  countLeadingAccepted,
  type Failure,
  isFailure,
  isSequenceTimeout,
  type TestRunner,
} from "./test-runner.ts";

const CAUSE_SAMPLE_COUNT = 100;
const CAUSE_WORK = WORK_PER_SECOND;
/** The most time for running each case of a failing sequence alone. */
const MAX_SEPARATE_RUNS_MS = 3_000;

export interface FailureDescription {
  input: string;
  /** The program's own standard output and standard error. */
  output: string;
  stderr: string;
  /** The number of the failing case, from 1, where the input has several and the output shows which. */
  caseNumber?: number;
  expected: string;
  reason: string;
  advice?: string;
  link?: string;
}

export interface Diagnosis {
  /** A known mistake that reproduces the program's answers. */
  cause?: string;
  /** What it means that the failure needs several cases. */
  sequence?: string;
}

/** Describes `failure` without running the program. */
export function describeFailure(runner: TestRunner, failure: Failure, baseUrl: string): FailureDescription {
  const { factory, program } = runner;
  const { testCases, failureType, abnormalExit } = failure;
  const common = {
    input: factory.formatInput(testCases),
    output: failure.stdout.toString(),
    stderr: failure.stderr,
    advice: getFileAccessAdvice(program.executable, failure),
  };
  if (failureType === "timeout" || failureType === "crash") {
    const { programExit, programTimeout } = getMessages().programs;
    const expected = testCases.map(({ result }) => result.expected).join("\n");
    return {
      ...common,
      expected,
      reason: abnormalExit ? programExit(abnormalExit) : programTimeout(runner.settings.timeLimitMs / 1000),
      link: createCasesLink(runner, testCases, baseUrl),
    };
  }
  const report = runner.checkCases(testCases, failure, true);
  const { cases } = addFailureLinks(report, factory.createFile(testCases), baseUrl, {
    createLink: createServableLink,
  });
  const index = testCases.findIndex(({ result }) => result.verdict === failureType);
  const { expected, reason, link } =
    cases[index].verdict === failureType ? cases[index] : testCases[index].result;
  return { ...common, caseNumber: testCases.length > 1 ? index + 1 : undefined, expected, reason, link };
}

export function createCasesLink(
  { factory }: TestRunner,
  testCases: TestCase[],
  baseUrl: string,
): string | undefined {
  return createServableLink(baseUrl, serializePuzzle(factory.createFile(testCases)));
}

/** Runs the program again, to test each explanation of `failure` before giving it. */
export async function diagnoseFailure(runner: TestRunner, failure: Failure): Promise<Diagnosis> {
  if (failure.testCases.length > 1) return { sequence: await explainSequence(runner, failure) };
  return { cause: failure.failureType === "wrong" ? await findCause(runner, failure) : undefined };
}

async function explainSequence(runner: TestRunner, failure: Failure): Promise<string | undefined> {
  const { testCases, failureType } = failure;
  const deadlineMs = performance.now() + MAX_SEPARATE_RUNS_MS + 2 * runner.startupMs;
  let totalMs = 0;
  for (const testCase of testCases) {
    if (performance.now() > deadlineMs) return undefined;
    const run = await runner.runCases([testCase]);
    if (isFailure(run)) return undefined;
    totalMs += run.solvingMs;
  }
  if (failureType === "timeout" && !isSequenceTimeout(failure, totalMs)) {
    return getMessages().stress.sequenceTimeout;
  }
  // State from an earlier case cannot change the first answer, or the layout of the output.
  const hasLayoutError =
    failureType === "malformed" ||
    (failureType === "wrong" &&
      (countLeadingAccepted(failure) === 0 ||
        testCases.some(({ result }) => result.verdict === "malformed")));
  return getMessages().stress.sequenceFailure(testCases.length, !hasLayoutError);
}

/** Compares the known mistakes with the wrong answers so far, and with the answers to a sample of small cases. */
async function findCause(runner: TestRunner, failure: Failure): Promise<string | undefined> {
  const { factory, wrongAnswers } = runner;
  const [style] = Object.keys(getEngine(factory.kind).generator.styles);
  const sample = await factory.createCases([
    ...generateCases(factory.kind, { style, count: CAUSE_SAMPLE_COUNT }),
  ]);
  const { testCases, failureType } = await runner.runCases(sample);
  if (failureType && failureType !== "wrong") return undefined;
  const acceptedCases = testCases.filter(({ result }) => result.verdict === "accepted");
  const observations = [...failure.testCases, ...factory.sortByLength([...wrongAnswers, ...acceptedCases])];
  const bug = findLikelyCause(factory.kind, observations, createBudget(CAUSE_WORK));
  return bug && formatMessage(getMessages().bugs, bug);
}
