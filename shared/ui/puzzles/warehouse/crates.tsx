/** Crates in an oblique projection from the south, so that a tall crate shows its side. */
import type { FallenCrate } from "../../../puzzles/warehouse/types.ts";
import { addScaled, CELL_SIZE, formatPoint, getUnitVector, roundToTenths } from "../../drawing/geometry.ts";
import { type Color, getColorClass } from "../../drawing/palette.ts";
import { Label, Stroke } from "../../drawing/shapes.tsx";
import type { Point } from "../../interfaces.ts";

const HALF_WIDTH = 15;
const ELEVATION_PER_UNIT = 4;
const MAX_ELEVATION = 18;
/** A crate's base is this far south of its cell's center, so that its top stays mostly within the cell. */
const BASE_OFFSET = 4;

interface CuboidProps {
  /** The centers of the first and last cells. */
  from: Point;
  to?: Point;
  elevation: number;
  colors: readonly [top: Color, side?: Color, edge?: Color];
}

type UprightCrateProps = { center: Point; height: number; isOccupied?: boolean; isReachable?: boolean };
type ToppledCrateProps = { pivot: Point; crate: FallenCrate; progress: number };

/** How far north of its cell's center the top of a crate is drawn. */
export function getElevation(height: number): number {
  return Math.min(MAX_ELEVATION, height * ELEVATION_PER_UNIT) - BASE_OFFSET;
}

function Cuboid({ from, to = from, elevation, colors }: CuboidProps) {
  const [top, side = "woodSide", edge = "woodEdge"] = colors;
  const x = roundToTenths(Math.min(from.x, to.x) - HALF_WIDTH);
  const y = roundToTenths(Math.min(from.y, to.y) - HALF_WIDTH - elevation);
  const [width, height] = [from.x - to.x, from.y - to.y].map((span) =>
    roundToTenths(Math.abs(span) + 2 * HALF_WIDTH),
  );
  const totalHeight = roundToTenths(height + elevation + BASE_OFFSET);
  return (
    <g stroke-width="1.5">
      <rect class={getColorClass(side, edge)} x={x} y={y} width={width} height={totalHeight} rx="4" />
      <rect class={getColorClass(top, edge)} x={x} y={y} width={width} height={height} rx="4" />
    </g>
  );
}

/** The agent covers the middle of an occupied crate, so the height label moves to a corner. */
export function UprightCrate({ center, height, isOccupied, isReachable }: UprightCrateProps) {
  const { x, y } = center;
  const elevation = getElevation(height);
  const seams = Array.from({ length: height - 1 }, (_, index) => {
    const seamY = y + HALF_WIDTH + BASE_OFFSET - (index + 1) * ((elevation + BASE_OFFSET) / height);
    return `M${formatPoint({ x: x - HALF_WIDTH + 1, y: seamY })}h28`;
  });
  const label = isOccupied ? { x: x + 13, y: y - elevation + 11 } : { x, y: y - elevation };
  const topColor = isReachable ? "reach" : height > 1 ? "wood" : "plank";
  return (
    <g class="crate">
      <Cuboid from={center} elevation={elevation} colors={[topColor]} />
      <path class={getColorClass("none", "woodEdge")} d={seams.join("")} stroke-width="0.8" />
      <g transform={`translate(${formatPoint(label)}) scale(${isOccupied ? 0.6 : 1})`}>
        {isOccupied && <circle class={getColorClass("white", "woodEdge")} r="11" stroke-width="2" />}
        <Label color="black" y={6} size={17} text={height} />
      </g>
    </g>
  );
}

/** `progress` runs from 0, upright, to 1, flat. The crate rotates about `pivot` with ease-in timing. */
export function ToppledCrate({ pivot, crate, progress }: ToppledCrateProps) {
  const heading = getUnitVector(crate.direction);
  const normal = { x: heading.y, y: heading.x };
  const angle = (progress ** 1.5 * Math.PI) / 2;
  const from = addScaled(pivot, heading, CELL_SIZE * (1 - Math.cos(angle)));
  const to = addScaled(pivot, heading, CELL_SIZE * crate.height * Math.sin(angle));
  const elevation = getElevation(crate.height) * Math.cos(angle);
  const seams = Array.from({ length: crate.height - 1 }, (_, index) => {
    const start = addScaled(addScaled(from, heading, CELL_SIZE * (index + 0.5)), normal, -HALF_WIDTH);
    return `M${formatPoint(start)}l${normal.x * 2 * HALF_WIDTH} ${normal.y * 2 * HALF_WIDTH}`;
  });
  return (
    <g class="fallen">
      <Cuboid from={from} to={to} elevation={elevation} colors={[progress < 1 ? "wood" : "plank"]} />
      <Stroke color="woodEdge" d={progress < 1 ? "" : seams.join("")} width={0.8} />
    </g>
  );
}

export function Exit({ center }: { center: Point }) {
  const flag = `M${formatPoint(center)}m-6 9v-18l14 5-14 5`;
  return (
    <g>
      <Cuboid from={center} elevation={getElevation(1)} colors={["done", "goal", "doneEdge"]} />
      <path class={getColorClass("doneEdge", "doneEdge")} d={flag} stroke-width="2.5" />
    </g>
  );
}
