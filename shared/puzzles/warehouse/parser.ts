import type { IntegerField } from "../../messages/parameters.ts";
import { type ContestSyntax, parseContestCases, peekFirstLines } from "../../text/contest.ts";
import { GridReader } from "../../text/grid-reader.ts";
import { countLeadingIntegers, failAtToken, getToken, readIntegers } from "../../text/numbers.ts";
import type { Source } from "../../text/source.ts";
import { FormatConfidence, type Parser } from "../interfaces.ts";
import { ALPHABET, MAX_SIZE } from "./format.ts";
import type { Warehouse } from "./types.ts";

const GRID_READER = new GridReader(ALPHABET);
const HEADER_FIELDS: readonly IntegerField[] = [
  { name: "boardSize", minimum: 1, maximum: MAX_SIZE },
  { name: "startRow", minimum: 1, maximum: MAX_SIZE },
  { name: "startColumn", minimum: 1, maximum: MAX_SIZE },
];
const ROW_PATTERN = /^[.\de\s]+$/i;

export const warehouseSyntax: ContestSyntax<Warehouse, number[]> = {
  answerPattern: /^(\d+|Impossible\.)$/i,
  readHeader: (source) => readIntegers(source, HEADER_FIELDS),
  countBodyLines: ([size]) => size,
  readBody: readWarehouse,
};

export const warehouseParser: Parser<Warehouse> = {
  scoreFormat(source) {
    const [header, row] = peekFirstLines(source);
    const integerCount = countLeadingIntegers(header);
    if (integerCount >= 3) return ROW_PATTERN.test(row) ? FormatConfidence.certain : FormatConfidence.low;
    // A row with both floor and crates identifies the format even if the header is mistyped.
    const isMixedRow = ROW_PATTERN.test(row) && row.includes(".") && /[\de]/i.test(row);
    const isMatch = isMixedRow && !/^\s*\d+\.\d+\s/.test(row) && /^\s*\d/.test(header) && integerCount !== 1;
    return isMatch ? FormatConfidence.high : FormatConfidence.none;
  },
  parseCases: (source) => parseContestCases(source, warehouseSyntax),
};

function readWarehouse(source: Source, [size, row, column]: number[]): Warehouse {
  const lineIndex = source.cursor - 1;
  if (row > size) failAtToken(source, 1, (text) => ({ id: "startRowOffBoard", text, size }));
  if (column > size) failAtToken(source, 2, (text) => ({ id: "startColumnOffBoard", text, size }));
  const { cells, markerCells } = GRID_READER.readGrid(source, size, size);
  const agent = (row - 1) * size + column - 1;
  if (cells[agent] !== 0) return { size, heights: cells, agent, exit: markerCells[0], fallen: [] };
  const offset = getToken(source.getLine(lineIndex), 1).index;
  source.failAt({ lineIndex, offset }, { id: "startOnFloor", row, column });
}
