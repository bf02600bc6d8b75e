import { deepStrictEqual, equal, ok } from "node:assert";
import { DiagnosticError, isInvalidCase } from "../../shared/core/diagnostic.ts";
import { parsePuzzle } from "../../shared/services/parse.ts";
import { serializeCases } from "../../shared/services/puzzle-file.ts";

const CHARACTERS = [..."#@$.*+-_ \n\t;:|()<>/\"',=!?&%0123456789abelpstxBEOPSTXé"];

/** Inserts, deletes or replaces one character of `text`. */
export function addTypo(random, text) {
  const offset = random.sampleInteger(0, text.length - 1);
  const [insertedCount, deletedCount] = random.pickItem([
    [1, 0],
    [0, 1],
    [1, 1],
  ]);
  const inserted = random.pickItem(CHARACTERS).repeat(insertedCount);
  return text.slice(0, offset) + inserted + text.slice(offset + deletedCount);
}

/** Asserts that the canonical text of `file` has the same cases, apart from the lines and columns of errors. */
export function assertRoundTrip(file) {
  const removePosition = (puzzleCase) => {
    if (!isInvalidCase(puzzleCase)) return puzzleCase;
    const { diagnostic } = puzzleCase;
    return { ...puzzleCase, diagnostic: { ...diagnostic, location: diagnostic.location.case } };
  };
  const text = serializeCases(file);
  const reparsed = parsePuzzle(text);
  deepStrictEqual(reparsed.cases.map(removePosition), file.cases.map(removePosition));
  equal(serializeCases(reparsed), text);
}

/**
 * Asserts that `text` has `caseCount` cases or an error with a location. Returns `valid`, `invalid` (some cases are),
 * `renumbered` (an invalid case changes the count) or `rejected`.
 */
export function assertNoCaseLost(text, caseCount) {
  const assertLocation = ({ location: { line, column } }) =>
    ok(
      column >= 1 && column <= text.split(/\r\n?|\n/)[line - 1].length + 1,
      `Line ${line}, column ${column}`,
    );
  let file;
  try {
    file = parsePuzzle(text);
  } catch (error) {
    if (!(error instanceof DiagnosticError)) throw error;
    assertLocation(error.diagnostic);
    return "rejected";
  }
  assertRoundTrip(file);
  const invalidCases = file.cases.filter(isInvalidCase);
  for (const { diagnostic } of invalidCases) assertLocation(diagnostic);
  if (invalidCases.length > 0) return file.cases.length === caseCount ? "invalid" : "renumbered";
  equal(file.cases.length, caseCount);
  return "valid";
}
