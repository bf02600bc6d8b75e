/** Reading and resizing the grid of a draft, whose markers may be absent. */
import { type MarkedGrid, removeLines } from "../../algorithms/grid-reductions.ts";
import type { ResizeAction } from "../../messages/en/editor.ts";

/** The cell of a marker that is not yet placed. It lies far above the grid, so a renderer clips its piece. */
export const ABSENT_CELL = -(2 ** 30);

export type GridTransform = (grid: MarkedGrid) => MarkedGrid | undefined;
/** Keyed by the action's name in the catalog. */
export type ResizeTransforms = Partial<Record<ResizeAction, GridTransform>>;

/** The symbols of a grid in row-major order, without line breaks. Short and missing rows are padded with `fill`. */
export function joinRows(lines: string[], rows: number, columns: number, fill: string): string {
  return Array.from({ length: rows }, (_, row) => (lines[row] ?? "").padEnd(columns, fill)).join("");
}

export function getMaxLength(lines: string[], minimum = 0): number {
  return lines.reduce((maxLength, line) => Math.max(maxLength, line.length), minimum);
}

/** Splits a contest case into the integers of its first line, if that has only integers, and its rows. */
export function splitContestDraft(text: string): { header: number[]; lines: string[] } {
  const lines = text
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);
  const header = /^\d+(\s+\d+)+$/.test(lines[0]) ? lines.splice(0, 1)[0].split(/\s+/).map(Number) : [];
  const endIndex = lines.findIndex((line) => /^0[\s0]*$/.test(line));
  return {
    header,
    lines: lines.slice(0, endIndex < 0 ? undefined : endIndex).map((line) => line.replace(/\s/g, "")),
  };
}

/** The first cell of `symbols` that matches `pattern`, or `ABSENT_CELL`. */
export function findMarker(symbols: string, pattern: RegExp): number {
  const cell = symbols.search(pattern);
  return cell < 0 ? ABSENT_CELL : cell;
}

/** Applies `transform` to the markers that are present. Returns undefined if it would remove one. */
export function transformDraft(grid: MarkedGrid, transform: GridTransform): MarkedGrid | undefined {
  const result = transform({ ...grid, markerCells: grid.markerCells.filter((cell) => cell !== ABSENT_CELL) });
  let index = 0;
  const getNewCell = (cell: number): number =>
    result && cell !== ABSENT_CELL ? result.markerCells[index++] : cell;
  return result && { ...result, markerCells: grid.markerCells.map(getNewCell) };
}

/** Inserts a row before `row` and a column before `column`. `getFill` maps the preceding cell to each new one. */
export function insertLines(
  { rows, columns, cells, markerCells }: MarkedGrid,
  row = Infinity,
  column = Infinity,
  getFill = (_precedingValue: number): number => 0,
): MarkedGrid {
  const [height, width] = [rows + Number(row <= rows), columns + Number(column <= columns)];
  const newCells = Uint8Array.from({ length: height * width }, (_, cell) => {
    const [y, x] = [Math.floor(cell / width), cell % width];
    const value = cells[(y - Number(y >= row)) * columns + x - Number(x >= column)];
    return y === row || x === column ? getFill(value) : value;
  });
  const newMarkerCells = markerCells.map((cell) => {
    const [y, x] = [Math.floor(cell / columns), cell % columns];
    return (y + Number(y >= row)) * width + x + Number(x >= column);
  });
  return { rows: height, columns: width, cells: newCells, markerCells: newMarkerCells };
}

/** Resizes at the bottom and right edges, inside the last `borderWidth` rows and columns. */
export function createResizeTransforms(
  borderWidth = 0,
  getFill?: (precedingValue: number) => number,
): ResizeTransforms {
  return {
    wider: (grid) => insertLines(grid, undefined, grid.columns - borderWidth, getFill),
    narrower: (grid) => removeLines(grid, undefined, grid.columns - borderWidth - 1),
    taller: (grid) => insertLines(grid, grid.rows - borderWidth, undefined, getFill),
    shorter: (grid) => removeLines(grid, grid.rows - borderWidth - 1),
  };
}
