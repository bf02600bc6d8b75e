import type { Grid, GridAlphabet } from "./grid.ts";
import { countLeadingIntegers, isSpace } from "./numbers.ts";
import type { Source } from "./source.ts";

const FIRST_MARKER_CODE = 128;
const UNKNOWN_CODE = 255;

/** Reads a marker's letter in either case. */
export class GridReader {
  /** For each byte of `Source.charCodes`: a cell value, `FIRST_MARKER_CODE` plus a marker's index, or `UNKNOWN_CODE`. */
  private readonly codes = new Uint8Array(256).fill(UNKNOWN_CODE);
  private readonly missingMarkerCells: number[];

  constructor(private readonly alphabet: GridAlphabet) {
    const { symbols, markers } = alphabet;
    this.missingMarkerCells = markers.map(() => -1);
    for (let value = 0; value < symbols.length; value++) this.codes[symbols.charCodeAt(value)] = value;
    markers.forEach(({ letter }, index) => {
      for (const variant of letter + letter.toLowerCase())
        this.codes[variant.charCodeAt(0)] = FIRST_MARKER_CODE + index;
    });
  }

  readGrid(source: Source, rowCount: number, columnCount: number): Grid {
    const cells = new Uint8Array(rowCount * columnCount);
    const markerCells = this.missingMarkerCells.slice();
    source.skipBlankLines();
    const lineIndex = source.cursor;
    for (let row = 0; row < rowCount; row++) {
      if (!source.skipBlankLines()) source.failAtEnd({ id: "missingRow", row: row + 1, rowCount });
      this.readRow(source, cells, markerCells, row * columnCount, columnCount);
    }
    if (!markerCells.includes(-1)) return { cells, markerCells };
    source.failAt(
      { lineIndex, offset: 0 },
      { id: "missingMarker", ...this.alphabet.markers[markerCells.indexOf(-1)] },
    );
  }

  private readRow(
    source: Source,
    cells: Uint8Array,
    markerCells: number[],
    start: number,
    width: number,
  ): void {
    const { codes } = this;
    const { charCodes } = source;
    const lineStart = source.getLineStart(source.cursor);
    const lineEnd = source.getLineStart(++source.cursor) - 1;
    const end = start + width;
    let cell = start;
    for (let index = lineStart; index < lineEnd; index++) {
      const code = codes[charCodes[index]];
      if (code < FIRST_MARKER_CODE && cell < end) {
        cells[cell++] = code;
      } else if (!isSpace(charCodes[index])) {
        const offset = index - lineStart;
        if (code === UNKNOWN_CODE) this.failAtSymbol(source, offset);
        if (cell === end) failAtRowLength(source, width, offset);
        const markerIndex = code - FIRST_MARKER_CODE;
        if (markerCells[markerIndex] >= 0)
          source.failInLine(offset, { id: "duplicateMarker", ...this.alphabet.markers[markerIndex] });
        markerCells[markerIndex] = cell;
        cells[cell++] = this.alphabet.markerValue;
      }
    }
    if (cell < end) failAtRowLength(source, width);
  }

  private failAtSymbol(source: Source, offset: number): never {
    const line = source.getLine(source.cursor - 1);
    if (countLeadingIntegers(line) > 1)
      source.failInLine(offset, { id: "integersInGrid", text: line.trim() });
    const [symbol] = line.slice(offset, offset + 2);
    const symbols = [...this.alphabet.symbols, ...this.alphabet.markers.map(({ letter }) => letter)];
    source.failInLine(offset, { id: "unknownSymbol", symbol, symbols });
  }
}

export function countCells(line: string): number {
  let cellCount = 0;
  for (let offset = 0; offset < line.length; offset++) if (!isSpace(line.charCodeAt(offset))) cellCount++;
  return cellCount;
}

/** Fails in the line that was read last: at `offset`, or else at its end. */
function failAtRowLength(source: Source, columnCount: number, offset?: number): never {
  const line = source.getLine(source.cursor - 1);
  source.failInLine(offset ?? line.trimEnd().length, {
    id: "wrongRowLength",
    cellCount: countCells(line),
    columnCount,
  });
}
