/** A large maze is drawn through a viewport that follows the player, so its drawing stays small and legible. */
import type { Child } from "hono/jsx";
import type { Coordinates } from "../../../messages/parameters.ts";
import type { Maze } from "../../../puzzles/boxes/types.ts";
import {
  CELL_SIZE,
  clamp,
  formatTranslation,
  getCellCenter,
  getGridViewBox,
  roundToTenths,
} from "../../drawing/geometry.ts";
import { type Color, getColorClass } from "../../drawing/palette.ts";
import { Rect } from "../../drawing/shapes.tsx";
import type { CellRange } from "../../drawing/terrain.tsx";
import type { Point, Rectangle } from "../../interfaces.ts";

const MAX_UNCROPPED_SIDE = 50;
const VIEWPORT_SIDE = 25;
const MINIMAP_FRACTION = 0.22;

type Viewport = { viewBox: Rectangle; range?: CellRange; center?: Coordinates };

export function getViewport(maze: Maze, focus: Point): Viewport {
  const { rows, columns } = maze;
  if (Math.max(rows, columns) <= MAX_UNCROPPED_SIDE) return { viewBox: getGridViewBox(maze) };
  const [width, height] = [columns, rows].map((side) => Math.min(side, VIEWPORT_SIDE) * CELL_SIZE);
  const x = clamp(focus.x - width / 2, 0, columns * CELL_SIZE - width);
  const y = clamp(focus.y - height / 2, 0, rows * CELL_SIZE - height);
  const [top, left] = [y, x].map((offset) => Math.floor(offset / CELL_SIZE));
  const [bottom, right] = [y + height, x + width].map((offset) => Math.ceil(offset / CELL_SIZE));
  const [row, column] = [focus.y, focus.x].map((offset) => Math.floor(offset / CELL_SIZE) + 1);
  return { viewBox: { x, y, width, height }, range: { top, left, bottom, right }, center: { row, column } };
}

/** The whole maze in a corner of a square viewport, with dots for the target, the box and the player. */
export function Minimap({ maze, viewBox }: { maze: Maze; viewBox: Rectangle }) {
  if (viewBox.width !== viewBox.height) return null;
  const scale = (viewBox.width * MINIMAP_FRACTION) / Math.max(maze.rows, maze.columns) / CELL_SIZE;
  const [width, height] = [maze.columns, maze.rows].map((side) => roundToTenths(side * CELL_SIZE * scale));
  // The minimap moves to the left corner where it could cover the player.
  const isPlayerRight = getCellCenter(maze, maze.player).x > viewBox.x + viewBox.width * 0.6;
  const left = viewBox.x + (isPlayerRight ? CELL_SIZE : viewBox.width - width - CELL_SIZE);
  const bounds = [-16, -16, width + 32, height + 32] as const;
  const renderDot = (cell: number, color: Color, radius: number): Child => {
    const { x, y } = getCellCenter(maze, cell);
    const [cx, cy] = [x * scale, y * scale].map(roundToTenths);
    return <circle class={getColorClass(color)} cx={cx} cy={cy} r={radius} />;
  };
  return (
    <g transform={formatTranslation({ x: left, y: viewBox.y + CELL_SIZE })}>
      <Rect colors={["paper", "wallSide"]} bounds={bounds} rx={10} stroke-width="3" opacity={0.88} />
      {renderDot(maze.target, "goal", 12)}
      {renderDot(maze.box, "woodSide", 10)}
      {renderDot(maze.player, "hero", 7)}
    </g>
  );
}
