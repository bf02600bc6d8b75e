import type { Marker } from "../messages/parameters.ts";

const LINE_FEED = 10;
const DECODER = new TextDecoder();

export interface Grid {
  cells: Uint8Array;
  /** The cell of each of the alphabet's markers. */
  markerCells: readonly number[];
}

/** A cell is written as `symbols[value]`, or as a marker's letter. */
export interface GridAlphabet {
  readonly symbols: string;
  readonly markers: readonly Marker[];
  /** The value of the cell under a marker. */
  readonly markerValue: number;
}

/** The inverse of `GridReader.readGrid`. Every row ends in a line break. */
export function serializeGrid(
  { symbols, markers }: GridAlphabet,
  { cells, markerCells }: Grid,
  columnCount: number,
): string {
  const bytes = new Uint8Array(cells.length + cells.length / columnCount);
  for (let cell = 0, offset = 0; cell < cells.length; bytes[offset++] = LINE_FEED) {
    for (const end = cell + columnCount; cell < end; cell++)
      bytes[offset++] = symbols.charCodeAt(cells[cell]);
  }
  markerCells.forEach((cell, index) => {
    bytes[cell + Math.floor(cell / columnCount)] = markers[index].letter.charCodeAt(0);
  });
  return DECODER.decode(bytes);
}
