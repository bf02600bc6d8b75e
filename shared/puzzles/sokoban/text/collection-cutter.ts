/**
 * Cuts an XSB or `.sok` collection before an anchor: a level that is a block by itself, and that no further text can
 * change. `LevelFinder` has no pending block there, so the levels before it are final, and the next search starts at
 * it. The next source starts at the last row of the previous board, since the notes below that row title the anchor.
 */
import type { SectionCut, SectionCutter } from "../../../text/sections.ts";
import type { Source } from "../../../text/source.ts";
import { type Block, CollectionLines, MIN_ROW_COUNT } from "./blocks.ts";
import type { CollectionOutline } from "./collection.ts";
import { LevelFinder, type LevelRange } from "./level-finder.ts";
import { LineType } from "./line-types.ts";
import {
  assignTitles,
  inferLayout,
  LAYOUT_LEVEL_COUNT,
  type Notes,
  readAllNotes,
  type TitleLayout,
} from "./titles.ts";

const WALL_ROW = /^#+$/;
const WALLED_ROW = /^#[#@+$*. _-]*#$/;

export class CollectionCutter implements SectionCutter {
  /** The line of the next source at which the search starts. It is 0 only before the first cut. */
  private anchorIndex = 0;
  /** The notes above each level that has been cut, until `layout` is known. */
  private earlierNotes: Notes[] = [];
  private layout?: TitleLayout;

  cutSection(source: Source, isLast: boolean): SectionCut | undefined {
    const isFirst = this.anchorIndex === 0;
    const lines = new CollectionLines(source);
    const ranges = new LevelFinder(lines, (block) => isFramedBoard(lines, block)).findLevels(
      this.anchorIndex,
    );
    const caseCount = isLast
      ? ranges.length
      : ranges.findLastIndex((_, index) => isAnchor(lines, ranges, index));
    if (caseCount < 0) return undefined;
    const notes = readAllNotes(lines, ranges, isFirst ? 0 : 1);
    const layout = this.layout ?? this.selectLayout(notes.slice(0, caseCount + 1), isLast);
    if (!layout) return undefined;

    const titledRanges = assignTitles(lines, ranges, notes, layout, isFirst);
    const context: CollectionOutline = {
      ranges: titledRanges.slice(0, caseCount).map((range) => ({ ...range, result: undefined })),
      start: isFirst ? 0 : titledRanges[0].headingStart,
      end: titledRanges[caseCount]?.headingStart ?? source.lineCount,
    };
    if (isLast) return { caseCount, endLineIndex: context.end, context };
    const nextLineIndex = ranges[caseCount - 1].end - 1;
    const { start, isMarked } = ranges[caseCount].block as Block;
    this.anchorIndex = (isMarked ? start - 1 : start) - nextLineIndex;
    return { caseCount, endLineIndex: context.end, nextLineIndex, context };
  }

  /** A layout that gives these levels their final titles, or undefined if those depend on further text. */
  private selectLayout(newNotes: readonly Notes[], isLast: boolean): TitleLayout | undefined {
    const notes = this.earlierNotes.concat(newNotes);
    if (isLast || notes.length > LAYOUT_LEVEL_COUNT + 1) {
      this.layout = inferLayout(notes);
      return this.layout;
    }
    if (dependsOnLayout(notes)) return undefined;
    this.earlierNotes = notes.slice(0, -1);
    return inferLayout([...notes, {}]);
  }
}

/** Whether `notes`, from the header on, give different titles in the layouts that further text could establish. */
function dependsOnLayout(notes: readonly Notes[]): boolean {
  const hasFieldBelow = notes
    .slice(1)
    .some(({ firstField: field }) => field && field.gapAfter > field.gapBefore);
  return (
    (!hasFieldBelow && notes.some(({ firstField }) => firstField)) ||
    (!notes[0].heading && notes.some(({ caption, isCaptionMarked }) => caption && !isCaptionMarked)) ||
    (notes.length < 3 && notes[1].caption !== undefined)
  );
}

function isAnchor(lines: CollectionLines, ranges: readonly LevelRange[], index: number): boolean {
  const { block } = ranges[index];
  if (!block || index === 0) return false;
  const { types, isInComment, openCommentStart } = lines;
  // The source ends with an empty line, and the type of the line before that can depend on further text.
  const lastIndex = types.length - 2;
  const isClosed = block.end < lastIndex || (block.end === lastIndex && types[lastIndex] === LineType.empty);
  const mayBeInComment = openCommentStart >= 0 && openCommentStart < block.end;
  return isClosed && !mayBeInComment && !isInComment[ranges[index - 1].end] && !isInComment[block.start];
}

/** Whether `block` has a player in a rectangle of walls, so that it is one level, valid or not. */
function isFramedBoard({ source, isInComment }: CollectionLines, { start, end, type }: Block): boolean {
  if (type !== LineType.playerRow || end - start < MIN_ROW_COUNT) return false;
  if (isInComment[start] || source.options.symbols !== undefined) return false;
  const topRow = source.getLine(start);
  if (!WALL_ROW.test(topRow) || source.getLine(end - 1) !== topRow) return false;
  for (let index = start + 1; index < end - 1; index++) {
    const row = source.getLine(index);
    if (row.length !== topRow.length || !WALLED_ROW.test(row)) return false;
  }
  return true;
}
