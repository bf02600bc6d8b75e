import { toCoordinates } from "../../core/grid.ts";
import { type GridAlphabet, serializeGrid } from "../../text/grid.ts";
import type { Format } from "../interfaces.ts";
import type { Warehouse, WarehouseSolution } from "./types.ts";

export const MAX_SIZE = 16;

export const ALPHABET: GridAlphabet = {
  symbols: ".123456789",
  markers: [{ letter: "E", name: "exit" }],
  markerValue: 1,
};

export const warehouseFormat: Format<Warehouse, WarehouseSolution> = {
  serializeCases: (cases) => `${cases.map(serializeCase).join("")}0 0 0\n`,
  formatAnswer: ({ steps }) => String(steps),
};

function serializeCase({ size, heights, agent, exit }: Warehouse): string {
  const { row, column } = toCoordinates(size, agent);
  return `${size} ${row} ${column}\n${serializeGrid(ALPHABET, { cells: heights, markerCells: [exit] }, size)}`;
}
