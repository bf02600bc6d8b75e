import type { Marker } from "../../messages/parameters.ts";
import { type GridAlphabet, serializeGrid } from "../../text/grid.ts";
import type { Format } from "../interfaces.ts";
import type { Maze, MazeSolution } from "./types.ts";

export const MAX_CELL_COUNT = 1_000_000;

const MARKERS: readonly Marker[] = [
  { name: "player", letter: "S" },
  { name: "box", letter: "B" },
  { name: "target", letter: "T" },
];
export const ALPHABET: GridAlphabet = { symbols: ".#", markers: MARKERS, markerValue: 0 };

export const boxesFormat: Format<Maze, MazeSolution> = {
  heading: "Maze",
  serializeCases: (mazes) => `${mazes.map(serializeMaze).join("")}0 0\n`,
  formatAnswer: ({ route }) => route,
};

function serializeMaze({ rows, columns, walls, player, box, target }: Maze): string {
  const grid = serializeGrid(ALPHABET, { cells: walls, markerCells: [player, box, target] }, columns);
  return `${rows} ${columns}\n${grid}`;
}
