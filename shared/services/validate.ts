/** Checks that an input is exactly what a judge would give a contestant's program. */
import { DiagnosticError, isInvalidCase } from "../core/diagnostic.ts";
import type { ValidationMessage } from "../messages/catalog.ts";
import type { SourceLocation } from "../messages/parameters.ts";
import { getJudgeRules } from "../puzzles/judges.ts";
import { getToken } from "../text/numbers.ts";
import { type PuzzleFile, serializeCases } from "./puzzle-file.ts";

/** The characters of each text that a message needs to describe a difference. */
const EXCERPT_LENGTH = 40;

export interface Violation {
  message: ValidationMessage;
  location: SourceLocation;
}

/**
 * Returns the first violation in `bytes`, from which `file` was parsed. Throws `DiagnosticError` for an invalid case.
 * Any valid file passes for a puzzle that no judge restricts.
 */
export function findViolation(file: PuzzleFile, bytes: Uint8Array): Violation | undefined {
  const invalidCase = file.cases.find(isInvalidCase);
  if (invalidCase) throw new DiagnosticError(invalidCase.diagnostic);
  if (!getJudgeRules(file.kind)) return undefined;
  const text = new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes);
  return findFormatViolation(text, serializeCases(file)) ?? findLimitViolation(file);
}

function findFormatViolation(text: string, canonicalText: string): Violation | undefined {
  if (text === canonicalText) return undefined;
  let offset = 0;
  while (text[offset] === canonicalText[offset]) offset++;
  const lines = text.slice(0, offset).split("\n");
  const [found, expected] = [text, canonicalText].map((whole) =>
    whole.slice(offset, offset + EXCERPT_LENGTH),
  );
  const location = { line: lines.length, column: lines[lines.length - 1].length + 1 };
  return { message: { id: "inexactFormat", found, expected }, location };
}

/** The locations are in the canonical text. */
function findLimitViolation({ kind, cases }: PuzzleFile): Violation | undefined {
  for (const [caseIndex, puzzleCase] of cases.entries()) {
    for (const limitedValue of getJudgeRules(kind)?.listLimitedValues(puzzleCase) ?? []) {
      const { quantity, value, range, lineIndex, tokenIndex = 0, offset = 0 } = limitedValue;
      const [minimum, maximum] = range;
      if (value >= minimum && value <= maximum) continue;
      const getLines = (someCases: readonly unknown[]): string[] =>
        serializeCases({ kind, cases: someCases }).split("\n");
      const line = getLines(cases.slice(0, caseIndex)).length - getLines([]).length + lineIndex + 1;
      const column = getToken(getLines([puzzleCase])[lineIndex], tokenIndex).index + offset + 1;
      const message: ValidationMessage = { id: "outsideJudgeLimits", quantity, value, minimum, maximum };
      return { message, location: { case: caseIndex + 1, line, column } };
    }
  }
}
