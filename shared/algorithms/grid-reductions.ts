/** The steps from which the grid puzzles' shrinkers are built. */
import { DIRECTIONS, getNeighbor, OFF_GRID } from "../core/grid.ts";
import { listHalvingRanges } from "./halving-ranges.ts";

export interface MarkedGrid {
  readonly rows: number;
  readonly columns: number;
  readonly cells: Uint8Array;
  /** The cells of the pieces that every valid case has, such as the player and the target. */
  readonly markerCells: readonly number[];
}

/** Removes `count` rows from `row` on, as many columns, or both. Returns undefined if that would remove a marker. */
export function removeLines(
  grid: MarkedGrid,
  row?: number,
  column?: number,
  count = 1,
): MarkedGrid | undefined {
  const isRemoved = (index: number, start = Infinity): boolean => index >= start && index < start + count;
  const isKept = (cell: number): boolean =>
    !isRemoved(Math.floor(cell / grid.columns), row) && !isRemoved(cell % grid.columns, column);
  if (!grid.markerCells.every(isKept)) return undefined;
  const keptCells = [...grid.cells.keys()].filter(isKept);
  return {
    rows: grid.rows - (row === undefined ? 0 : count),
    columns: grid.columns - (column === undefined ? 0 : count),
    cells: grid.cells.filter((_, cell) => isKept(cell)),
    markerCells: grid.markerCells.map((cell) => keptCells.indexOf(cell)),
  };
}

/** Yields `grid` with half of its occupied cells emptied, then a quarter, and so on. A marker's cell stays as it is. */
export function* clearCells(grid: MarkedGrid): Iterable<MarkedGrid> {
  const { cells, markerCells } = grid;
  const occupiedCells = [...cells.keys()].filter((cell) => cells[cell] !== 0 && !markerCells.includes(cell));
  for (const { start, length } of listHalvingRanges(occupiedCells.length)) {
    const newCells = cells.slice();
    for (const cell of occupiedCells.slice(start, start + length)) newCells[cell] = 0;
    yield { ...grid, cells: newCells };
  }
}

export function replaceCell(grid: MarkedGrid, cell: number, value: number): MarkedGrid {
  return { ...grid, cells: grid.cells.with(cell, value) };
}

/** Yields each move of one marker to an adjacent empty cell that lowers the markers' total Manhattan distance. */
export function* moveMarkersCloser(grid: MarkedGrid): Iterable<MarkedGrid> {
  const { rows, columns, cells, markerCells } = grid;
  const getDistance = (first: number, second: number): number =>
    Math.abs(Math.floor(first / columns) - Math.floor(second / columns)) +
    Math.abs((first % columns) - (second % columns));
  for (const [index, origin] of markerCells.entries()) {
    const getTotalDistance = (cell: number): number =>
      markerCells.toSpliced(index, 1).reduce((sum, other) => sum + getDistance(cell, other), 0);
    for (const direction of DIRECTIONS.keys()) {
      const cell = getNeighbor(rows, columns, origin, direction);
      if (cell === OFF_GRID || markerCells.includes(cell) || cells[cell] !== 0) continue;
      if (getTotalDistance(cell) >= getTotalDistance(origin)) continue;
      yield { ...grid, markerCells: markerCells.with(index, cell) };
    }
  }
}
