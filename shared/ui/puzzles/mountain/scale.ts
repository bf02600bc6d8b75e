import type { Mountain } from "../../../puzzles/mountain/types.ts";
import { memoizeFunction } from "../../drawing/memoize.ts";
import type { Point } from "../../interfaces.ts";

export const WIDTH = 480;
export const SKY_HEIGHT = 280;
export const GROUND_Y = SKY_HEIGHT - 16;
export const SIDE_MARGIN = 34;
const TOP_MARGIN = 44;

export interface Scale {
  toScreen(point: Point): Point;
  /** The inverse of `toScreen`, rounded to integers. */
  toWorld(point: Point): Point;
}

/** Fits the mountain to the drawing. Each axis has its own factor; the map is affine, so lines stay straight. */
export const getScale = memoizeFunction(({ outline, people }: Mountain): Scale => {
  const xValues = [...outline.map(({ x }) => x), ...people.map(({ start }) => start)];
  const minX = Math.min(...xValues);
  const scaleX = (WIDTH - 2 * SIDE_MARGIN) / (Math.max(...xValues) - minX);
  const scaleY = (GROUND_Y - TOP_MARGIN) / Math.max(1, ...outline.map(({ y }) => y));
  return {
    toScreen: ({ x, y }) => ({ x: SIDE_MARGIN + (x - minX) * scaleX, y: GROUND_Y - y * scaleY }),
    toWorld: ({ x, y }) => ({
      x: Math.round(minX + (x - SIDE_MARGIN) / scaleX),
      y: Math.round((GROUND_Y - y) / scaleY),
    }),
  };
});
