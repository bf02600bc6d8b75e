import { formatInteger, formatQuote } from "../formatting.ts";
import type { Coordinates, IntegerField, Marker, Mismatch, SourceLocation } from "../parameters.ts";
import { formatCell, formatCount } from "./phrases.ts";

const FIELD_NAMES: Record<IntegerField["name"], string> = {
  rowCount: "the number of rows",
  columnCount: "the number of columns",
  boardSize: "the size of the board",
  startRow: "the start's row",
  startColumn: "the start's column",
  personCount: "the number of people",
  pointX: "a point's x",
  pointY: "a point's y",
  climbSpeed: "a person's climbing speed",
  walkSpeed: "a person's walking speed",
  personStart: "a person's start",
};
const MARKER_NAMES: Record<Marker["name"], string> = {
  player: "walker",
  box: "box",
  target: "target",
  exit: "exit",
};
const END_OF_TEXT = "the end of the text";

function toMismatch(found: string, expected: string): Mismatch {
  return { found, expected };
}

function formatRange({ minimum, maximum }: { minimum: number; maximum: number }): string {
  return `an integer from ${formatInteger(minimum)} to ${formatInteger(maximum)}`;
}

function formatField(field: IntegerField): string {
  return `${FIELD_NAMES[field.name]}, ${formatRange(field)}`;
}

