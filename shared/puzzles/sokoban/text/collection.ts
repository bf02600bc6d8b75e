/** Parses an XSB or `.sok` collection: finds the lines and the title of each level, then builds its case. */
import type { InvalidCase } from "../../../core/diagnostic.ts";
import type { Source } from "../../../text/source.ts";
import type { Level } from "../types.ts";
import type { TextAnnotations } from "./annotations.ts";
import { CollectionLines } from "./blocks.ts";
import { MAX_SIDE } from "./board.ts";
import { LevelFinder, type LevelRange } from "./level-finder.ts";
import { addTitle, assignTitles, inferLayout, readAllNotes, type TitledRange } from "./titles.ts";

/** The levels of a text. It is the `context` of a section, whose cutter has found them already. */
export interface CollectionOutline {
  ranges: TitledRange[];
  /** The lines that these levels own, with their notes and any header. */
  start: number;
  end: number;
}

export function* parseCollection(source: Source): Iterable<Level | InvalidCase> {
  const lines = new CollectionLines(source);
  const { ranges, start, end } =
    (source.origin.context as CollectionOutline | undefined) ?? findOutline(lines);
  for (const [index, range] of ranges.entries()) {
    source.caseNumber = source.origin.caseOffset + index + 1;
    const level = addTitle(createCase(lines, range), range.title);
    const ownStart = index > 0 ? range.headingStart : start;
    const ownEnd = ranges[index + 1]?.headingStart ?? end;
    const annotations =
      source.options.shouldKeepAnnotations && copyAnnotations(lines, range, ownStart, ownEnd);
    yield annotations ? Object.assign(level, { annotations }) : level;
  }
}

function findOutline(lines: CollectionLines): CollectionOutline {
  const ranges = new LevelFinder(lines).findLevels();
  const notes = readAllNotes(lines, ranges);
  return {
    ranges: assignTitles(lines, ranges, notes, inferLayout(notes)),
    start: 0,
    end: lines.source.lineCount,
  };
}

function createCase(lines: CollectionLines, range: LevelRange): Level | InvalidCase {
  const { start, isMarked, result = lines.parseLevel(range, isMarked) } = range;
  if (result.ok) return result.value;
  const lineIndex = lines.getRowIndexes(range, isMarked)[result.error.row] ?? start - 1;
  const location = lines.getLocation(
    lineIndex,
    lines.getRow(lineIndex, isMarked).offset + result.error.column,
  );
  const [symbol] = [...lines.source.getOriginalLine(lineIndex).slice(0, 4 * MAX_SIDE)].slice(
    location.column - 1,
  );
  return lines.levelParser.createInvalidCase(lines.readRows(range, isMarked), result.error, location, symbol);
}

function copyAnnotations(
  lines: CollectionLines,
  range: TitledRange,
  ownStart: number,
  ownEnd: number,
): TextAnnotations {
  const { source } = lines;
  return {
    line: source.origin.lineOffset + ownStart + 1,
    lines: Array.from({ length: ownEnd - ownStart }, (_, index) => source.getOriginalLine(ownStart + index)),
    headingStart: range.headingStart - ownStart,
    start: range.start - ownStart,
    end: range.end - ownStart,
    titleIndex: range.titleIndex === undefined ? undefined : range.titleIndex - ownStart,
    rows: [...lines.readRows(range, range.isMarked)],
  };
}
