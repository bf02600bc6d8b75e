/** A file's outcomes as the judge's output and as the documented JSON. */
import { type ErrorCode, isInvalidCase } from "../core/diagnostic.ts";
import type { Outcome, SolverOutcome } from "../core/outcome.ts";
import { formatOutcome } from "../core/output.ts";
import type { Catalog } from "../messages/catalog.ts";
import { getDefinition, type Kind } from "../puzzles/definitions.ts";
import { formatDiagnostic } from "./input-error.ts";
import type { PuzzleFile } from "./puzzle-file.ts";

export interface Report<Solution = object> {
  kind: Kind;
  /** Exactly what the judge expects. */
  output: string;
  cases: CaseResult<Solution>[];
}

export type CaseResult<Solution = object> = { title?: string } & (
  | SolverOutcome<Solution>
  | { status: "invalid"; error: { code: ErrorCode; line?: number; column?: number; detail: string } }
);

export function formatCaseOutput({ kind, cases }: PuzzleFile, caseIndex: number, outcome: Outcome): string {
  return formatCaseText(kind, cases[caseIndex], caseIndex, outcome);
}

/** The judge's output for one case. */
export function formatCaseText(kind: Kind, puzzleCase: unknown, caseIndex: number, outcome: Outcome): string {
  const { format } = getDefinition(kind);
  const answer = formatOutcome(format, puzzleCase, outcome);
  return format.heading ? `${format.heading} #${caseIndex + 1}\n${answer}\n\n` : `${answer}\n`;
}

export function formatOutput(file: PuzzleFile, outcomes: readonly Outcome[]): string {
  return outcomes.map((outcome, caseIndex) => formatCaseOutput(file, caseIndex, outcome)).join("");
}

export function createReport(
  file: PuzzleFile,
  outcomes: readonly Outcome[],
  messages: Catalog["input"],
): Report {
  const cases = outcomes.map((outcome, index) =>
    createCaseResult(file.kind, file.cases[index], outcome, messages),
  );
  return { kind: file.kind, output: formatOutput(file, outcomes), cases };
}

export function createCaseResult(
  kind: Kind,
  puzzleCase: unknown,
  outcome: Outcome,
  messages: Catalog["input"],
): CaseResult {
  const title = getDefinition(kind).format.getTitle?.(puzzleCase);
  const result = title === undefined ? outcome : { ...outcome, title };
  if (!isInvalidCase(puzzleCase)) return result as CaseResult;
  const { code, line, column, message } = formatDiagnostic(puzzleCase.diagnostic, messages);
  return { ...result, error: { code, line, column, detail: message } } as CaseResult;
}

/** The JSON of the API and of the command. */
export function createApiReport(
  file: PuzzleFile,
  outcomes: readonly Outcome[],
  { id, permalink, isCached }: { id: string; permalink?: string; isCached: boolean },
  messages: Catalog["input"],
): Report & { id: string; permalink: string | null; cached: boolean } {
  const { kind, output, cases } = createReport(file, outcomes, messages);
  return { id, kind, permalink: permalink ?? null, cached: isCached, output, cases };
}
