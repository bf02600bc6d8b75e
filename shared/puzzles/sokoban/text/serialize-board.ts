import { GOAL, type Level, WALL } from "../types.ts";

/** The inverse of `parseBoard`. Every row has `columns` symbols. */
export function serializeBoard({ rows, columns, terrain, boxes, player }: Level): string[] {
  const symbols = Array.from(terrain, (tile): string => (tile === WALL ? "#" : tile === GOAL ? "." : " "));
  for (const box of boxes) symbols[box] = terrain[box] === GOAL ? "*" : "$";
  symbols[player] = terrain[player] === GOAL ? "+" : "@";
  return Array.from({ length: rows }, (_, row) => symbols.slice(row * columns, (row + 1) * columns).join(""));
}
