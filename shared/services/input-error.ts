import { type Diagnostic, DiagnosticError, type ErrorCode } from "../core/diagnostic.ts";
import type { Catalog } from "../messages/catalog.ts";
import { formatMessage } from "../messages/message.ts";
import type { Mismatch, SourceLocation } from "../messages/parameters.ts";

/** An error that the user can correct. Its message is one formatted sentence. */
export class InputError extends Error {
  override readonly name = "InputError";
  declare readonly case?: number;
  declare readonly line?: number;
  declare readonly column?: number;
  declare readonly found?: string;
  declare readonly expected?: string;

  constructor(
    readonly code: ErrorCode,
    message: string,
    details?: Partial<SourceLocation & Mismatch>,
  ) {
    super(message);
    Object.assign(this, details);
  }
}

export function formatDiagnostic(
  { code, message, location }: Diagnostic,
  messages: Catalog["input"],
): InputError {
  const formatted = formatMessage(messages, message);
  if (typeof formatted === "string") return new InputError(code, formatted, location);
  const details = { ...(location ?? { line: 1, column: 1 }), ...formatted };
  const template = code === "no-line-breaks" ? messages.syntaxErrorWithoutLineBreaks : messages.syntaxError;
  return new InputError(code, template(details), details);
}

/** For an application's error handler: a `DiagnosticError` becomes an `InputError`, and any other is unchanged. */
export function formatError(error: unknown, messages: Catalog["input"]): unknown {
  return error instanceof DiagnosticError ? formatDiagnostic(error.diagnostic, messages) : error;
}
