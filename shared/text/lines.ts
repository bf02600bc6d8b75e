import { normalizeCharacters, normalizeLineBreaks, removeByteOrderMark } from "./normalization.ts";

const JOIN_BATCH_SIZE = 1024;
const TYPICAL_LINE_LENGTH = 16;

/** Concatenates `parts` in batches, so that a million short strings are never in memory together. */
export function joinStrings(parts: Iterable<string>): string {
  let text = "";
  let batch: string[] = [];
  for (const part of parts) {
    if (batch.push(part) < JOIN_BATCH_SIZE) continue;
    text += batch.join("");
    batch = [];
  }
  return text + batch.join("");
}

/** Random access to the lines of a text. It stores offsets, since a string for each line takes ten times the memory. */
export class LineIndex {
  readonly lineCount: number;
  /** The offset of each line, and of one past the last. */
  private readonly lineStarts: Int32Array;

  /** Every line break in `text` is `\n`. */
  constructor(readonly text: string) {
    let lineStarts = new Int32Array(2 + Math.floor(text.length / TYPICAL_LINE_LENGTH));
    let lineCount = 1;
    for (let end = text.indexOf("\n"); end >= 0; end = text.indexOf("\n", end + 1)) {
      lineStarts[lineCount++] = end + 1;
      if (lineCount < lineStarts.length) continue;
      const grown = new Int32Array(Math.min(2 * lineCount, text.length + 2));
      grown.set(lineStarts);
      lineStarts = grown;
    }
    lineStarts[lineCount] = text.length + 1;
    this.lineCount = lineCount;
    this.lineStarts = lineStarts;
  }

  /** The offset of a line in `text`. At `lineCount`, it is one past the end. */
  getLineStart(lineIndex: number): number {
    return this.lineStarts[lineIndex];
  }

  /** Returns the empty string if `lineIndex` is out of range. */
  getLine(lineIndex: number): string {
    if (lineIndex < 0 || lineIndex >= this.lineCount) return "";
    return this.text.slice(this.lineStarts[lineIndex], this.lineStarts[lineIndex + 1] - 1);
  }
}

/** A line of a text that is not normalized, as an editor shows it. */
export function getOriginalLine(text: string, lineIndex: number): string {
  return removeByteOrderMark(new LineIndex(normalizeLineBreaks(text)).getLine(lineIndex));
}

/**
 * Maps an offset in `transform(originalLine)` to an editor's column, from 1: NFKC makes three characters of `…`,
 * which is one column.
 */
export function getOriginalColumn(
  originalLine: string,
  offset: number,
  transform: (text: string) => string = normalizeCharacters,
): number {
  const lengths = new Map<string, number>();
  let column = 1;
  let transformedLength = 0;
  for (const character of removeByteOrderMark(originalLine)) {
    const length = lengths.get(character) ?? transform(character).length;
    lengths.set(character, length);
    transformedLength += length;
    if (transformedLength > offset) break;
    column++;
  }
  return column;
}
