import type { IntegerField } from "../../messages/parameters.ts";
import { classifyBoilerplate } from "../../text/boilerplate.ts";
import { type ContestSyntax, parseContestCases, peekFirstLines } from "../../text/contest.ts";
import { countCells, GridReader } from "../../text/grid-reader.ts";
import { countLeadingIntegers, readIntegers, startsWithPositiveInteger } from "../../text/numbers.ts";
import type { Source } from "../../text/source.ts";
import { FormatConfidence, MAX_DETECTION_LENGTH, type Parser } from "../interfaces.ts";
import { ALPHABET, MAX_CELL_COUNT } from "./format.ts";
import type { Maze } from "./types.ts";

const GRID_READER = new GridReader(ALPHABET);
const SIZE_FIELDS: readonly IntegerField[] = [
  { name: "rowCount", minimum: 1, maximum: MAX_CELL_COUNT },
  { name: "columnCount", minimum: 1, maximum: MAX_CELL_COUNT },
];
const ROW_PATTERN = /^[#.sbt\s]+$/i;
const MIN_AMBIGUOUS_ROW_LENGTH = 6;

type MazeSize = { rows: number; columns: number };

export const boxesSyntax: ContestSyntax<Maze, MazeSize> = {
  answerPattern: /^(Maze #\d+|Impossible\.|[nsew]+)$/i,
  readHeader: readSize,
  countBodyLines: ({ rows }) => rows,
  readBody: readMaze,
};

export const boxesParser: Parser<Maze> = {
  scoreFormat(source) {
    const [first, second] = peekFirstLines(source);
    const hasRow = ROW_PATTERN.test(second);
    const hasSize = countLeadingIntegers(first) === 2;
    // A Sokoban level can have a size line too, and starts with the same row of walls.
    if (hasSize && hasRow && !source.text.slice(0, MAX_DETECTION_LENGTH).includes("@"))
      return FormatConfidence.certain;
    const hasMistypedSize = hasRow && /^\s*\d/.test(first);
    const startsWithRow = /^\s*[#.sbt]\s*([#.sbt]|$)/i.test(first);
    if (!hasSize && !hasMistypedSize && !startsWithRow) return FormatConfidence.none;
    const markerCount = [/s/i, /t/i].filter((marker) => hasMarker(source, marker)).length;
    return markerCount >= (hasSize ? 1 : 2) ? FormatConfidence.high : FormatConfidence.low;
  },
  parseCases: (source) => parseContestCases(source, boxesSyntax),
};

/** Whether `marker` occurs in a row near the start of the text. A row that starts with a wall may have one typo. */
function hasMarker(source: Source, marker: RegExp): boolean {
  const lines = source.text.slice(0, MAX_DETECTION_LENGTH).split("\n");
  const countTypos = (line: string): number => line.replace(/[#.sbt\s]+/gi, "").length;
  return lines.some((line) => marker.test(line) && countTypos(line) <= Number(/^\s*#/.test(line)));
}

function readSize(source: Source, isFileStart: boolean): MazeSize {
  const start = { lineIndex: source.cursor, offset: 0 };
  const firstLine = startsWithPositiveInteger(source) ? "" : source.getLine(source.cursor);
  if (firstLine && !isFileStart && ROW_PATTERN.test(firstLine)) source.failAt(start, { id: "extraMazeRow" });
  const isBareGrid = isFileStart && /^\s*[#.sbt]/i.test(firstLine);
  const [rows, columns] = isBareGrid ? measureBareGrid(source) : readIntegers(source, SIZE_FIELDS);
  if (rows * columns > MAX_CELL_COUNT) {
    source.failAt(start, { id: "mazeTooLarge", rows, columns, maxCellCount: MAX_CELL_COUNT }, "too-large");
  }
  return { rows, columns };
}

function readMaze(source: Source, { rows, columns }: MazeSize): Maze {
  const { cells, markerCells } = GRID_READER.readGrid(source, rows, columns);
  return { rows, columns, walls: cells, player: markerCells[0], box: markerCells[1], target: markerCells[2] };
}

/** A grid without a size line ends at the next line of integers, heading or code fence. Leaves the cursor unchanged. */
function measureBareGrid(source: Source): [rows: number, columns: number] {
  const lineIndex = source.cursor;
  const columns = countCells(source.getLine(lineIndex));
  let rows = 0;
  for (let line = source.readLine(); line !== undefined; line = source.readLine()) {
    if (!ROW_PATTERN.test(line) && (countLeadingIntegers(line) > 0 || classifyBoilerplate(line))) break;
    rows++;
  }
  source.cursor = lineIndex;
  if (source.options.mayHaveLostLineBreaks && source.lineCount === 1 && canBeJoinedRows(columns)) {
    source.failAt({ lineIndex, offset: 0 }, { id: "ambiguousMazeRow", cellCount: columns }, "no-line-breaks");
  }
  return [rows, columns];
}

function canBeJoinedRows(cellCount: number): boolean {
  for (let rows = 2; rows * rows <= cellCount; rows++) {
    if (cellCount % rows === 0) return cellCount >= MIN_AMBIGUOUS_ROW_LENGTH;
  }
  return false;
}
