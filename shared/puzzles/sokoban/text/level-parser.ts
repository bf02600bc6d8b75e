/** Parses the lines of one level. The result depends only on those lines, so a link preserves an invalid level. */
import type { InvalidCase } from "../../../core/diagnostic.ts";
import type { InputMessage } from "../../../messages/catalog.ts";
import type { SourceLocation } from "../../../messages/parameters.ts";
import { joinStrings } from "../../../text/lines.ts";
import type { Source } from "../../../text/source.ts";
import { translateAmpersandAlphabet } from "./alphabet.ts";
import { type BoardError, type BoardResult, MAX_SIDE, parseBoard } from "./board.ts";
import { PLAIN_ROW, TITLE_FIELD } from "./line-types.ts";
import { decodeRunLengths } from "./run-length.ts";

/** A row of a board in plain XSB symbols. */
export interface Row {
  symbols: string;
  /** The index of its line in the level. */
  lineIndex: number;
  /** Its offset in that line, unless run lengths or tabs make its symbols differ from the line's characters. */
  offset?: number;
}

const UNKNOWN_SYMBOL = /[^#@+$*.pPbB_\-\s\d()|]/u;
const RUN_LENGTH_SYMBOL = /[\d()]/;
const TAB_WIDTH = 8;
const MAX_DECODED_LENGTH = (MAX_SIDE + 1) ** 2;
const BOARD_TOO_LARGE: InputMessage = { id: "boardTooLarge", maxSide: MAX_SIDE };
/** Finding the extent of a level may take several parses. */
const MAX_PARSES_PER_CASE = 5;
const WORK_PER_PARSE = 10_000;
const WORK_PER_CELL = 150;

/** Counts the cells that it parses against the request's limit, so that no text expands without bound. */
export class LevelParser {
  private parseCount = 0;
  private cellCount = 0;

  constructor(private readonly source: Source) {}

  /**
   * In the result, a row is an index in `lines` and a column is an offset in that line. Fails at the source's line
   * `lineIndex` if the request's limit is exceeded.
   */
  parseLevel(lines: readonly string[], lineIndex: number): BoardResult {
    const rows: Row[] = [];
    const decodingError = decodeRows(translateAmpersandAlphabet(lines.slice(0, MAX_SIDE + 1)), rows);
    let [width, indent, symbolCount] = [0, Infinity, 0];
    for (const { symbols } of rows) {
      width = Math.max(width, symbols.length);
      if (symbols) indent = Math.min(indent, symbols.length - symbols.trimStart().length);
      symbolCount += symbols.length;
    }
    indent = Math.min(indent, width);
    const wideRow = rows.find(({ symbols }) => symbols.length - indent > MAX_SIDE);
    const error =
      decodingError ?? (wideRow && { row: wideRow.lineIndex, column: 0, message: BOARD_TOO_LARGE });
    this.reserveCells(error ? symbolCount : rows.length * width, lineIndex);
    if (error) return { ok: false, error };
    if (rows.length === 0)
      return { ok: false, error: { row: 0, column: 0, message: { id: "levelWithoutRows" } } };

    const result = parseBoard(rows.map(({ symbols }) => symbols.slice(indent)));
    if (result.ok)
      return {
        ok: true,
        value: result.value,
        lastRow: rows[Math.min(result.lastRow, rows.length - 1)].lineIndex,
      };
    const { lineIndex: row, offset } = rows[result.error.row];
    const column = offset === undefined ? 0 : offset + Math.max(0, result.error.column + indent);
    return { ok: false, error: { ...result.error, row, column } };
  }

  /** `originalSymbol` is the character at `location`, before any translation. */
  createInvalidCase(
    lines: Iterable<string>,
    { message }: BoardError,
    location: SourceLocation,
    originalSymbol?: string,
  ): InvalidCase {
    const { symbols } = this.source.options;
    const diagnostic = this.source.createDiagnostic(
      location,
      message.id === "unknownBoardSymbol" && symbols
        ? { id: "symbolNotInAlphabet", symbol: originalSymbol ?? message.symbol, symbols }
        : message,
      message.id === "boardTooLarge" ? "too-large" : "bad-text",
    );
    return { diagnostic, text: joinStrings(serializeLines(lines)) };
  }

  private reserveCells(cellCount: number, lineIndex: number): void {
    const { limits, budget } = this.source.options;
    budget?.consumeWork(WORK_PER_PARSE + cellCount * WORK_PER_CELL);
    this.cellCount += cellCount;
    this.parseCount++;
    if (!limits) return;
    const { maxBytes: maxCellCount, maxCaseCount } = limits;
    const position = { lineIndex, offset: 0 };
    if (this.cellCount > maxCellCount)
      this.source.failAt(position, { id: "tooManyBoardCells", maxCellCount }, "too-large");
    if (this.parseCount > MAX_PARSES_PER_CASE * (maxCaseCount + 1))
      this.source.failAt(position, { id: "tooManyCases", maxCaseCount }, "too-large");
  }
}

/** Avoids empty lines and title fields, which would end the level in the canonical text. */
function* serializeLines(lines: Iterable<string>): Iterable<string> {
  for (const line of lines) yield `${(TITLE_FIELD.test(line) ? line.replace(":", "=") : line) || "-"}\n`;
}

/** Appends the rows that `lines` encode to `rows`, and stops at the first error. */
export function decodeRows(lines: readonly string[], rows: Row[]): BoardError | undefined {
  for (const [lineIndex, line] of lines.entries()) {
    if (rows.length < MAX_SIDE && line.length <= MAX_SIDE && PLAIN_ROW.test(line)) {
      rows.push({ symbols: line.trimEnd(), lineIndex, offset: 0 });
      continue;
    }
    const createSymbolError = (column: number): BoardError => {
      const [symbol] = line.slice(column, column + 2);
      return { row: lineIndex, column, message: { id: "unknownBoardSymbol", symbol } };
    };
    const tooLarge = { row: lineIndex, column: 0, message: BOARD_TOO_LARGE };
    const unknownOffset = line.search(UNKNOWN_SYMBOL);
    if (unknownOffset >= 0) return createSymbolError(unknownOffset);
    const result = RUN_LENGTH_SYMBOL.test(line) ? decodeRunLengths(line, MAX_DECODED_LENGTH) : undefined;
    if (result?.ok === false)
      return result.error === "malformed" ? createSymbolError(findMalformedOffset(line)) : tooLarge;
    const decoded = result?.value ?? line;
    if (decoded.length > MAX_DECODED_LENGTH) return tooLarge;
    let offset = 0;
    for (const row of decoded.replace(/\|$/, "").split("|", MAX_SIDE + 1)) {
      const isLiteral = !result && !row.includes("\t");
      const symbols = replaceAliases(isLiteral ? row : expandTabs(row)).trimEnd();
      if (rows.push({ symbols, lineIndex, offset: isLiteral ? offset : undefined }) > MAX_SIDE)
        return tooLarge;
      offset += row.length + 1;
    }
  }
  return undefined;
}

/** The offset of a count that repeats nothing, or else of the first parenthesis. */
function findMalformedOffset(line: string): number {
  return (/\d(\)|$)/.exec(line) ?? /[()]/.exec(line))?.index ?? 0;
}

function replaceAliases(row: string): string {
  return row.replace(/[_-]|[^\S ]/g, " ").replace(/[pPbB]/g, (alias) => "@+$*"["pPbB".indexOf(alias)]);
}

function expandTabs(row: string): string {
  return row
    .split("\t")
    .reduce((left, right) => left + " ".repeat(TAB_WIDTH - (left.length % TAB_WIDTH)) + right);
}
