import { DIRECTIONS } from "../../core/grid.ts";
import type { Point, Rectangle } from "../interfaces.ts";

/** In SVG user units. */
export const CELL_SIZE = 40;
export const ORIGIN: Point = { x: 0, y: 0 };
/** Leaves room for tall crates in the top row, and for the marker on a move that leaves the grid. */
const MARGIN = 13;

export interface Grid {
  readonly rows: number;
  readonly columns: number;
}

export function getGridViewBox({ rows, columns }: Grid): Rectangle {
  const [width, height] = [columns * CELL_SIZE + 2 * MARGIN, rows * CELL_SIZE + 2 * MARGIN];
  return { x: -MARGIN, y: -MARGIN, width, height };
}

export function getCellCenter({ columns }: Grid, cell: number): Point {
  return { x: ((cell % columns) + 0.5) * CELL_SIZE, y: (Math.floor(cell / columns) + 0.5) * CELL_SIZE };
}

export function interpolatePoints(from: Point, to: Point, fraction: number): Point {
  return addScaled(from, { x: to.x - from.x, y: to.y - from.y }, fraction);
}

export function interpolateCells(grid: Grid, from: number, to: number, fraction: number): Point {
  return interpolatePoints(getCellCenter(grid, from), getCellCenter(grid, to), fraction);
}

/** The unit vector for an index into `DIRECTIONS`, or the zero vector for any other number. */
export function getUnitVector(direction: number): Point {
  return { x: DIRECTIONS[direction]?.columnDelta ?? 0, y: DIRECTIONS[direction]?.rowDelta ?? 0 };
}

export function addScaled(point: Point, vector: Point, scale: number): Point {
  return { x: point.x + vector.x * scale, y: point.y + vector.y * scale };
}

export function clamp(value: number, minimum: number, maximum: number): number {
  return Math.max(minimum, Math.min(maximum, value));
}

export function roundToTenths(value: number): number {
  return Math.round(value * 10) / 10;
}

/** A coordinate pair for path data. */
export function formatPoint({ x, y }: Point): string {
  return `${roundToTenths(x)} ${roundToTenths(y)}`;
}

export function formatTranslation(offset: Point): string {
  return `translate(${formatPoint(offset)})`;
}
