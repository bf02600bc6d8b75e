import { classifyBoilerplate } from "../text/boilerplate.ts";
import { normalizeCharacters } from "../text/normalization.ts";

/** Bounds the index's memory. The last indexed line extends to the end of the text. */
const MAX_LINE_COUNT = 4_000_000;
const [TAB, LINE_FEED, CARRIAGE_RETURN, SPACE] = [9, 10, 13, 32];
/** Full-width ASCII, non-ASCII spaces and invisible characters. Normalization lengthens none of them. */
const EDITOR_ARTIFACTS = /[\uff01-\uff5e\xa0\u2000-\u200f\u202f\u205f\u2060\u3000\ufeff\cZ]{1,64}/g;
/** A replacement with a callback holds all its matches in memory, so it runs on one block at a time. */
const BLOCK = /.{1,65536}/gs;

/**
 * The non-empty lines of a program's output, without trailing spaces, as offsets into the text: 12 bytes a line.
 * Unless `isStrict`, it removes what editors and web pages add, as for puzzle input, except for pasted headings.
 */
export class OutputLines {
  count = 0;
  private readonly text: string;
  /** For each line: its start offset, its end offset and its number. */
  private readonly index: Int32Array;

  constructor(output: string, isStrict: boolean) {
    const text = isStrict
      ? output
      : output.replace(BLOCK, (block) => block.replace(EDITOR_ARTIFACTS, (run) => normalizeCharacters(run)));
    this.text = text;
    this.index = new Int32Array(3 * Math.min((text.length + 1) >> 1, MAX_LINE_COUNT));
    let [start, end, lineNumber] = [0, 0, 1];
    for (let offset = 0; offset <= text.length; offset++) {
      const code = offset < text.length ? text.charCodeAt(offset) : LINE_FEED;
      const isLoneReturn = code === CARRIAGE_RETURN && text.charCodeAt(offset + 1) !== LINE_FEED;
      if (code === LINE_FEED || (isLoneReturn && !isStrict)) {
        if (end > start && (isStrict || !isCodeFence(text, start, end))) this.addLine(start, end, lineNumber);
        start = offset + 1;
        lineNumber++;
      } else if (code !== SPACE && code !== TAB && code !== CARRIAGE_RETURN) {
        end = offset + 1;
      }
    }
  }

  /** With its indentation. */
  getRawText(lineIndex: number): string {
    return this.text.slice(this.index[3 * lineIndex], this.index[3 * lineIndex + 1]);
  }

  /** Without its indentation. `trimStart` would also remove a byte-order mark and non-ASCII spaces. */
  getText(lineIndex: number): string {
    return this.getRawText(lineIndex).replace(/^[ \t]+/, "");
  }

  /** From 1, as an editor shows it. */
  getLineNumber(lineIndex: number): number {
    return this.index[3 * lineIndex + 2];
  }

  followsEmptyLine(lineIndex: number): boolean {
    return lineIndex > 0 && this.getLineNumber(lineIndex) > this.getLineNumber(lineIndex - 1) + 1;
  }

  private addLine(start: number, end: number, lineNumber: number): void {
    if (this.count < MAX_LINE_COUNT) {
      this.index[3 * this.count] = start;
      this.index[3 * this.count + 2] = lineNumber;
      this.count++;
    }
    this.index[3 * this.count - 2] = end;
  }
}

function isCodeFence(text: string, start: number, end: number): boolean {
  return "`~".includes(text[start]) && classifyBoilerplate(text.slice(start, end)) === "code-fence";
}
