/** Interprets the editor's text. It is validated by the form's parser, so the editor accepts what the form does. */
import { EDITOR_MESSAGES } from "#messages/editor.ts";
import { INPUT_MESSAGES } from "#messages/input.ts";
import { isInvalidCase } from "../../shared/core/diagnostic.ts";
import type { Kind } from "../../shared/puzzles/definitions.ts";
import { formatDiagnostic } from "../../shared/services/input-error.ts";
import type { FormattedDiagnostic } from "../../shared/ui/components/diagnostic-alert.tsx";
import { getEditor } from "../../shared/ui/puzzles/editors.ts";
import { tryParsePuzzle } from "../components/text-input.ts";
import { getCaseText } from "../storage/keys.ts";

export interface Draft {
  /** The case to draw and paint on. Undefined if the text has no readable board. */
  board?: unknown;
  /** Present if the text is a complete, valid case. */
  parsedCase?: unknown;
  error?: FormattedDiagnostic;
  missingPieces: string[];
}

/** `paintedBoard` is the board that `text` was serialized from, if any. */
export function parseDraft(kind: Kind, text: string, paintedBoard?: unknown): Draft {
  const editor = getEditor(kind);
  const { parsedCase, error } = parseCase(kind, text);
  const board = paintedBoard ?? chooseBoard(kind, text, parsedCase);
  const missingPieces = board ? (editor.listMissingPieces?.(board) ?? []) : [];
  return { board, parsedCase: missingPieces.length === 0 ? parsedCase : undefined, error, missingPieces };
}

export function isSameCase(kind: Kind, parsedCase: unknown, savedCase: unknown): boolean {
  return !isInvalidCase(savedCase) && getCaseText(kind, parsedCase) === getCaseText(kind, savedCase);
}

function parseCase(kind: Kind, text: string): Pick<Draft, "parsedCase" | "error"> {
  const { file, diagnostic } = tryParsePuzzle(text, { kind });
  if (file?.cases.length === 1) return { parsedCase: file.cases[0] };
  if (!diagnostic) return { error: { message: EDITOR_MESSAGES.severalCases } };
  // The parser numbers the cases of `text`, not those of the open file.
  const location = diagnostic.location && { ...diagnostic.location, case: undefined };
  return { error: formatDiagnostic({ ...diagnostic, location }, INPUT_MESSAGES) };
}

/** The parser crops unreachable rooms, so the editor's own reading is preferred if it is the same puzzle. */
function chooseBoard(kind: Kind, text: string, parsedCase: unknown): unknown {
  if (parsedCase && getCaseText(kind, parsedCase) === text) return parsedCase;
  const board = getEditor(kind).parseDraft?.(text);
  if (!board || !parsedCase) return board ?? parsedCase;
  const reparsedCase = parseCase(kind, getCaseText(kind, board)).parsedCase;
  return reparsedCase && isSameCase(kind, reparsedCase, parsedCase) ? board : parsedCase;
}
