/** Assigns the notes between the boards of a collection to levels as titles, by the rules of the `.sok` format. */
import { classifyBoilerplate } from "../../../text/boilerplate.ts";
import { INVALID_LEVEL_MARKER } from "../format.ts";
import type { CollectionLines, LineRange } from "./blocks.ts";
import type { LevelRange } from "./level-finder.ts";
import { removeQuotePrefix, TITLE_FIELD } from "./line-types.ts";

/** The layout is inferred from this many levels, which bounds the lookahead of a stream. */
export const LAYOUT_LEVEL_COUNT = 10_000;
const MAX_TITLE_LENGTH = 200;
/** Bounds the work for a line: a title's characters take up to two code units, and whitespace may separate them. */
const MAX_LINE_LENGTH = 10 * MAX_TITLE_LENGTH;
const TEXT = /[\p{L}\p{N}\p{Extended_Pictographic}?]/u;
const FIELD = /^[\s;]*\p{L}[\p{L} ._/-]{0,40}:/u;
/** Has a key of one word, a usual key or a numeric value, unlike the title `Part One: The Cellar`. */
const METADATA_FIELD =
  /^[\s;]*[^\s:]+\s*:|:\s*(\d|$)|\b(author|by|collection|comment|date|level|mail|name|site|solution|time)\b[^:]*:/i;
