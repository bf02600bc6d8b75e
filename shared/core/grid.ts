/** In the tie order of Pushing Boxes. Flipping the low bit of an index gives the opposite direction. */
export const DIRECTIONS = [
  { rowDelta: -1, columnDelta: 0 },
  { rowDelta: 1, columnDelta: 0 },
  { rowDelta: 0, columnDelta: -1 },
  { rowDelta: 0, columnDelta: 1 },
] as const;

/** The move letters of the contest puzzles, in the order of `DIRECTIONS`. */
export const COMPASS_LETTERS = "nswe";

export const OFF_GRID = -1;

/** The difference between the indexes of adjacent cells, in the order of `DIRECTIONS`. */
export function getCellOffsets(columns: number): number[] {
  return [-columns, columns, -1, 1];
}

/** Returns the cell that is `distance` steps from `cell` in `direction`, or `OFF_GRID`. */
export function getNeighbor(
  rows: number,
  columns: number,
  cell: number,
  direction: number,
  distance = 1,
): number {
  const { rowDelta, columnDelta } = DIRECTIONS[direction];
  const row = Math.floor(cell / columns) + rowDelta * distance;
  const column = (cell % columns) + columnDelta * distance;
  return row < 0 || row >= rows || column < 0 || column >= columns ? OFF_GRID : row * columns + column;
}

/** The row and column of `cell` for a message, both counted from 1. */
export function toCoordinates(columns: number, cell: number): { row: number; column: number } {
  return { row: Math.floor(cell / columns) + 1, column: (cell % columns) + 1 };
}

/** The cells that a piece can reach, which show why a case is impossible. */
export interface Reachability {
  /** Nonzero for each reachable cell. */
  readonly cells: Uint8Array;
  /** False if the search stopped at its state limit. */
  readonly isComplete: boolean;
}
