import { EDITOR_MESSAGES } from "#messages/editor.ts";
import { MAX_CELL_COUNT } from "../../../puzzles/boxes/format.ts";
import type { Maze } from "../../../puzzles/boxes/types.ts";
import type { EditResult } from "../../interfaces.ts";
import {
  ABSENT_CELL,
  createResizeTransforms,
  findMarker,
  getMaxLength,
  joinRows,
  splitContestDraft,
} from "../grid-drafts.ts";
import { type Brush, createGridEditor, TOOL_ICONS } from "../grid-editing.tsx";

const MESSAGES = EDITOR_MESSAGES.boxes;
const MARKERS = ["player", "box", "target"] as const;

function setWall(maze: Maze, cell: number, isWall: boolean): EditResult<Maze> {
  const marker = MARKERS.find((candidate) => maze[candidate] === cell);
  if (marker) return MESSAGES.cellOccupied(marker);
  return { ...maze, walls: maze.walls.with(cell, Number(isWall)) };
}

function createMarkerBrush(
  name: string,
  marker: (typeof MARKERS)[number],
  renderIcon: Brush<Maze>["renderIcon"],
): Brush<Maze> {
  function paintCell(maze: Maze, cell: number): EditResult<Maze> {
    const cleared = maze[marker] === cell ? maze : setWall(maze, cell, false);
    return typeof cleared === "string" ? cleared : { ...cleared, [marker]: cell };
  }
  return { name, renderIcon, paintCell, isMarker: true };
}

function parseDraft(text: string): Maze | undefined {
  const { header, lines } = splitContestDraft(text);
  const [rows, columns] = [Math.max(header[0] ?? 0, lines.length), getMaxLength(lines, header[1])];
  if (rows * columns === 0 || rows * columns > MAX_CELL_COUNT) return undefined;
  const symbols = joinRows(lines, rows, columns, ".");
  const [player, box, target] = [/s/i, /b/i, /t/i].map((pattern) => findMarker(symbols, pattern));
  const walls = new Uint8Array(symbols.length).map((_, cell) => Number(symbols[cell] === "#"));
  return { rows, columns, walls, player, box, target };
}

export const boxesEditor = createGridEditor<Maze>({
  instructions: MESSAGES.instructions,
  emptyText: `7 9\n${".........\n".repeat(7)}0 0\n`,
  parseDraft,
  listMissingPieces: (maze) =>
    MARKERS.filter((marker) => maze[marker] === ABSENT_CELL).map(MESSAGES.missingMarker),
  brushes: [
    {
      name: EDITOR_MESSAGES.wall,
      renderIcon: TOOL_ICONS.wall,
      paintCell: (maze, cell) => setWall(maze, cell, true),
    },
    {
      name: EDITOR_MESSAGES.floor,
      renderIcon: TOOL_ICONS.floor,
      paintCell: (maze, cell) => setWall(maze, cell, false),
    },
    createMarkerBrush(MESSAGES.player, "player", TOOL_ICONS.player),
    createMarkerBrush(EDITOR_MESSAGES.box, "box", TOOL_ICONS.box),
    createMarkerBrush(MESSAGES.target, "target", TOOL_ICONS.goal),
  ],
  transforms: createResizeTransforms(),
  toGrid: (maze) => ({ ...maze, cells: maze.walls, markerCells: [maze.player, maze.box, maze.target] }),
  toCase({ rows, columns, cells, markerCells: [player, box, target] }) {
    if (cells.length === 0) return MESSAGES.tooSmall;
    if (cells.length > MAX_CELL_COUNT) return MESSAGES.tooLarge(MAX_CELL_COUNT);
    return { rows, columns, walls: cells, player, box, target };
  },
});
