import type { Budget } from "../core/budget.ts";
import { type Diagnostic, DiagnosticError, type ErrorCode } from "../core/diagnostic.ts";
import type { InputLimits } from "../core/limits.ts";
import type { InputMessage } from "../messages/catalog.ts";
import type { SourceLocation } from "../messages/parameters.ts";
import { getOriginalColumn, LineIndex } from "./lines.ts";
import { encodePlainText, normalizeCharacters, normalizeLineBreaks } from "./normalization.ts";

export interface SourceOptions {
  limits?: InputLimits;
  /** Is charged the work of parsing, which `limits` bounds; parsing does not stop when it is exhausted. */
  budget?: Budget;
  /** A Sokoban alphabet: wall, floor, goal, box, box on goal, player, player on goal. */
  symbols?: string;
  /** Whether each case keeps the text around it in `annotations`: its author, notes and stored solutions. */
  shouldKeepAnnotations?: boolean;
  /**
   * Whether the text has the content type of `curl -d`, which removes a file's line breaks. Unless it is false, an
   * error in a text of one line suggests that cause.
   */
  mayHaveLostLineBreaks?: boolean;
}

/** A position in the normalized text, counted from 0. */
interface SourcePosition {
  lineIndex: number;
  offset: number;
}

/** Where a section starts in its whole text. */
export interface SourceOrigin {
  /** The number of lines before it. */
  readonly lineOffset: number;
  /** The number of cases before it. */
  readonly caseOffset: number;
  /** What the format must know about the text outside the section, as plain data. Absent for a whole text. */
  readonly context?: unknown;
}

const TEXT_START: SourceOrigin = { lineOffset: 0, caseOffset: 0 };
const SPACE = 32;
const NON_ASCII_CODE = 128;
const MIN_JOINED_FILE_LENGTH = 8;
const MAX_SCAN_LENGTH = 1000;
const WORK_PER_CHARACTER = 10;
const WORK_PER_LINE = 100;

/** A text as normalized lines, with a cursor, and errors that are located in the original text. */
export class Source {
  /** The index of the first unread line. */
  cursor = 0;
  /** The case being parsed, from 1. */
  caseNumber: number;
  /** Whether a line was requested after the last one, so that more text could change what was parsed. */
  hasReachedEnd = false;
  readonly lineCount: number;
  /** The normalized text. */
  readonly text: string;
  /** The text with only its line breaks normalized. */
  readonly originalText: string;
  /** A byte for each offset of `text`, which is faster to scan. Every character above ASCII is `NON_ASCII_CODE`. */
  readonly charCodes: Uint8Array;
  private readonly lines: LineIndex;
  private originalLines?: LineIndex;

  constructor(
    text: string,
    readonly options: SourceOptions = {},
    readonly origin: SourceOrigin = TEXT_START,
  ) {
    this.caseNumber = origin.caseOffset;
    this.originalText = normalizeLineBreaks(text);
    const plainBytes = encodePlainText(this.originalText);
    this.text = plainBytes ? this.originalText : normalizeCharacters(this.originalText);
    this.charCodes = plainBytes ?? getCharCodes(this.text);
    this.lines = new LineIndex(this.text);
    this.lineCount = this.lines.lineCount;
    options.budget?.consumeWork(text.length * WORK_PER_CHARACTER + this.lineCount * WORK_PER_LINE);
  }

  getLine(lineIndex: number): string {
    return this.lines.getLine(lineIndex);
  }

  /** The offset of a line in `text`. It ends 1 before the start of the next. */
  getLineStart(lineIndex: number): number {
    return this.lines.getLineStart(lineIndex);
  }

  getOriginalLine(lineIndex: number): string {
    return this.getOriginalLines().getLine(lineIndex);
  }

  /** The original lines from index `start` up to, but not including, `end`. */
  sliceOriginalText(start: number, end: number): string {
    const lines = this.getOriginalLines();
    return this.originalText.slice(lines.getLineStart(start), lines.getLineStart(end));
  }

  /** Advances the cursor to the next line that is not blank. Returns false if there is none. */
  skipBlankLines(): boolean {
    for (; this.cursor < this.lineCount; this.cursor++) {
      const start = this.getLineStart(this.cursor);
      const charCode = start < this.charCodes.length ? this.charCodes[start] : SPACE;
      if ((charCode > SPACE && charCode < NON_ASCII_CODE) || this.getLine(this.cursor).trim() !== "")
        return true;
    }
    this.hasReachedEnd = true;
    return false;
  }

  /** Advances the cursor past `lineCount` lines that are not blank, or to the end. */
  skipLines(lineCount: number): void {
    for (let count = 0; count < lineCount && this.skipBlankLines(); count++) this.cursor++;
  }

  /** Advances the cursor to the next line that is not blank, and returns that line. */
  peekLine(): string | undefined {
    return this.skipBlankLines() ? this.getLine(this.cursor) : undefined;
  }

  readLine(): string | undefined {
    const line = this.peekLine();
    this.cursor++;
    return line;
  }

  /** Increments `caseNumber`, and fails at the case's first line if it exceeds the limit. */
  startCase(lineIndex: number): void {
    const maxCaseCount = this.options.limits?.maxCaseCount ?? Infinity;
    if (++this.caseNumber > maxCaseCount)
      this.failAt({ lineIndex, offset: 0 }, { id: "tooManyCases", maxCaseCount }, "too-large");
  }

  /** Fails at `offset` in the line that was read last. */
  failInLine(offset: number, message: InputMessage): never {
    this.failAt({ lineIndex: this.cursor - 1, offset }, message);
  }

  failAtEnd(message: InputMessage): never {
    let lineIndex = this.lineCount - 1;
    while (lineIndex > 0 && this.getLine(lineIndex).trim() === "") lineIndex--;
    this.failAt({ lineIndex, offset: this.getLine(lineIndex).length }, message);
  }

  failAt({ lineIndex, offset }: SourcePosition, message: InputMessage, code?: ErrorCode): never {
    const column = getOriginalColumn(this.getOriginalLine(lineIndex), offset);
    throw new DiagnosticError(this.createDiagnostic({ line: lineIndex + 1, column }, message, code));
  }

  /** An error in the current case, at a line and column of `originalText`. */
  createDiagnostic(
    { line, column }: SourceLocation,
    message: InputMessage,
    code: ErrorCode = "bad-text",
  ): Diagnostic {
    return {
      code: this.hasJoinedLines() ? "no-line-breaks" : code,
      message,
      location: { case: this.caseNumber || undefined, line: this.origin.lineOffset + line, column },
    };
  }

  private getOriginalLines(): LineIndex {
    this.originalLines ??= this.originalText === this.text ? this.lines : new LineIndex(this.originalText);
    return this.originalLines;
  }

  /** Whether the text is one line that is neither run-length rows, XML, nor a size line. */
  private hasJoinedLines(): boolean {
    const { text, lineCount, options, origin } = this;
    if (origin.lineOffset + lineCount > 1 || options.mayHaveLostLineBreaks === false) return false;
    return text.length >= MIN_JOINED_FILE_LENGTH && !/[|<]|^\d+( \d+)?$/.test(text.slice(0, MAX_SCAN_LENGTH));
  }
}

function getCharCodes(text: string): Uint8Array {
  const charCodes = new Uint8Array(text.length);
  for (let offset = 0; offset < text.length; offset++)
    charCodes[offset] = Math.min(text.charCodeAt(offset), NON_ASCII_CODE);
  return charCodes;
}
