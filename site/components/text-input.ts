/** Parsing, error marking and file loading for the page's `<textarea>` elements. */
import { COMMON_MESSAGES } from "#messages/common.ts";
import { INPUT_MESSAGES } from "#messages/input.ts";
import { type Diagnostic, DiagnosticError } from "../../shared/core/diagnostic.ts";
import { formatDiagnostic } from "../../shared/services/input-error.ts";
import { type ParseOptions, parsePuzzle } from "../../shared/services/parse.ts";
import type { PuzzleFile } from "../../shared/services/puzzle-file.ts";
import { decodeText } from "../../shared/text/decoding.ts";

export const TEXTAREA_ATTRIBUTES = { wrap: "off", spellcheck: false, autocapitalize: "off" } as const;

export type ParseResult = { file?: PuzzleFile; diagnostic?: Diagnostic };

/** An empty `options.kind` is detected. */
export function tryParsePuzzle(text: string, options: ParseOptions): ParseResult {
  try {
    return { file: parsePuzzle(text, { ...options, mayHaveLostLineBreaks: false }) };
  } catch (error) {
    if (error instanceof DiagnosticError) return { diagnostic: error.diagnostic };
    throw error;
  }
}

/** Sets the line that the style sheet highlights; undefined clears it. */
export function markErrorLine(textarea: HTMLTextAreaElement, line?: number): void {
  textarea.ariaInvalid = line ? "true" : null;
  textarea.style.setProperty("--error-line", String(line ?? -1));
}

/** Moves the caret to `line` and `column`, both counted from 1, and scrolls it into view. */
export function moveCaret(textarea: HTMLTextAreaElement, line = 1, column = 1): void {
  const lines = textarea.value.split("\n", line);
  // Columns count code points, and offsets count UTF-16 code units.
  const linePrefix = [...(lines[line - 1] ?? "")].slice(0, column - 1).join("");
  const offset = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, linePrefix.length);
  // Taking the focus is what scrolls a long line sideways to the caret.
  textarea.blur();
  textarea.setSelectionRange(offset, offset);
  textarea.focus();
  const lineHeight = Number.parseFloat(getComputedStyle(textarea).lineHeight);
  textarea.scrollTop = line * lineHeight - textarea.clientHeight / 2;
}

/** Decodes by the byte-order mark or the XML declaration, else as UTF-8. Rejects with a message for the user. */
export async function readFileText(file: File): Promise<string> {
  try {
    return decodeText(new Uint8Array(await file.arrayBuffer()));
  } catch (error) {
    throw error instanceof DiagnosticError
      ? formatDiagnostic(error.diagnostic, INPUT_MESSAGES)
      : new Error(COMMON_MESSAGES.unreadableFile);
  }
}

export function addDropListener(target: HTMLElement, onDrop: (file: File) => void): void {
  const handleDrag = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    target.classList.toggle("drag-over", event.type === "dragover");
    if (event.type === "drop") onDrop(event.dataTransfer.files[0]);
  };
  for (const type of ["dragover", "dragleave", "drop"] as const) target.addEventListener(type, handleDrag);
}
