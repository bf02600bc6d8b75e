import { formatInteger } from "../formatting.ts";
import type { TestGroupName } from "../parameters.ts";
import { formatCount } from "./phrases.ts";

const SOURCE_NAMES = { suite: "the suite", random: "random styles", file: "the file" };

function formatGroup({ source, name }: TestGroupName): string {
  const names = {
    suite: `suite group "${name}"`,
    "judge-size": "the judge-size file",
    random: `random style "${name}"`,
    file: name,
  };
  return names[source];
}

function formatLocation(acceptedCount: number, group: TestGroupName): string {
  return `after ${formatCount(acceptedCount, "right answer")}, in ${formatGroup(group)}`;
}

/** The progress and the reports of `stress` and `grade`. */
export const STRESS_MESSAGES = {
  // Progress
  progress: (seconds: number, status: string) => `[${seconds} s] ${status}`,
  preparing: (name: string) => `Preparing ${name}`,
  starting: "Starting the program",
  searching: (acceptedCount: number, hasTimeout: boolean, group: TestGroupName) =>
    `${formatCount(acceptedCount, "right answer")}${hasTimeout ? " and a timeout" : ""}; now ${formatGroup(group)}`,
  shrinking: (length: number) => `Found a failure; shrunk to ${formatCount(length, "character")}`,
  solvingTests: "Solving the tests",
  grading: (gradedCount: number, programCount: number) =>
    `Graded ${gradedCount} of ${formatCount(programCount, "program")}`,

  // Test files
  missingDirectory: (path: string) => `Cannot read ${path}: there is no such directory.`,
  noTestFiles: (path: string) => `There is no .in file in ${path}.`,
  noSolvableCase: (path: string) => `${path}: Legwork cannot solve any of its cases.`,
  casesOmitted: (path: string, caseCount: number) =>
    `${path}: omitting ${formatCount(caseCount, "case")} that Legwork cannot read or solve.`,
  noCaseTested: "No case was tested. Try a longer --duration or a smaller --size.",
  interruptedEarly: "Interrupted before any case was answered.",

  // Headlines. A `headline` parameter is one of these, in color.
  failureTypes: {
    wrong: "Wrong answer",
    malformed: "Wrong format",
    crash: "Crash",
    timeout: "Timeout",
  },
  noFailure: "No failure",
  interrupted: (report: string) => `Interrupted. ${report}`,
  failureFound: (headline: string, acceptedCount: number, group: TestGroupName, isMinimal: boolean) =>
    `${headline} ${formatLocation(acceptedCount, group)}. The smallest failing input${isMinimal ? "" : " so far"}:`,
  noFailureFound: (headline: string, caseCount: number, seed: number | undefined) =>
    `${headline} in ${formatCount(caseCount, "case")}${seed === undefined ? "" : ` with seed ${seed}`}.`,

  // The rows of a report
  labels: {
    test: "Test",
    compiler: "Compiler",
    input: "Input",
    sequence: "Sequence",
    case: "Case",
    output: "Yours",
    expected: "Best",
    reason: "Reason",
    stderr: "Stderr",
    cause: "Cause",
    advice: "Advice",
    link: "Replay",
    flaky: "Flaky",
    answers: "Answers",
    timeout: "Timeout",
    coverage: "Tried",
    slowest: "Slowest",
    time: "Time",
  },
  emptyOutput: "(nothing)",
  omittedLines: (lineCount: number) => `(${formatCount(lineCount, "more line")})`,
  passedOnce: "The program also passed this input once; is a variable uninitialized?",
  failedOnce: (failureName: string) =>
    `One run failed (${failureName.toLowerCase()}), but no rerun of its input did.`,
  noWrongAnswer: (caseCount: number) => `No wrong answer in ${formatCount(caseCount, "case")}.`,
  otherTimeout: (acceptedCount: number, group: TestGroupName) =>
    `The program also exceeded the time limit, ${formatLocation(acceptedCount, group)}.`,
  sequenceTimeout: "Each case passes alone, but together they exceed the time limit.",
  sequenceFailure: (caseCount: number, mayKeepState: boolean) =>
    `Each case passes alone: it fails only when these ${caseCount} cases follow one another${mayKeepState ? "; is everything reset between cases?" : "."}`,
  slowestCase: (seconds: string, startupSeconds: string) =>
    `${seconds} s for one case; start-up alone takes ${startupSeconds} s.`,
  judgeFileTime: (seconds: string, caseCount: number) =>
    `${seconds} s for a judge-size file: ${caseCount} random cases of the largest size.`,
  judgeFileTimeout: (seconds: number, caseCount: number) =>
    `More than ${seconds} s for a judge-size file: ${caseCount} random cases of the largest size.`,
  coverage: (
    source: "suite" | "random" | "file",
    acceptedCount: number,
    caseCount: number,
    names: string[],
  ) =>
    `${acceptedCount < caseCount ? `${formatInteger(acceptedCount)} of ` : ""}${formatCount(caseCount, "case")} from ${SOURCE_NAMES[source]}: ${names.join(", ")}`,
  endedEarly: "The run ended before the random styles, and maybe within the suite. Try a longer --duration.",

  // The table of `grade`
  columns: {
    verdict: "Verdict",
    passed: "Passed",
    time: "Time",
    program: "Program",
  },
  verdicts: {
    accepted: "accepted",
    wrong: "wrong",
    malformed: "malformed",
    crash: "crash",
    timeout: "timeout",
    "compile-error": "compile-error",
    error: "error",
    interrupted: "interrupted",
  },
  seconds: (seconds: string) => `${seconds} s`,
  programVerdict: (program: string, verdict: string) => `${program}: ${verdict}`,
};