/** Errors in a text, a link or an option. A syntax error is a `Mismatch`, which the first two messages wrap. */
export const INPUT_MESSAGES = {
  syntaxError: ({ case: caseNumber, line, column, found, expected }: SourceLocation & Mismatch) =>
    `${caseNumber ? `Case ${caseNumber}, line` : "Line"} ${line}, column ${column}: found ${found}, expected ${expected}.`,
  syntaxErrorWithoutLineBreaks: ({ column, found, expected }: SourceLocation & Mismatch) =>
    `The text has no line breaks, and curl -d removes them, so send a file with --data-binary (line 1, column ${column}: found ${found}, expected ${expected}).`,

  // Any format
  blankInput: () => "Paste a puzzle first.",
  noPuzzle: ({ text }: { text?: string }) =>
    toMismatch(
      text ? formatQuote(text) : END_OF_TEXT,
      text
        ? "a puzzle, which starts with a line of numbers or a grid; for Sokoban in another alphabet, set the symbols option"
        : "a puzzle, which starts with a line of numbers or a grid",
    ),
  noCases: () => toMismatch(END_OF_TEXT, "at least one case"),
  tooManyCases: ({ maxCaseCount }: { maxCaseCount: number }) =>
    toMismatch("one case too many", `at most ${formatInteger(maxCaseCount)} in one request`),

  // Contest formats
  missingIntegerLine: ({ field }: { field: IntegerField }) => toMismatch(END_OF_TEXT, formatField(field)),
  missingInteger: ({ field }: { field: IntegerField }) =>
    toMismatch("the end of the line", formatField(field)),
  invalidInteger: ({ text, field }: { text: string; field: IntegerField }) =>
    toMismatch(formatQuote(text), formatField(field)),
  textAfterIntegers: ({ text, field }: { text: string; field: IntegerField }) =>
    toMismatch(formatQuote(text), `the line to end after ${FIELD_NAMES[field.name]}`),
  missingRow: ({ row, rowCount }: { row: number; rowCount: number }) =>
    toMismatch(END_OF_TEXT, `row ${row} of ${rowCount}`),
  wrongRowLength: ({ cellCount, columnCount }: { cellCount: number; columnCount: number }) =>
    toMismatch(`a row of ${formatCount(cellCount, "cell")}`, formatCount(columnCount, "cell")),
  integersInGrid: ({ text }: { text: string }) =>
    toMismatch(`the numbers ${formatQuote(text)}`, "another row of the grid"),
  unknownSymbol: ({ symbol, symbols }: { symbol: string; symbols: readonly string[] }) =>
    toMismatch(
      symbol === "\ufffd" ? "a byte that is not UTF-8" : formatQuote(symbol),
      `one of ${symbols.join(" ")}`,
    ),
  missingMarker: ({ name, letter }: Marker) =>
    toMismatch(`a grid with no ${MARKER_NAMES[name]}`, `one ${letter} in it`),
  duplicateMarker: ({ name, letter }: Marker) =>
    toMismatch(`a second ${MARKER_NAMES[name]}`, `only one ${letter} in a grid`),

  // Pushing Boxes
  extraMazeRow: () => toMismatch("another row", "a size line, since the last maze has all its rows"),
  mazeTooLarge: ({ rows, columns, maxCellCount }: { rows: number; columns: number; maxCellCount: number }) =>
    toMismatch(
      `a maze of ${formatInteger(rows)} × ${formatInteger(columns)}`,
      `at most ${formatInteger(maxCellCount)} cells`,
    ),
  ambiguousMazeRow: ({ cellCount }: { cellCount: number }) =>
    toMismatch(
      `one row of ${formatInteger(cellCount)} cells that could be several`,
      "a size line or a line break",
    ),

  // The Warehouse
  startRowOffBoard: ({ text, size }: { text: string; size: number }) =>
    toMismatch(formatQuote(text), `a row of the board, from 1 to ${size}`),
  startColumnOffBoard: ({ text, size }: { text: string; size: number }) =>
    toMismatch(formatQuote(text), `a column of the board, from 1 to ${size}`),
  startOnFloor: (cell: Coordinates) =>
    toMismatch(`a start on the floor at ${formatCell(cell)}`, "a start on a crate"),

  // Mysterious Mountain
  xNotIncreasing: ({ text, previousX }: { text: string; previousX: number }) =>
    toMismatch(formatQuote(text), `an x that rises above the ${previousX} before it`),
  endPointAboveGround: ({ text, isFirst }: { text: string; isFirst: boolean }) =>
    toMismatch(formatQuote(text), `y = 0, since the ${isFirst ? "first" : "last"} point is on the ground`),

  // Sokoban
  noPlayer: () => toMismatch("a level with no player", "one @ or + in it"),
  secondPlayer: () => toMismatch("a second player", "only one @ or + in a level"),
  gapInWalls: () => toMismatch("a gap where the player can walk off the board", "walls all round"),
  tooManyBoxes: ({ boxCount, maxBoxCount }: { boxCount: number; maxBoxCount: number }) =>
    toMismatch(`a level with ${formatCount(boxCount, "box")}`, `at most ${formatInteger(maxBoxCount)}`),
  unequalBoxesAndGoals: ({ boxCount, goalCount }: { boxCount: number; goalCount: number }) =>
    toMismatch(
      `a level with ${formatCount(boxCount, "box")} and ${formatCount(goalCount, "goal")}`,
      "as many boxes as goals",
    ),
  unknownBoardSymbol: ({ symbol }: { symbol: string }) =>
    toMismatch(
      formatQuote(symbol),
      "one of # @ + $ * . or a space; for another alphabet, set the symbols option",
    ),
  symbolNotInAlphabet: ({ symbol, symbols }: { symbol: string; symbols: string }) =>
    toMismatch(formatQuote(symbol), `one of the symbols ${formatQuote(symbols)}`),
  boardTooLarge: ({ maxSide }: { maxSide: number }) =>
    toMismatch("a board that is too large", `at most ${maxSide} × ${maxSide} cells`),
  tooManyBoardCells: ({ maxCellCount }: { maxCellCount: number }) =>
    toMismatch("one board too many", `at most ${formatInteger(maxCellCount)} cells in one request`),
  levelWithoutRows: () => toMismatch("a level with no rows", "an <L> element for each row"),
  malformedXml: () => toMismatch("malformed XML", "a well-formed .slc file"),
  rowOutsideLevel: () => toMismatch("a row outside a level", "a <Level> element around it"),
  xmlTooDeep: () => toMismatch("XML that is nested too deeply", "a well-formed .slc file"),
  malformedSolutions: ({ text }: { text: string }) =>
    toMismatch(formatQuote(text), "routes, JSON lines or a .sok file"),

  // Links and options
  unknownLinkFormat: () => "This link is not in a format that this version of Legwork knows.",
  corruptLink: () => "This link is damaged or cut short; copy the whole of it again.",
  linkTooLarge: ({ maxBytes }: { maxBytes: number }) =>
    `This link unpacks to more than the limit of ${formatInteger(maxBytes)} bytes.`,
  unknownCharset: ({ charset }: { charset: string }) =>
    `The character encoding ${formatQuote(charset)} is not supported; use UTF-8.`,
  invalidSymbols: ({ symbols }: { symbols: string }) =>
    `The option symbols cannot be ${formatQuote(symbols)}; give seven different characters for wall, floor, goal, box, box on goal, player and player on goal, as in "# .$*@+".`,
  symbolsForOtherKind: ({ kind }: { kind: string }) => `The option symbols is for sokoban, not for ${kind}.`,
  unknownKind: ({ kind, kinds }: { kind: string; kinds: readonly string[] }) =>
    `There is no kind ${formatQuote(kind)}; choose from ${kinds.join(", ")}.`,
  unknownStyle: ({ style, kind, styles }: { style: string; kind: string; styles: readonly string[] }) =>
    `There is no style ${formatQuote(style)} for ${kind}; choose from ${styles.join(", ")}.`,
  optionOutOfRange: (range: { option: string; kind?: string; minimum: number; maximum: number }) =>
    `The ${range.option}${range.kind ? ` for ${range.kind}` : ""} must be ${formatRange(range)}.`,
  objectiveForOtherKind: ({ kind }: { kind: string }) =>
    `The option objective is for Sokoban, not for ${kind}.`,
  solutionsForOtherKind: ({ kind }: { kind: string }) => `A .sok file is for Sokoban, not for ${kind}.`,
  optimizeForOtherKind: ({ kind }: { kind: string }) =>
    `Only Sokoban routes can be optimized; every answer for ${kind} is optimal already.`,
  noSelectedCase: ({ caseCount }: { caseCount: number }) =>
    `The option cases selects no case; the last one is case ${caseCount}.`,
  unknownOption: ({ option, options }: { option: string; options: readonly string[] }) =>
    `There is no option ${formatQuote(option)}; choose from ${options.join(", ")}.`,
  invalidOptionValue: ({ option, value }: { option: string; value: string }) =>
    `The option ${option} cannot be ${formatQuote(value)}.`,
};
