import { formatDuration, formatInteger } from "../formatting.ts";
import type { Cost, Status } from "../parameters.ts";
import { formatCost, formatCount, TIME_UNITS } from "./phrases.ts";

const READ_ERROR_REASONS: Record<string, string> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a directory",
  EACCES: "permission is denied",
};

/** Until the input has been read, the number of cases is estimated from the file's size. */
export type CaseTotal = { count: number; isExact: boolean };

function formatTime(durationMs: number): string {
  return formatDuration(durationMs, TIME_UNITS, 1);
}

function formatCounts(finishedCount: number, total?: CaseTotal): string {
  return total
    ? `${formatInteger(finishedCount)} of ${total.isExact ? "" : "about "}${formatCount(total.count, "case")}`
    : formatCount(finishedCount, "case");
}

function formatSuggestion(names?: string): string {
  return names ? `\n(Did you mean ${names.includes(",") ? "one of " : ""}${names}?)` : "";
}

/** The errors and notices of the command, apart from those about a program under test. */
export const COMMAND_MESSAGES = {
  errorLabel: "error: ",
  systemError: (systemMessage: string) => systemMessage,
  errorInFile: (path: string, message: string) => `${path}: ${message}`,
  unreadableInput: (path: string | undefined, code: string, systemMessage: string) =>
    `Cannot read ${path ?? "standard input"}: ${READ_ERROR_REASONS[code] ?? systemMessage}.`,

  // Arguments
  unknownCommand: (name: string, similarNames: string | undefined) =>
    `unknown command '${name}'${formatSuggestion(similarNames)}`,
  unknownOption: (flag: string, similarFlags: string | undefined) =>
    `unknown option '${flag}'${formatSuggestion(similarFlags)}`,
  missingArgument: (name: string) => `missing required argument '${name}'`,
  missingOption: (flags: string) => `required option '${flags}' not specified`,
  missingOptionValue: (flags: string) => `option '${flags}' argument missing`,
  conflictingOptions: (flags: string, otherFlags: string) =>
    `option '${flags}' cannot be used with option '${otherFlags}'`,
  excessArguments: (name: string, maxCount: string, count: string) =>
    `too many arguments for '${name}'. Expected at most ${maxCount} but got ${count}.`,
  invalidOption: (flags: string, value: string, expectation: string) =>
    `option '${flags}' argument '${value}' is invalid. ${expectation}`,
  invalidVariable: (value: string, variable: string, expectation: string) =>
    `value '${value}' of the environment variable ${variable} is invalid. ${expectation}`,
  invalidArgument: (value: string, name: string, expectation: string) =>
    `value '${value}' is invalid for argument '${name}'. ${expectation}`,
  expectedChoice: (choices: readonly string[]) => `Allowed choices are ${choices.join(", ")}.`,
  expectedInteger: "Expected an integer.",
  expectedPositiveInteger: "Expected an integer of at least 1.",
  expectedCases: "Expected case numbers from 1 and ascending ranges, such as 2,5-9,100-.",
  expectedSeconds: "Expected a number of seconds above 0.",
  expectedUrl: "Expected an address that starts with http:// or https://.",

  // solve and optimize
  progressWithoutRate: (finishedCount: number, total: CaseTotal | undefined, elapsedMs: number) =>
    `${formatCounts(finishedCount, total)}, ${formatTime(elapsedMs)} elapsed`,
  progressWithoutTotal: (finishedCount: number, rate: string) =>
    `${formatCounts(finishedCount)}, ${rate} a second`,
  progress: (finishedCount: number, total: CaseTotal, rate: string, remainingMs: number) =>
    `${formatCounts(finishedCount, total)}, ${rate} a second, ${formatTime(remainingMs)} left`,
  batchSummary: (caseCount: number, elapsedMs: number, statusCounts: [Status, number][]) =>
    `${formatCount(caseCount, "case")} in ${formatTime(elapsedMs)}: ${statusCounts.map(([status, count]) => `${formatInteger(count)} ${status}`).join(", ")}.`,
  batchInterrupted: (remainingCases: string) => `Interrupted. To resume, use --cases ${remainingCases}`,
  solutionIgnored: (levelNumber: number, line: number, isSupplied: boolean) =>
    `Level ${levelNumber}: ignoring the solution on line ${line} of ${isSupplied ? "the solutions" : "the input"}, which is illegal or does not solve the level.`,
  levelWithoutRoute: (levelNumber: number, status: Status) => `Level ${levelNumber}: ${status}.`,
  levelOptimized: (levelNumber: number, before: Cost, after: Cost) =>
    `Level ${levelNumber}: ${formatCost(before)} before, ${formatCost(after)} after.`,
  standardInputTwice: "Only one of the levels and the solutions can be standard input.",

  // check and validate
  unknownCheckOption: (flag: string) => `Unknown option '${flag}'.`,
  expectedKattisOperands: "Expected INPUT ANSWER FEEDBACK_DIR.",
  expectedCheckOperands: "Expected INPUT OUTPUT [ANSWER [REPORT [-appes]]], or a Sokoban file alone.",
  unwritableReport: (code: string) => `Cannot write REPORT: ${code}.`,
  validLabel: "valid: ",
  validCases: (caseCount: number, kind: string) => formatCount(caseCount, `${kind} case`),
  wrongAnswerFile: (caseNumber: number, line: number | undefined, reason: string) =>
    `Answer file, case ${caseNumber}${line ? `, line ${line}` : ""}: ${reason}`,

  // package, link and serve
  pathExists: (path: string) => `${path} already exists; remove it, or choose another path with --out.`,
  packageWritten: (path: string, testCount: number) =>
    `Wrote ${path}, with ${formatCount(testCount, "test file")}.`,
  linkTooLong: (maxLength: number) =>
    `This puzzle does not fit in a link of ${formatInteger(maxLength)} characters; post it to /api/solve for a short link.`,
  portUnavailable: (port: number) => `Port ${port} is in use or not allowed; choose another with --port.`,
  serverReady: (origin: string) => `Legwork is at ${origin}`,
};
