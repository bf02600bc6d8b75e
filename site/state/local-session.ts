/** Apart from `session.ts` because a portable link needs DEFLATE, which the first load omits. */
import { DiagnosticError } from "../../shared/core/diagnostic.ts";
import { getInitialOutcome, type Outcome, UNDECIDED } from "../../shared/core/outcome.ts";
import type { Kind } from "../../shared/puzzles/definitions.ts";
import { createPortableLink, serializePuzzle } from "../../shared/services/link.ts";
import { parsePuzzle } from "../../shared/services/parse.ts";
import type { PuzzleFile } from "../../shared/services/puzzle-file.ts";
import { hasValidCase, type PuzzleSession } from "./session.ts";

export function createLocalSession(file: PuzzleFile, shouldStore: boolean, known?: Outcome[]): PuzzleSession {
  const outcomes = known ?? file.cases.map(getInitialOutcome);
  const link = hasValidCase(file) ? createPortableLink(location.origin, serializePuzzle(file)) : undefined;
  return { file, shouldStore, outcomes, link };
}

/** If `text` does not parse, returns a file whose only case is invalid. */
export function parseFileOrDraft(text: string, kind: Kind): PuzzleFile {
  try {
    return parsePuzzle(text, { kind });
  } catch (error) {
    if (error instanceof DiagnosticError) return { kind, cases: [{ diagnostic: error.diagnostic, text }] };
    throw error;
  }
}

/** Returns a new session in which the case at `caseIndex` is `puzzleCase`, and is undecided. */
export function replaceCase(session: PuzzleSession, caseIndex: number, puzzleCase: unknown): PuzzleSession {
  const { file, shouldStore, outcomes, submission, original = session } = session;
  const editedFile = { ...file, cases: file.cases.with(caseIndex, puzzleCase) };
  return {
    ...createLocalSession(editedFile, shouldStore, outcomes.with(caseIndex, UNDECIDED)),
    submission,
    original,
  };
}
