import type { InputMessage } from "../messages/catalog.ts";
import type { SourceLocation } from "../messages/parameters.ts";

export type ErrorCode = "bad-text" | "no-line-breaks" | "too-large" | "bad-link" | "bad-option";

/** An error that the user can correct, as plain data. The boundary formats it: see `services/input-error.ts`. */
export interface Diagnostic {
  code: ErrorCode;
  message: InputMessage;
  location?: SourceLocation;
}

export class DiagnosticError extends Error {
  override readonly name = "DiagnosticError";

  constructor(readonly diagnostic: Diagnostic) {
    super(diagnostic.message.id);
  }
}

/** A case that cannot be parsed or exceeds a limit, in a file with a valid case. It keeps its number. */
export interface InvalidCase {
  readonly diagnostic: Diagnostic;
  /** The case's rows in the standard alphabet, each with its line break. */
  readonly text: string;
  readonly title?: string;
}

export function isInvalidCase(puzzleCase: unknown): puzzleCase is InvalidCase {
  return typeof puzzleCase === "object" && puzzleCase !== null && "diagnostic" in puzzleCase;
}
