import { EDITOR_MESSAGES } from "#messages/editor.ts";
import { MAX_SIDE } from "../../../puzzles/sokoban/text/board.ts";
import { FLOOR, GOAL, type Level, OUTSIDE, WALL } from "../../../puzzles/sokoban/types.ts";
import type { EditResult } from "../../interfaces.ts";
import { createResizeTransforms } from "../grid-drafts.ts";
import { type Brush, createGridEditor, type DragStart, TOOL_ICONS } from "../grid-editing.tsx";
import { isInterior, listMissingPieces, parseDraft } from "./draft.ts";

/** One cell, and a wall on either side. */
const MIN_SIDE = 3;
const MESSAGES = EDITOR_MESSAGES.sokoban;

type PaintCell = Brush<Level>["paintCell"];

/** Turns each outside cell into a wall if any of its eight neighbors is interior floor or an interior goal. */
function addEnclosingWalls(level: Level): Level {
  const { terrain, columns } = level;
  const offsets = [-columns - 1, -columns, -columns + 1, -1, 1, columns - 1, columns, columns + 1];
  const isExposed = (cell: number): boolean =>
    offsets.some(
      (offset) => [FLOOR, GOAL].includes(terrain[cell + offset]) && isInterior(level, cell + offset),
    );
  return {
    ...level,
    terrain: terrain.map((tile, cell) => (tile === OUTSIDE && isExposed(cell) ? WALL : tile)),
  };
}

/** Restricts a brush that makes cells walkable, so that it cannot open the enclosure. */
function restrictToInterior(paintCell: PaintCell): PaintCell {
  return (level, cell, dragStart) => {
    if (!isInterior(level, cell)) return MESSAGES.borderCell;
    const result = paintCell(level, cell, dragStart);
    return typeof result === "string" ? result : addEnclosingWalls(result);
  };
}

function setTile(level: Level, cell: number, tile: number): Level {
  return { ...level, terrain: level.terrain.with(cell, tile) };
}

function makeWalkable(level: Level, cell: number): Level {
  return setTile(level, cell, level.terrain[cell] === GOAL ? GOAL : FLOOR);
}

function removeBox(level: Level, cell: number): Level {
  return { ...level, boxes: level.boxes.filter((box) => box !== cell) };
}

function paintWall(level: Level, cell: number): EditResult<Level> {
  return cell === level.player ? MESSAGES.playerOnCell : setTile(removeBox(level, cell), cell, WALL);
}

function paintFloor(level: Level, cell: number): Level {
  return setTile(removeBox(level, cell), cell, FLOOR);
}

function movePlayer(level: Level, player: number): EditResult<Level> {
  if (level.boxes.includes(player)) return MESSAGES.boxOnCell;
  return { ...makeWalkable(level, player), player };
}

function toggleBox(level: Level, cell: number, [startLevel, startCell]: DragStart<Level>): EditResult<Level> {
  if (cell === level.player) return MESSAGES.playerOnCell;
  const cleared = removeBox(level, cell);
  if (startLevel.boxes.includes(startCell)) return cleared;
  return { ...makeWalkable(cleared, cell), boxes: [...cleared.boxes, cell] };
}

function toggleGoal(level: Level, cell: number, [startLevel, startCell]: DragStart<Level>): Level {
  if (startLevel.terrain[startCell] !== GOAL) return setTile(level, cell, GOAL);
  return level.terrain[cell] === GOAL ? setTile(level, cell, FLOOR) : level;
}

export const sokobanEditor = createGridEditor<Level>({
  instructions: MESSAGES.instructions,
  emptyText: `#########\n${"#       #\n".repeat(5)}#########\n`,
  parseDraft,
  formatInvalidCase: ({ text, title }) => (title === undefined ? text : `${text}Title: ${title}\n`),
  listMissingPieces,
  brushes: [
    { name: EDITOR_MESSAGES.wall, renderIcon: TOOL_ICONS.wall, paintCell: paintWall },
    { name: EDITOR_MESSAGES.floor, renderIcon: TOOL_ICONS.floor, paintCell: restrictToInterior(paintFloor) },
    {
      name: MESSAGES.player,
      renderIcon: TOOL_ICONS.player,
      paintCell: restrictToInterior(movePlayer),
      isMarker: true,
    },
    { name: EDITOR_MESSAGES.box, renderIcon: TOOL_ICONS.box, paintCell: restrictToInterior(toggleBox) },
    { name: MESSAGES.goal, renderIcon: TOOL_ICONS.goal, paintCell: restrictToInterior(toggleGoal) },
  ],
  transforms: createResizeTransforms(1, (tile) => (tile === GOAL ? FLOOR : tile)),
  toGrid: (level) => ({ ...level, cells: level.terrain, markerCells: [level.player, ...level.boxes] }),
  toCase({ rows, columns, cells, markerCells: [player, ...boxes] }, original) {
    if (Math.max(rows, columns) > MAX_SIDE) return MESSAGES.tooLarge(MAX_SIDE);
    const isSmaller = cells.length < original.terrain.length;
    if (isSmaller && Math.min(rows, columns) < MIN_SIDE) return MESSAGES.tooSmall(MIN_SIDE);
    return addEnclosingWalls({ rows, columns, terrain: cells, player, boxes, title: original.title });
  },
});
