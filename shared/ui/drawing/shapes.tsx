/** SVG elements with palette colors. Other props pass through as attributes. */
import { type Color, getColorClass } from "./palette.ts";

type StrokeProps = { color: Color; d: string; width?: number; opacity?: number };
type LabelProps = { color: Color; x?: number; y: number; size?: number; text: string | number };

interface RectProps {
  colors: [fill: Color | "none", stroke?: Color];
  bounds: readonly [x: number, y: number, width: number, height: number];
  rx: number;
  opacity?: number;
}

/** An unfilled path. Line caps are round, so a segment of length 0 is a dot. */
export function Stroke({ color, d, width, ...attributes }: StrokeProps) {
  return <path class={getColorClass("none", color)} d={d} stroke-width={width} {...attributes} />;
}

export function Rect({ colors, bounds: [x, y, width, height], ...attributes }: RectProps) {
  return <rect class={getColorClass(...colors)} x={x} y={y} width={width} height={height} {...attributes} />;
}

/** Bold text, centered on `x`. */
export function Label({ color, x, y, size, text }: LabelProps) {
  return (
    <text class={getColorClass(color)} x={x} y={y} font-size={size} font-weight="700" text-anchor="middle">
      {text}
    </text>
  );
}
