/** The report of `stress`: a failing input on standard output, and everything else on standard error. */
import { escapeControlCharacters } from "../../shared/messages/formatting.ts";
import { writeStdout } from "../io.ts";
import { getMessages } from "../messages.ts";
import { styleForStderr } from "../terminal.ts";
import { createCasesLink, describeFailure } from "./diagnosis.ts";
import { createFailureRows, formatRows, type Rows } from "./rows.ts";
import type { Finding, GroupResult } from "./search.ts";
import type { StressTest } from "./stress-test.ts";
import type { TestRun } from "./test-runner.ts";

const COVERAGE_SOURCES = ["suite", "random", "file"] as const;

export interface ReportContext {
  baseUrl: string;
  seed: number;
  isInterrupted: boolean;
  slowestCase?: TestRun;
}

export async function printFailure(
  test: StressTest,
  finding: Finding,
  context: ReportContext,
): Promise<void> {
  const { runner, search, shrinker, diagnosis } = test;
  const { failure } = finding;
  const description = describeFailure(runner, failure, context.baseUrl);
  const { stress } = getMessages();
  const headline = styleForStderr("red", stress.failureTypes[failure.failureType]);
  const group = { ...finding.group, name: escapeControlCharacters(finding.group.name) };
  printHeadline(
    stress.failureFound(headline, finding.acceptedCount, group, shrinker?.isMinimal === true),
    context,
  );
  process.stderr.write("\n");
  await writeStdout(description.input);
  printRows({
    ...createFailureRows({ ...description, ...diagnosis }),
    flaky: shrinker?.isFlaky ? stress.passedOnce : undefined,
    ...(failure.isTimedOut
      ? {
          answers: search.acceptedCount > 0 ? stress.noWrongAnswer(search.acceptedCount) : undefined,
          ...createCoverageRows(test, context),
        }
      : { timeout: formatOtherTimeout(test, context) }),
  });
}

export function printNoFailure(test: StressTest, context: ReportContext): void {
  const { acceptedCount, unconfirmedFailure, groupResults } = test.search;
  const { stress } = getMessages();
  const headline = context.isInterrupted ? stress.noFailure : styleForStderr("green", stress.noFailure);
  const seed = groupResults.some(({ source }) => source === "random") ? context.seed : undefined;
  printHeadline(stress.noFailureFound(headline, acceptedCount, seed), context);
  printRows({
    flaky: unconfirmedFailure && stress.failedOnce(stress.failureTypes[unconfirmedFailure.failureType]),
    ...createCoverageRows(test, context),
  });
}

function printRows(rows: Rows): void {
  process.stderr.write(`\n${formatRows(rows, (label) => styleForStderr("bold", label))}`);
}

function printHeadline(text: string, { isInterrupted }: ReportContext): void {
  process.stderr.write(`${isInterrupted ? getMessages().stress.interrupted(text) : text}\n`);
}

function formatOtherTimeout({ search, runner }: StressTest, { baseUrl }: ReportContext): string | undefined {
  const finding = search.timeoutFinding;
  if (!finding) return undefined;
  const link = createCasesLink(runner, finding.failure.testCases, baseUrl) ?? "";
  return `${getMessages().stress.otherTimeout(finding.acceptedCount, finding.group)}\n${link}`.trim();
}

function createCoverageRows({ search, runner }: StressTest, { slowestCase, baseUrl }: ReportContext): Rows {
  const judgeFile = search.groupResults.find(({ source }) => source === "judge-size");
  const { stress } = getMessages();
  const slowestLink = slowestCase && createCasesLink(runner, slowestCase.testCases, baseUrl);
  return {
    coverage: formatCoverage(search.groupResults),
    slowest:
      slowestCase &&
      `${stress.slowestCase(formatSeconds(slowestCase.elapsedMs), formatSeconds(runner.startupMs))}\n${slowestLink ?? ""}`.trim(),
    time:
      judgeFile &&
      (judgeFile.elapsedMs === undefined
        ? stress.judgeFileTimeout(runner.settings.timeLimitMs / 1000, judgeFile.caseCount)
        : stress.judgeFileTime(formatSeconds(judgeFile.elapsedMs), judgeFile.caseCount)),
  };
}

/** One line for each source of cases, with the names of its groups and the number of cases that were answered. */
function formatCoverage(groupResults: GroupResult[]): string {
  const { stress } = getMessages();
  const lines = COVERAGE_SOURCES.flatMap((source) => {
    const results = groupResults.filter((result) => result.source === source);
    if (results.length === 0) return [];
    const acceptedCount = results.reduce((sum, result) => sum + result.acceptedCount, 0);
    const caseCount = results.reduce((sum, result) => sum + result.caseCount, 0);
    return stress.coverage(source, acceptedCount, caseCount, [...new Set(results.map(({ name }) => name))]);
  });
  if (
    groupResults.some(({ source }) => source === "suite") &&
    !groupResults.some(({ source }) => source === "random")
  ) {
    lines.push(stress.endedEarly);
  }
  return lines.join("\n");
}

function formatSeconds(milliseconds: number): string {
  return (milliseconds / 1000).toFixed(2);
}
