import { fstatSync } from "node:fs";
import { styleText } from "node:util";
import { isInvalidCase } from "../shared/core/diagnostic.ts";
import { escapeControlCharacters } from "../shared/messages/formatting.ts";
import { sliceToWidth } from "../shared/messages/text-width.ts";
import { formatDiagnostic } from "../shared/services/input-error.ts";
import type { PuzzleFile } from "../shared/services/puzzle-file.ts";
import { EXIT_CODES } from "./exit-codes.ts";
import { getMessages } from "./messages.ts";

const REDRAW_INTERVAL_MS = 100;
const STDERR_DESCRIPTOR = 2;
const CLEAR_LINE = "\r\x1b[K";

/** Styles `text` if standard error supports color. One style only: given an array, Node 20 ignores `stream`. */
export function styleForStderr(style: "red" | "green" | "bold", text: string): string {
  return styleText(style, text, { stream: process.stderr });
}

/** Asks the descriptor first, since creating `process.stderr` on a pipe takes milliseconds. */
export function isStderrTerminal(): boolean {
  return fstatSync(STDERR_DESCRIPTOR).isCharacterDevice() && process.stderr.isTTY === true;
}

/** Escapes every control character but the line break, since a message may quote a user's text or file name. */
export function escapeLines(text: string): string {
  return text.split("\n").map(escapeControlCharacters).join("\n");
}

export function printError(message: string): void {
  console.error(styleForStderr("red", getMessages().command.errorLabel) + escapeLines(message));
}

/** Prints the error of each invalid case, and sets the exit code if there is one. */
export function reportInvalidCases({ cases }: PuzzleFile): void {
  for (const { diagnostic } of cases.filter(isInvalidCase)) {
    printError(formatDiagnostic(diagnostic, getMessages().input).message);
    process.exitCode = EXIT_CODES.badInput;
  }
}

/** A line of standard error that is redrawn on a terminal with cursor control, first after `REDRAW_INTERVAL_MS`. */
export class ProgressLine {
  private lastDrawMs = Date.now();
  private isVisible = false;

  update(formatText: () => string): void {
    if (Date.now() - this.lastDrawMs < REDRAW_INTERVAL_MS) return;
    this.lastDrawMs = Date.now();
    if (!isStderrTerminal() || process.env.TERM === "dumb") return;
    process.stderr.write(CLEAR_LINE + sliceToWidth(formatText(), (process.stderr.columns || 80) - 1));
    this.isVisible = true;
  }

  clear(): void {
    if (this.isVisible) process.stderr.write(CLEAR_LINE);
    this.isVisible = false;
  }
}
