/** The background layers of a grid: floor, walls and shading. */
import { CELL_SIZE, type Grid } from "./geometry.ts";
import { getColorClass } from "./palette.ts";
import { Rect, Stroke } from "./shapes.tsx";

const WALL_SIDE_HEIGHT = 9;

/** A rectangle of cells; `bottom` and `right` are exclusive. */
export type CellRange = Readonly<Record<"top" | "left" | "bottom" | "right", number>>;
type RunFormatter = (row: number, column: number, length: number) => string;

interface Layer {
  grid: Grid;
  /** The visible cells; by default the whole grid. */
  range?: CellRange;
  hasCell(cell: number): boolean;
}

/** Path data with one subpath for each horizontal run of the layer's cells, which keeps large drawings small. */
function formatRuns({ grid, range, hasCell }: Layer, formatRun: RunFormatter): string {
  const { top, left, bottom, right } = range ?? { top: 0, left: 0, bottom: grid.rows, right: grid.columns };
  let pathData = "";
  for (let row = top; row < bottom; row++) {
    for (let column = left; column < right; column++) {
      const runStart = column;
      while (column < right && hasCell(row * grid.columns + column)) column++;
      if (column > runStart) pathData += formatRun(row, runStart, column - runStart);
    }
  }
  return pathData;
}

function formatRectangle(row: number, column: number, length: number, height = CELL_SIZE): string {
  const width = length * CELL_SIZE;
  return `M${column * CELL_SIZE} ${(row + 1) * CELL_SIZE}h${width}v${-height}h${-width}z`;
}

/** The center line of a run, starting `inset` inside its first cell. A dash pattern then marks individual cells. */
function formatCenterLine(row: number, column: number, length: number, inset = CELL_SIZE / 2): string {
  return `M${column * CELL_SIZE + inset} ${(row + 0.5) * CELL_SIZE}h${length * CELL_SIZE - inset}`;
}

export function Floor(layer: Layer) {
  const checkerboard = formatRuns(layer, (row, column, length) =>
    formatCenterLine(row, column, length, ((row + column) % 2) * CELL_SIZE),
  );
  return (
    <g>
      <path class={getColorClass("floor")} d={formatRuns(layer, formatRectangle)} />
      <Stroke
        color="tile"
        d={checkerboard}
        width={CELL_SIZE}
        stroke-dasharray={CELL_SIZE}
        stroke-linecap="butt"
      />
    </g>
  );
}

export function Walls(layer: Layer) {
  const hasSide = (cell: number): boolean => layer.hasCell(cell) && !layer.hasCell(cell + layer.grid.columns);
  const sides = formatRuns({ ...layer, hasCell: hasSide }, (...run) =>
    formatRectangle(...run, WALL_SIDE_HEIGHT),
  );
  return (
    <g>
      <pattern id="bricks" width={CELL_SIZE} height={CELL_SIZE} patternUnits="userSpaceOnUse">
        <rect class={getColorClass("wall")} width={CELL_SIZE} height={CELL_SIZE} />
        <Stroke color="wallSide" d="M0 0h40M0 20h40M0 40h40M10 0v20M30 20v20" width={1} opacity={0.55} />
      </pattern>
      <path fill="url(#bricks)" d={formatRuns(layer, formatRectangle)} />
      <path class={getColorClass("wallSide")} d={sides} />
    </g>
  );
}

/** For a grid that has no enclosing walls. */
export function Border({ grid }: { grid: Grid }) {
  const [width, height] = [grid.columns * CELL_SIZE + 4, grid.rows * CELL_SIZE + 4];
  return <Rect colors={["none", "wallSide"]} bounds={[-2, -2, width, height]} rx={4} stroke-width="4" />;
}

/** Marks reachable cells with dots as well as a tint, so that color is not the only signal. */
export function Shading({ grid, range, cells }: Omit<Layer, "hasCell"> & { cells: Uint8Array }) {
  const layer: Layer = { grid, range, hasCell: (cell) => cells[cell] !== 0 };
  return (
    <g class="shading">
      <path class={getColorClass("reach")} d={formatRuns(layer, formatRectangle)} opacity="0.3" />
      <Stroke
        color="reach"
        d={formatRuns(layer, formatCenterLine)}
        width={7}
        stroke-dasharray={`0 ${CELL_SIZE}`}
      />
    </g>
  );
}
