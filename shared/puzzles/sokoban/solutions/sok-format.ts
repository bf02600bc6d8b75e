/**
 * Writes `.sok` files. A record is a board, its `Title:` field, its notes and its solutions, and ends with an empty
 * line. No record affects how another is read, so any sequence of records is a collection.
 */
import { isInvalidCase } from "../../../core/diagnostic.ts";
import { peekFirstLines } from "../../../text/contest.ts";
import { Source } from "../../../text/source.ts";
import type { SolutionFormat } from "../../interfaces.ts";
import { serializeLevel } from "../format.ts";
import { translateAmpersandAlphabet } from "../text/alphabet.ts";
import { parseCollection } from "../text/collection.ts";
import { decodeRows, type Row } from "../text/level-parser.ts";
import { escapeLine, escapeNotes, terminateNotes } from "./escape-notes.ts";
import { type AnnotatedLevel, readLevelNotes } from "./level-notes.ts";
import { ROUTE_PATTERN } from "./move-lines.ts";
import type { NoteLine } from "./note-lines.ts";
import { listStoredSolutions, locateMove } from "./stored-solutions.ts";

/** YASC wraps moves at 70 columns. */
const MOVES_PER_LINE = /.{1,70}/g;
/** A text that starts with such a line may be detected as XML or as another kind of puzzle. */
const FOREIGN_START = /^\s*([<\d]|[#.sbt]\s*([#.sbt]|$))/i;

export const sokFormat: SolutionFormat<AnnotatedLevel> = {
  routePattern: ROUTE_PATTERN,
  listStoredSolutions,
  locateMove,

  formatHeader(firstLevel) {
    const header = escapeNotes(trimNotes(readLevelNotes(firstLevel).header), true);
    if (header.length === 0) return "";
    const text = joinLines([...terminateNotes(header), ""]);
    return FOREIGN_START.test(peekFirstLines(new Source(text))[0]) ? `::\n${text}` : text;
  },

  formatRecord(level, route) {
    const { heading, notes } = readLevelNotes(level);
    const { board, decoration } = formatBoard(level);
    const headingLines = heading.map(({ text }) => text);
    // Once it is escaped, a heading would be read as a note of the previous level.
    const isHeadingSafe = escapeNotes(headingLines).every((line, index) => line === headingLines[index]);
    const lines = [...escapeNotes(trimNotes(isHeadingSafe ? notes : [...heading, ...notes])), ...decoration];
    // Directly below a board, a note could be its caption or one of its rows.
    if (lines.length > 0 && (level.title === undefined || notes[0]?.text === "")) lines.unshift("");
    if (route) lines.push("", "Solution", ...(route.match(MOVES_PER_LINE) ?? []));
    return joinLines(isHeadingSafe ? headingLines : []) + board + joinLines([...terminateNotes(lines), ""]);
  },
};

/**
 * The board and its title: the original rows in plain symbols, provided that they read back as `level`. Otherwise it is
 * the canonical text, and `decoration` has the original rows as comments.
 */
function formatBoard(level: AnnotatedLevel): { board: string; decoration: string[] } {
  const canonicalText = serializeLevel(level);
  if (!level.annotations || isInvalidCase(level)) return { board: canonicalText, decoration: [] };
  const rows: Row[] = [];
  decodeRows(translateAmpersandAlphabet(level.annotations.rows), rows);
  const indent = Math.min(...rows.map(({ symbols }) => (symbols ? symbols.search(/\S/) : Infinity)));
  const lines = rows.map(({ symbols }) => symbols.slice(indent) || "-");
  const board = joinLines(level.title === undefined ? lines : [...lines, `Title: ${level.title}`]);
  if (board === canonicalText) return { board, decoration: [] };
  const parsed: AnnotatedLevel[] = [...parseCollection(new Source(board, { shouldKeepAnnotations: true }))];
  const isSameLevel =
    parsed[0]?.annotations?.rows.length === lines.length && serializeLevel(parsed[0]) === canonicalText;
  return isSameLevel
    ? { board, decoration: [] }
    : { board: canonicalText, decoration: lines.map(escapeLine) };
}

/** The text of `notes` without the empty lines at either end. */
function trimNotes(notes: readonly NoteLine[]): string[] {
  const lines = notes.map(({ text }) => text);
  return lines.slice(Math.max(0, lines.findIndex(Boolean)), lines.findLastIndex(Boolean) + 1);
}

function joinLines(lines: readonly string[]): string {
  return lines.map((line) => `${line}\n`).join("");
}
