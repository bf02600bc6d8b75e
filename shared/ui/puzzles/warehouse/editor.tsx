import { EDITOR_MESSAGES } from "#messages/editor.ts";
import { removeLines } from "../../../algorithms/grid-reductions.ts";
import { MAX_SIZE } from "../../../puzzles/warehouse/format.ts";
import type { Warehouse } from "../../../puzzles/warehouse/types.ts";
import { clamp } from "../../drawing/geometry.ts";
import type { EditResult } from "../../interfaces.ts";
import {
  ABSENT_CELL,
  findMarker,
  getMaxLength,
  insertLines,
  joinRows,
  splitContestDraft,
} from "../grid-drafts.ts";
import { type Brush, createGridEditor, TOOL_ICONS } from "../grid-editing.tsx";
import { Exit, UprightCrate } from "./crates.tsx";

const MESSAGES = EDITOR_MESSAGES.warehouse;
const CONTEST_HEIGHTS = [2, 3, 4];

function setHeight(warehouse: Warehouse, cell: number, height: number): EditResult<Warehouse> {
  if (cell === warehouse.exit) return MESSAGES.exitOnCell;
  if (cell === warehouse.agent && height === 0) return MESSAGES.agentOnCell;
  return { ...warehouse, heights: warehouse.heights.with(cell, height) };
}

function createCrateBrush(height: number): Brush<Warehouse> {
  return {
    name: MESSAGES.crate(height),
    renderIcon: () => <UprightCrate center={{ x: 0, y: 2 * height - 4 }} height={height} />,
    paintCell: (warehouse, cell) => setHeight(warehouse, cell, height),
  };
}

function moveAgent(warehouse: Warehouse, agent: number): Warehouse {
  const { heights } = warehouse;
  return { ...warehouse, heights: heights.with(agent, heights[agent] || CONTEST_HEIGHTS[0]), agent };
}

function moveExit(warehouse: Warehouse, exit: number): Warehouse {
  const { heights, agent, exit: oldExit } = warehouse;
  const cleared = oldExit === ABSENT_CELL ? heights : heights.with(oldExit, Number(oldExit === agent));
  return { ...warehouse, heights: cleared.with(exit, 1), exit };
}

/** The first line always gives the cell of the agent, so only the exit can be absent. */
function parseDraft(text: string): Warehouse | undefined {
  const { header, lines } = splitContestDraft(text);
  const size = Math.max(getMaxLength(lines, header[0]), lines.length);
  if (size === 0 || size > MAX_SIZE) return undefined;
  const symbols = joinRows(lines, size, size, ".");
  const [row, column] = [header[1], header[2]].map((position = 1) => clamp(position, 1, size) - 1);
  const exit = findMarker(symbols, /e/i);
  const heights = Uint8Array.from(symbols.split(""), (symbol, cell) =>
    cell === exit ? 1 : Number(symbol) || 0,
  );
  return { size, heights, agent: row * size + column, exit, fallen: [] };
}

export const warehouseEditor = createGridEditor<Warehouse>({
  instructions: MESSAGES.instructions,
  emptyText: `6 1 1\n2.....\n${"......\n".repeat(5)}0 0 0\n`,
  parseDraft,
  listMissingPieces: ({ exit }) => (exit === ABSENT_CELL ? [MESSAGES.missingExit] : []),
  brushes: [
    ...CONTEST_HEIGHTS.map(createCrateBrush),
    {
      name: EDITOR_MESSAGES.floor,
      renderIcon: TOOL_ICONS.floor,
      paintCell: (warehouse, cell) => setHeight(warehouse, cell, 0),
    },
    { name: MESSAGES.agent, renderIcon: TOOL_ICONS.player, paintCell: moveAgent, isMarker: true },
    {
      name: MESSAGES.exit,
      renderIcon: () => <Exit center={{ x: 0, y: -2 }} />,
      paintCell: moveExit,
      isMarker: true,
    },
  ],
  transforms: {
    larger: (grid) => insertLines(grid, grid.rows, grid.columns),
    smaller: (grid) => removeLines(grid, grid.rows - 1, grid.columns - 1),
  },
  toGrid({ size, heights, agent, exit }) {
    return { rows: size, columns: size, cells: heights, markerCells: [agent, exit] };
  },
  toCase({ rows, cells, markerCells: [agent, exit] }) {
    if (rows > MAX_SIZE) return MESSAGES.tooLarge(MAX_SIZE);
    return { size: rows, heights: cells, agent, exit, fallen: [] };
  },
});
