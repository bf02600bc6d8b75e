/** A level's text as it is written: unlike the parser, this keeps every room, and accepts missing pieces and walls. */
import { EDITOR_MESSAGES } from "#messages/editor.ts";
import { fillRegion } from "../../../algorithms/flood-fill.ts";
import { getCellOffsets, getNeighbor, OFF_GRID } from "../../../core/grid.ts";
import { MAX_SIDE } from "../../../puzzles/sokoban/text/board.ts";
import { FLOOR, GOAL, type Level, OUTSIDE, WALL } from "../../../puzzles/sokoban/types.ts";
import { ABSENT_CELL, findMarker, getMaxLength, joinRows } from "../grid-drafts.ts";

/** A line that starts with a wall, or that has only board symbols. */
const ROW_PATTERN = /^[ _-]*#|^[ _-]*[-_@+$*.][-_@+$*.# ]*$/;

export function isInterior({ rows, columns }: Level, cell: number): boolean {
  const [row, column] = [Math.floor(cell / columns), cell % columns];
  return row > 0 && row < rows - 1 && column > 0 && column < columns - 1;
}

export function parseDraft(text: string): Level | undefined {
  const lines = text
    .split("\n")
    .map((line) => line.trimEnd())
    .filter((line) => ROW_PATTERN.test(line));
  const [rows, columns] = [lines.length, getMaxLength(lines)];
  if (rows === 0 || Math.max(rows, columns) > MAX_SIDE) return undefined;
  const symbols = joinRows(lines, rows, columns, " ");
  const level = {
    rows,
    columns,
    terrain: Uint8Array.from(symbols.split(""), (symbol) =>
      symbol === "#" ? WALL : ".+*".includes(symbol) ? GOAL : FLOOR,
    ),
    boxes: Array.from(symbols.matchAll(/[$*]/g), ({ index }) => index),
    player: findMarker(symbols, /[@+]/),
    title: text.match(/^Title:(.*)/im)?.[1].trim() || undefined,
  };
  for (const region of listBorderRegions(level)) {
    if (region.some((cell) => "@+$*.".includes(symbols[cell]))) continue;
    for (const cell of region) level.terrain[cell] = OUTSIDE;
  }
  return level;
}

/** The connected regions of cells other than walls that reach the grid's border. */
function listBorderRegions(level: Level): number[][] {
  const { rows, columns, terrain } = level;
  const visited = terrain.map((tile) => Number(tile === WALL));
  const canEnter = (_cell: number, origin: number, direction: number): boolean =>
    getNeighbor(rows, columns, origin, direction) !== OFF_GRID;
  return [...terrain.keys()]
    .filter((cell) => !isInterior(level, cell))
    .map((cell) => fillRegion([cell], getCellOffsets(columns), visited, canEnter));
}

export function listMissingPieces({ terrain, boxes, player }: Level): string[] {
  const goalCount = terrain.filter((tile) => tile === GOAL).length;
  const pairCount = Math.max(1, goalCount, boxes.length);
  const { missingPlayer, missingPieces } = EDITOR_MESSAGES.sokoban;
  const describeShortage = (count: number, piece: "box" | "goal"): string[] =>
    count < pairCount ? [missingPieces(piece, pairCount - count, count)] : [];
  return [
    ...(player === ABSENT_CELL ? [missingPlayer] : []),
    ...describeShortage(boxes.length, "box"),
    ...describeShortage(goalCount, "goal"),
  ];
}
