/** Converts pointer events to points on the board, and swipes to directions. */
import { DIRECTIONS } from "../../shared/core/grid.ts";
import type { Point } from "../../shared/ui/interfaces.ts";

/** The pointer's position in the user units of the `<svg>` inside `currentTarget`. */
export function getSvgPoint({ currentTarget, clientX, clientY }: PointerEvent): Point {
  const svg = (currentTarget as Element).querySelector("svg");
  return new DOMPoint(clientX, clientY).matrixTransform(svg?.getScreenCTM()?.inverse());
}

/** Captures the pointer if `event` is a press of the primary button on an `<svg>`, and returns whether it did. */
export function capturePointer(event: PointerEvent): boolean {
  if (event.button !== 0 || !(event.target as Element).closest("svg")) return false;
  (event.currentTarget as Element).setPointerCapture(event.pointerId);
  return true;
}

/** The index in `DIRECTIONS` with the greatest dot product with the vector. */
export function getNearestDirection({ x, y }: Point): number {
  const dotProducts = DIRECTIONS.map(({ rowDelta, columnDelta }) => x * columnDelta + y * rowDelta);
  return dotProducts.indexOf(Math.max(...dotProducts));
}
