/** Groups the lines of a collection into blocks: runs of consecutive rows. */
import type { SourceLocation } from "../../../messages/parameters.ts";
import { getOriginalColumn } from "../../../text/lines.ts";
import type { Source } from "../../../text/source.ts";
import { INVALID_LEVEL_MARKER } from "../format.ts";
import { createTranslator, type Translator } from "./alphabet.ts";
import { type BoardResult, MAX_SIDE } from "./board.ts";
import { LevelParser } from "./level-parser.ts";
import { classifyLine, extractRow, LineType, TITLE_FIELD } from "./line-types.ts";

/** The lines from index `start` up to, but not including, `end`. */
export interface LineRange {
  start: number;
  end: number;
}

export interface Block extends LineRange {
  /** The maximum `LineType` of its lines. */
  type: number;
  /** A lower bound for a board in run-length form. */
  rowCount: number;
  /** The empty lines since the previous block: 0 if only one note separates them, and `Infinity` for other text. */
  gap: number;
  /** Whether it follows `INVALID_LEVEL_MARKER`. */
  isMarked?: boolean;
}

/** The rows of the smallest board. */
export const MIN_ROW_COUNT = 3;
/** A `Comment-End:` closes a `Comment:` within this many lines, which bounds the lookahead of a stream. */
const MAX_COMMENT_LINE_COUNT = 10_000;
export const COMMENT_DELIMITER = /^[\s;>]*comment([-_ ]?end)?\s*:/i;
const WORK_PER_LINE = 400;

/** The lines of a collection, in the standard alphabet and classified. */
export class CollectionLines {
  /** The `LineType` of each line. */
  readonly types: Uint8Array;
  /** Nonzero for the lines from `Comment:` to `Comment-End:`. */
  readonly isInComment: Uint8Array;
  /** The index of a `Comment:` line that further text could close, or else -1. */
  readonly openCommentStart: number;
  readonly levelParser: LevelParser;
  private readonly translate?: Translator;

  constructor(readonly source: Source) {
    this.translate = createTranslator(source.options.symbols);
    this.levelParser = new LevelParser(source);
    this.types = new Uint8Array(source.lineCount);
    this.isInComment = new Uint8Array(source.lineCount);
    let [previous, line, commentStart] = ["", this.getLine(0), -1];
    for (let index = 0; index < source.lineCount; index++) {
      const next = this.getLine(index + 1);
      if (line !== "") {
        this.types[index] = classifyLine(line, previous, next);
        source.options.budget?.consumeWork(WORK_PER_LINE);
      }
      if (index - commentStart > MAX_COMMENT_LINE_COUNT) commentStart = -1;
      const delimiter = this.types[index] === LineType.note && COMMENT_DELIMITER.exec(source.getLine(index));
      if (delimiter) {
        if (delimiter[1] && commentStart >= 0) this.isInComment.fill(1, commentStart, index + 1);
        commentStart = delimiter[1] ? -1 : index;
      }
      previous = line;
      line = next;
    }
    this.openCommentStart = commentStart;
  }

  parseLevel(range: LineRange, isMarked = false): BoardResult {
    const rows = this.getRowIndexes(range, isMarked).map((index) => this.getRow(index, isMarked).text);
    return this.levelParser.parseLevel(rows, range.start);
  }

  /** The indexes of the lines in a range that are not empty, up to one more than a board can have. */
  getRowIndexes({ start, end }: LineRange, isMarked = false): number[] {
    const indexes: number[] = [];
    for (let index = start; index < end && indexes.length <= MAX_SIDE; index++)
      if (isMarked || this.types[index] !== LineType.empty) indexes.push(index);
    return indexes;
  }

  *readRows({ start, end }: LineRange, isMarked = false): Iterable<string> {
    for (let index = start; index < end; index++)
      if (isMarked || this.types[index] !== LineType.empty) yield this.getRow(index, isMarked).text;
  }

  /** A row of a marked level is verbatim, since it was extracted before it was serialized. */
  getRow(lineIndex: number, isMarked = false): { text: string; offset: number } {
    const line = this.getLine(lineIndex);
    return isMarked ? { text: line.trimEnd(), offset: 0 } : extractRow(line);
  }

  /** Where `offset` of a line is in the original text. */
  getLocation(lineIndex: number, offset: number): SourceLocation {
    const column = getOriginalColumn(this.source.getOriginalLine(lineIndex), offset, this.translate);
    return { line: lineIndex + 1, column };
  }

  *findBlocks(startIndex: number): Iterable<Block> {
    const { types, source } = this;
    let [emptyCount, noteCount] = [0, Infinity];
    for (let index = startIndex; index < types.length; ) {
      if (types[index] === LineType.empty) {
        emptyCount++;
        index++;
      } else if (types[index] === LineType.note && source.getLine(index).trimEnd() !== INVALID_LEVEL_MARKER) {
        noteCount++;
        index++;
      } else {
        const gap = noteCount === 0 || (noteCount === 1 && emptyCount === 0) ? emptyCount : Infinity;
        const block =
          types[index] === LineType.note ? this.readMarkedBlock(index + 1) : this.readBlock(index, gap);
        index = block.end;
        if (block.type === LineType.filler) continue;
        emptyCount = noteCount = 0;
        yield block;
      }
    }
  }

  private getLine(lineIndex: number): string {
    return this.translate?.(this.source.getOriginalLine(lineIndex)) ?? this.source.getLine(lineIndex);
  }

  /** A block also ends between two one-line boards, and at a ruler between two players. */
  private readBlock(start: number, gap: number): Block {
    const block = { start, end: start, type: 0, rowCount: 0, gap };
    let beforeRuler: Block | undefined;
    let followsOneLineBoard = false;
    for (; this.types[block.end] >= LineType.filler; block.end++) {
      const type = this.types[block.end];
      const line = this.translate ? "" : this.source.getLine(block.end);
      const hasSeveralRows = /\|./.test(line);
      if (hasSeveralRows && followsOneLineBoard) return block;
      followsOneLineBoard = hasSeveralRows && !line.endsWith("|");
      if (block.type === LineType.playerRow) {
        if (type === LineType.playerRow && (beforeRuler || hasSeveralRows)) return beforeRuler ?? block;
        if (type === LineType.filler) beforeRuler = { ...block };
      }
      block.type = Math.max(block.type, type);
      block.rowCount += hasSeveralRows ? MIN_ROW_COUNT : 1;
    }
    return block;
  }

  private readMarkedBlock(start: number): Block {
    let end = start;
    for (; this.source.getLine(end).trim() !== "" && !TITLE_FIELD.test(this.source.getLine(end)); end++)
      this.types[end] = LineType.wallRow;
    return { start, end, type: LineType.playerRow, rowCount: end - start, gap: Infinity, isMarked: true };
  }
}
