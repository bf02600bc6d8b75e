/** Formats a case's outcome on the thread that solved it, so that the main thread only writes. */
import { isInvalidCase } from "../../shared/core/diagnostic.ts";
import { getRoute, type Outcome } from "../../shared/core/outcome.ts";
import { getDefinition, type Kind } from "../../shared/puzzles/definitions.ts";
import { formatDiagnostic } from "../../shared/services/input-error.ts";
import {
  createOptimizationFields,
  createOptimizer,
  finishOptimization,
  type Optimization,
} from "../../shared/services/optimize.ts";
import { createCaseResult, formatCaseText } from "../../shared/services/report.ts";
import { formatSolutionHeader, formatSolutionRecord } from "../../shared/services/solution-writer.ts";
import { getMessages } from "../messages.ts";
import type { CaseEntry, Records, RunnerSettings } from "./tasks.ts";

export function createRecords(): Records {
  const statusCounts = { solved: 0, impossible: 0, undecided: 0, invalid: 0 };
  return { caseCount: 0, output: "", results: [], messages: [], statusCounts };
}

export function addRecord(
  records: Records,
  { type: { kind }, outputFormat }: RunnerSettings,
  entry: CaseEntry,
  outcome: Outcome,
): void {
  const { caseIndex, puzzleCase, optimization } = entry;
  records.caseCount++;
  records.statusCounts[outcome.status]++;
  if (outputFormat === "sok") {
    if (caseIndex === 0) records.output += formatSolutionHeader(kind, puzzleCase);
    records.output += formatSolutionRecord(kind, puzzleCase, getRoute(outcome));
  } else if (outputFormat === "jsonl") {
    records.output += `${JSON.stringify(createResult(kind, entry, outcome))}\n`;
  } else {
    records.output += formatCaseText(kind, puzzleCase, caseIndex, outcome);
    if (outputFormat === "json") records.results.push(createResult(kind, entry, outcome));
  }
  if (isInvalidCase(puzzleCase)) {
    records.messages.push({
      text: formatDiagnostic(puzzleCase.diagnostic, getMessages().input).message,
      isError: true,
    });
  } else if (optimization) {
    for (const text of describeOptimization(kind, caseIndex + 1, optimization, outcome))
      records.messages.push({ text, isError: false });
  }
}

/** The records of optimizations as they stand, without a search. */
export function createUnsearchedRecords(settings: RunnerSettings, entries: readonly CaseEntry[]): Records {
  const optimizer = createOptimizer(settings.type);
  const records = createRecords();
  for (const entry of entries) {
    const { puzzleCase, optimization = {} } = entry;
    const wasStarted = optimization.outcome !== undefined || isInvalidCase(puzzleCase);
    const messageCount = records.messages.length;
    addRecord(records, settings, entry, finishOptimization(optimizer, puzzleCase, optimization));
    if (!wasStarted) records.messages.length = messageCount;
  }
  return records;
}

function createResult(
  kind: Kind,
  { caseIndex, puzzleCase, optimization }: CaseEntry,
  outcome: Outcome,
): { case: number } {
  return {
    case: caseIndex + 1,
    ...createCaseResult(kind, puzzleCase, outcome, getMessages().input),
    ...(optimization && createOptimizationFields(kind, optimization)),
  };
}

function* describeOptimization(
  kind: Kind,
  levelNumber: number,
  optimization: Optimization,
  outcome: Outcome,
): Iterable<string> {
  const { firstRoute, rejected } = optimization;
  const { command } = getMessages();
  if (rejected) yield command.solutionIgnored(levelNumber, rejected.line, rejected.isSupplied);
  const { rules } = getDefinition(kind);
  const route = getRoute(outcome);
  if (!rules || route === undefined) return yield command.levelWithoutRoute(levelNumber, outcome.status);
  yield command.levelOptimized(levelNumber, rules.getCost(firstRoute ?? route), rules.getCost(route));
}
