/** Decides which lines of a collection look like rows of a board, mistyped ones included. Each test is linear. */
import type { Source } from "../../../text/source.ts";
import { NON_BOARD_SYMBOL } from "./alphabet.ts";

export const TITLE_FIELD = /^[\s;>]*title\s*:/i;

/** In ascending order of evidence for a board. */
export const LineType = {
  empty: 0,
  note: 1,
  /** Board symbols without a wall: an empty row, or a ruler. */
  filler: 2,
  /** A mistyped row of walls, or a heading such as `## 2`. */
  ambiguousRow: 3,
  wallRow: 4,
  goalRow: 5,
  boxRow: 6,
  playerRow: 7,
} as const;

/** A wall and no symbol that needs decoding. Most lines are such rows, so each step tests for one first. */
export const PLAIN_ROW = /^[ @+$*.]*#[ #@+$*.]*$/;
const QUOTE_PREFIX = /^[ >]*>/;
const STRING_LITERAL = /^([\s[{(]*["'])([^"'\\]*)(?:\\n)?["'][\s,;+\])}]*$/;
const COMMENT = /^\s*(;|::|\/\/)/;
const NUMBER_TITLE = /^\s*#(?=.*\d)[^#|@+$*]*$/;
/** Three letters without a repetition, or a character of a script that has no short symbols. */
const WORD = /(\p{L})(?!\1)(\p{L})(?!\2)\p{L}|\p{Lo}{2}/u;
const WALLED_ROW = /^\s*#.*#$/;
const SYMBOL_RUN = /[-_ #@+$*.\d()|]{3,}/g;

export function removeQuotePrefix(line: string): string {
  return line.replace(QUOTE_PREFIX, "");
}

/** `line` without e-mail quoting, the punctuation of source code and a trailing comment, and where that starts. */
export function extractRow(line: string): { text: string; offset: number } {
  if (PLAIN_ROW.test(line)) return { text: line.trimEnd(), offset: 0 };
  const unquoted = removeQuotePrefix(line);
  const offset = line.length - unquoted.length;
  const literal = STRING_LITERAL.exec(unquoted);
  if (literal) return { text: literal[2].trimEnd(), offset: offset + literal[1].length };
  let text = unquoted.trimEnd();
  const commentStart = text.indexOf(";");
  if (commentStart > 0 && !COMMENT.test(text)) {
    // A semicolon that the rest of a row follows is a typo.
    const isTypo = /[#*|]$/.test(text) && !NON_BOARD_SYMBOL.test(text.slice(commentStart + 1));
    if (!isTypo) text = text.slice(0, commentStart).trimEnd();
  }
  return { text: text.endsWith(",") ? text.slice(0, -1).trimEnd() : text, offset };
}

/** Returns the `LineType` of `line`, which has the neighbors `previous` and `next`. */
export function classifyLine(line: string, previous: string, next: string): number {
  if (PLAIN_ROW.test(line)) return classifyPieces(line, false);
  if (!/[-_#@+$*.]/.test(line)) return /[^\s>]/.test(line) ? LineType.note : LineType.empty;
  // The title of the canonical text can be anything.
  if (TITLE_FIELD.test(line) && (previous.includes("#") || !line.includes("|"))) return LineType.note;
  const { text } = extractRow(line);
  const isComment = COMMENT.test(text);
  const type = isComment ? LineType.note : classifyRow(text);
  if (type !== LineType.note || !/[@+]/.test(line) || line.startsWith("::")) return type;
  // A player's row is recognized within other text if it has adjacent rows, on its own line or around it.
  const isBetweenRows = [previous, next].every(
    (neighbor) => neighbor.includes("#") && !COMMENT.test(removeQuotePrefix(neighbor)),
  );
  for (const [run] of line.matchAll(SYMBOL_RUN)) {
    const hasAdjacentRows = isBetweenRows || /#\)?\|.*#\)?\|/.test(run);
    if (hasAdjacentRows && /[@+]/.test(run) && /\$|#.*#/.test(run)) return LineType.playerRow;
  }
  return type;
}

/** Whether a line looks like a Sokoban row, in any alphabet, and unlike a row of a Pushing Boxes maze. */
export function hasDistinctiveRow(source: Source): boolean {
  for (let lineIndex = 0; lineIndex < source.lineCount; lineIndex++) {
    const line = source.getLine(lineIndex);
    const hasPiece = /[@+$*&pP]/.test(line);
    if (!hasPiece && !(WALLED_ROW.test(line.trimEnd()) && /[^\s#.sbt]/i.test(line))) continue;
    const type = classifyLine(line, source.getLine(lineIndex - 1), source.getLine(lineIndex + 1));
    if (type >= LineType.ambiguousRow) return true;
  }
  return false;
}

function classifyRow(text: string): number {
  const unknownOffset = text.search(NON_BOARD_SYMBOL);
  if (!text.includes("#")) {
    if (unknownOffset >= 0 || (/[\dpPbBX&]/.test(text) && !text.includes("|"))) return LineType.note;
    const hasPlayer = /^\s*\*[^@+]*[@+]/.test(text) || (text.includes("@") && text.includes("$"));
    return hasPlayer ? LineType.playerRow : LineType.filler;
  }
  if (NUMBER_TITLE.test(text)) return LineType.note;
  if (unknownOffset < 0) return classifyPieces(text, /\d\)?$/.test(text));
  if (!NON_BOARD_SYMBOL.test(text.slice(unknownOffset + 1)))
    return /[#@$*.].*[#@$*.]/.test(text) ? classifyPieces(text, true) : LineType.note;
  // With several unknown symbols, it is a row in another alphabet, or a row with text after it.
  if (WALLED_ROW.test(text)) {
    const isBanner = /^\s*#+ /.test(text) && text.includes(" #", unknownOffset) && WORD.test(text);
    if (!isBanner) return /[@+&$*]/.test(text) ? classifyPieces(text, true) : LineType.ambiguousRow;
  }
  const prefix = text.slice(0, text.lastIndexOf("#", unknownOffset) + 1);
  return /^\s*#.*[@+$*.]/.test(prefix) ? classifyPieces(prefix, true) : LineType.note;
}

function classifyPieces(text: string, isMistyped: boolean): number {
  if (/[@+&pP]/.test(text)) return LineType.playerRow;
  if (/[$*bB]/.test(text)) return LineType.boxRow;
  if (isMistyped) return LineType.ambiguousRow;
  return text.includes(".") ? LineType.goalRow : LineType.wallRow;
}