const SAVED_GAME_HEADING = /^[\s;]*((best )?solution|save ?game|saved game|snapshot)s?($|[/:(]| [\d(])/i;
const LEVEL_NUMBER = /^;\s*\d+$/;
const MOVES = /^[\d(]*[lurd][lurd\d()]*$/i;
/** A comment, an answer, or the source code that opens an array of rows. */
const NON_TITLE = /^(::|\/\/|Impossible\.|Undecided\.|Invalid\.)|[[{]$/;
// Joiners are kept, since they shape emoji and Persian words.
const INVISIBLE_CHARACTER = /[\u200b\u200e\u200f\u2060\ufeff]/g;

/** A line of the notes, with the number of empty lines between it and the previous and next boards. */
interface Note {
  lineIndex: number;
  /** The first line of its paragraph, unless that touches the previous board. */
  paragraphStart: number;
  gapBefore: number;
  gapAfter: number;
}

/** The possible titles in the notes between two boards. */
export interface Notes {
  firstField?: Note;
  lastField?: Note;
  /** A paragraph of one line directly below the previous board. */
  caption?: Note;
  /** Whether `caption` starts with a semicolon, which makes it a title in any layout. */
  isCaptionMarked?: boolean;
  /** The last paragraph, if it has one line apart from fields, or else its level number. */
  heading?: Note;
}

/** Where a collection puts its titles. */
export interface TitleLayout {
  hasCaptions: boolean;
  /** Whether `Title:` fields precede their boards. */
  areFieldsAbove: boolean;
  /** Whether the field and the heading above the first board are that level's, and not the collection's. */
  ownsHeaderField: boolean;
  ownsHeaderHeading: boolean;
}

export interface TitledRange extends LevelRange {
  /** As it is written, or the empty string. */
  title: string;
  titleIndex?: number;
  /** The level's first line, with the title and the fields above its board. */
  headingStart: number;
}

/** Element `i` is above `ranges[i]`, and the last is below the last level. `firstIndex` is 0 or the end of a board. */
export function readAllNotes(lines: CollectionLines, ranges: readonly LineRange[], firstIndex = 0): Notes[] {
  return [...ranges, undefined].map((range, index) =>
    readNotes(lines, {
      start: index > 0 ? ranges[index - 1].end : firstIndex,
      end: range?.start ?? lines.source.lineCount,
    }),
  );
}

/**
 * A `Title:` field follows its board, and one in the header is the collection's, unless the gaps show that the fields
 * of this file precede their boards. `allNotes` starts with the header.
 */
export function inferLayout(allNotes: readonly Notes[]): TitleLayout {
  const notes = allNotes.slice(0, LAYOUT_LEVEL_COUNT + 1);
  const isWholeFile = notes.length === allNotes.length;
  const hasCaptions = notes.at(-1)?.caption !== undefined && notes.length > 2 && !notes[0].heading;
  const header = notes[0].lastField;
  const between = notes.slice(1, -1).flatMap(({ firstField }) => firstField ?? []);
  const hasFieldAboveEach = header && between.length === notes.length - 2;
  const isTieAbove = header?.gapAfter === 0 || (hasFieldAboveEach && between.length > 1);
  const [second, third] = notes.slice(1, 3).map((entry) => resolveCaption(entry, hasCaptions));
  return {
    hasCaptions,
    areFieldsAbove:
      !(isWholeFile && notes.at(-1)?.firstField) &&
      between.every(
        ({ gapBefore, gapAfter }) => gapAfter < gapBefore || (gapAfter === gapBefore && isTieAbove),
      ),
    ownsHeaderField: header !== undefined && header.gapAfter <= (between[0]?.gapAfter ?? 0),
    // Where the other levels have only captions, the text above the first is the collection's name.
    ownsHeaderHeading: !(second?.caption && !second.heading && third?.caption),
  };
}

/** `notes` is from `readAllNotes`, and `hasHeader` tells whether `ranges` starts with the collection's first level. */
export function assignTitles(
  { source }: CollectionLines,
  ranges: readonly LevelRange[],
  notes: readonly Notes[],
  layout: TitleLayout,
  hasHeader = true,
): TitledRange[] {
  return ranges.map(({ start, end, isMarked, result }, index) => {
    const above = resolveCaption(notes[index], layout.hasCaptions);
    const below = resolveCaption(notes[index + 1], layout.hasCaptions);
    const isFirst = hasHeader && index === 0;
    const heading = isFirst && !layout.ownsHeaderHeading ? undefined : above.heading;
    const fieldAbove = isFirst ? (layout.ownsHeaderField ? above.lastField : undefined) : above.firstField;
    const field = layout.areFieldsAbove ? fieldAbove : below.firstField;
    const titleIndex = (field ?? heading ?? below.caption)?.lineIndex;
    const line = removeQuotePrefix(source.getOriginalLine(titleIndex ?? -1));
    const title = line.replace(field ? /^[^:：]*[:：]/ : /^[\s\u200b]*[;；]+/, "");
    const headingStart = Math.min(start, heading?.lineIndex ?? start, field?.paragraphStart ?? start);
    return { start, end, isMarked, result, title, titleIndex, headingStart };
  });
}

export function addTitle<Case extends object>(level: Case, text: string): Case {
  const line = text
    .trimStart()
    .slice(0, MAX_LINE_LENGTH)
    .replace(INVISIBLE_CHARACTER, "")
    .replace(/[\s\p{Cc}\p{Cs}]+/gu, " ")
    .trim();
  const title = line.length > MAX_TITLE_LENGTH ? [...line].slice(0, MAX_TITLE_LENGTH).join("").trim() : line;
  return title ? { ...level, title } : level;
}

/** A line below one board and above the next is a caption or a heading, never both. */
function resolveCaption(notes: Notes, hasCaptions: boolean): Notes {
  if (!notes.caption) return notes;
  if (!hasCaptions && !notes.isCaptionMarked) return { ...notes, caption: undefined };
  return notes.caption === notes.heading ? { ...notes, heading: undefined } : notes;
}

export function readNotes({ source, isInComment }: CollectionLines, { start, end }: LineRange): Notes {
  const notes: Notes = {};
  let emptyCount = 0;
  let paragraphLength = 0;
  let previousLine = "";
  let isHeadingMoves = false;
  let isNumbered = false;
  for (let lineIndex = start; lineIndex < end; lineIndex++) {
    const fullLine = source.getLine(lineIndex);
    const line = fullLine && removeQuotePrefix(fullLine).trim().slice(0, MAX_LINE_LENGTH);
    if (line === "") emptyCount++;
    // A ruler or a bare semicolon ends a paragraph, as an empty line does.
    if (line === "" || !TEXT.test(line) || isPastedHeading(line)) {
      paragraphLength = 0;
      continue;
    }
    if (line === INVALID_LEVEL_MARKER) continue;
    const touchesBoard = start > 0 && lineIndex - paragraphLength === start;
    const paragraphStart = touchesBoard ? lineIndex : lineIndex - paragraphLength;
    const note = { lineIndex, paragraphStart, gapBefore: emptyCount, gapAfter: 0 };
    const isField = FIELD.test(line);
    if (isField && !isInComment[lineIndex] && TITLE_FIELD.test(line) && /:./.test(line)) {
      notes.firstField ??= note;
      notes.lastField = note;
    }
    const isNumber = LEVEL_NUMBER.test(line);
    const isTitle =
      (paragraphLength === 0 || isNumber) && !isInComment[lineIndex] && canBeTitle(line, previousLine);
    // Fields may follow a title in its paragraph, and any text may follow a level's number.
    if (paragraphLength === 0 || isNumber || !(isField || isNumbered)) {
      notes.heading = isTitle ? note : undefined;
      isNumbered = isNumber;
    }
    if (isTitle) isHeadingMoves = start > 0 && MOVES.test(line) && /[LURD]$/.test(line);
    if (isTitle && lineIndex === start && start > 0 && !isHeadingMoves) notes.caption = note;
    else if (paragraphLength > 0 && emptyCount === 0 && !isField) notes.caption = undefined;
    paragraphLength++;
    previousLine = line;
  }
  for (const note of [notes.firstField, notes.lastField, notes.caption, notes.heading])
    if (note) note.gapAfter = emptyCount - note.gapBefore;
  // Moves that end with a push are a solution of the previous level, unless they are nearer to the next.
  const { heading, caption } = notes;
  if (heading && isHeadingMoves && (heading.gapAfter > 0 || heading.gapBefore === 0))
    notes.heading = undefined;
  if (caption?.gapAfter === 0 && end < source.lineCount) notes.caption = undefined;
  if (notes.caption) notes.isCaptionMarked = /^[\s>]*;/.test(source.getLine(start));
  return notes;
}

/** A heading such as `Sample Input`, which is not a part of the collection. `Test Input 2` is a title. */
function isPastedHeading(line: string): boolean {
  return !/^test.*\d$/i.test(line) && classifyBoilerplate(line) !== undefined;
}

function canBeTitle(line: string, previousLine: string): boolean {
  if (FIELD.test(line) && METADATA_FIELD.test(line)) return false;
  if (NON_TITLE.test(line) || SAVED_GAME_HEADING.test(line)) return false;
  return !(MOVES.test(line) && SAVED_GAME_HEADING.test(previousLine));
}
