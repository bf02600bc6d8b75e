import { FLOOR, GOAL, type Level, OUTSIDE, WALL } from "../types.ts";

export function isGoalSymbol(symbol: string): boolean {
  return symbol === "." || symbol === "*" || symbol === "+";
}

/**
 * Builds the level of `interiorCells` and their adjacent walls. Cells index `symbols`, in rows of `width`. An adjacent
 * cell that is nonzero in `isExterior` becomes a wall, so that walls enclose the player in every level.
 */
export function cropLevel(
  symbols: string,
  width: number,
  interiorCells: number[],
  player: number,
  isExterior?: Uint8Array,
): Level {
  let [top, bottom, left, right] = [symbols.length, 0, width, 0];
  for (const cell of interiorCells) {
    const row = Math.floor(cell / width);
    top = Math.min(top, row - 1);
    bottom = Math.max(bottom, row + 1);
    left = Math.min(left, (cell % width) - 1);
    right = Math.max(right, (cell % width) + 1);
  }
  const [rows, columns] = [bottom - top + 1, right - left + 1];
  const mapCell = (cell: number): number =>
    (Math.floor(cell / width) - top) * columns + (cell % width) - left;
  const terrain = new Uint8Array(rows * columns).fill(OUTSIDE);
  const boxes: number[] = [];
  for (const cell of interiorCells) {
    const symbol = symbols[cell];
    const levelCell = mapCell(cell);
    terrain[levelCell] = isGoalSymbol(symbol) ? GOAL : FLOOR;
    if (symbol === "$" || symbol === "*") boxes.push(levelCell);
    for (let rowDelta = -1; rowDelta <= 1; rowDelta++) {
      for (let columnDelta = -1; columnDelta <= 1; columnDelta++) {
        const neighbor = cell + rowDelta * width + columnDelta;
        if (symbols[neighbor] === "#" || isExterior?.[neighbor])
          terrain[levelCell + rowDelta * columns + columnDelta] = WALL;
      }
    }
  }
  return {
    rows,
    columns,
    terrain,
    boxes: boxes.sort((first, second) => first - second),
    player: mapCell(player),
  };
}
