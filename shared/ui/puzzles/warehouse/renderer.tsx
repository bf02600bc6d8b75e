import { getNeighbor } from "../../../core/grid.ts";
import { findReachableCells } from "../../../puzzles/warehouse/analysis.ts";
import { warehouseRules } from "../../../puzzles/warehouse/rules.ts";
import type { Warehouse, WarehouseSolution } from "../../../puzzles/warehouse/types.ts";
import { getCellCenter, getGridViewBox, interpolatePoints } from "../../drawing/geometry.ts";
import { memoizeFunction } from "../../drawing/memoize.ts";
import { AnimatedPlayer, RoutePath } from "../../drawing/route-overlay.tsx";
import { Border, Floor, Shading } from "../../drawing/terrain.tsx";
import type { Point, Renderer } from "../../interfaces.ts";
import { Exit, getElevation, ToppledCrate, UprightCrate } from "./crates.tsx";

const getReachability = memoizeFunction(findReachableCells);

export const warehouseRenderer: Renderer<Warehouse, WarehouseSolution> = {
  randomOptions: { style: "random", size: 6 },
  describeSize: ({ size }) => `${size} × ${size}`,
  summarizeSolution: ({ steps }, _warehouse, messages) => ({
    headline: messages.cost([{ measure: "step", count: steps }]),
    detail: messages.optimalWarehouseRoute,
  }),
  getPlayerCenter: getAgentCenter,

  describeDeadlock(position) {
    const { cells, isComplete } = getReachability(position);
    return isComplete && !cells[position.exit] ? { id: "exitUnreachable" } : undefined;
  },

  render(state, messages) {
    const { start, position, nextPosition, moveProgress, upcomingMoves, outcome } = state;
    const { size, heights, exit, fallen } = nextPosition;
    const grid = { rows: size, columns: size };
    const reachability = outcome?.status === "impossible" ? getReachability(start) : undefined;
    const toppledCrates = fallen.map((crate, index) => {
      const progress = index < position.fallen.length ? 1 : moveProgress;
      return <ToppledCrate pivot={getCellCenter(grid, crate.from)} crate={crate} progress={progress} />;
    });
    const coveredCells = fallen.flatMap(({ from, height, direction }) =>
      Array.from({ length: height }, (_, index) => getNeighbor(size, size, from, direction, index + 1)),
    );
    const uprightCells = [...heights.keys()].filter((cell) => heights[cell] && !coveredCells.includes(cell));
    const uprightCrates = uprightCells.map((cell) => {
      const center = getCellCenter(grid, cell);
      if (cell === exit) return <Exit center={center} />;
      const isOccupied = cell === (moveProgress < 0.5 ? position : nextPosition).agent;
      const isReachable = Boolean(reachability?.cells[cell]);
      return <UprightCrate center={center} height={heights[cell]} {...{ isOccupied, isReachable }} />;
    });
    const agent = interpolatePoints(
      getElevatedCenter(position),
      getElevatedCenter(nextPosition),
      moveProgress,
    );
    const overlay = { state, letters: warehouseRules.letters, origin: getAgentCenter(position) };
    // Moves after the next topple are omitted, since they cross a crate that has not fallen yet.
    const maxMoveCount = upcomingMoves.search(/[A-Z]|$/) + 1;
    const shapes = (
      <g>
        <Floor grid={grid} hasCell={() => true} />
        {reachability && <Shading grid={grid} cells={reachability.cells} />}
        <Border grid={grid} />
        <g>{toppledCrates}</g>
        <g>{uprightCrates}</g>
        <RoutePath {...overlay} state={{ ...state, previousMoves: "" }} maxMoveCount={maxMoveCount} />
        <AnimatedPlayer {...overlay} center={agent} scale={0.72} />
      </g>
    );
    const caption = reachability && messages.shading("agent", reachability.isComplete);
    return { viewBox: getGridViewBox(grid), shapes, caption };
  },
};

function getAgentCenter({ size, agent }: Warehouse): Point {
  return getCellCenter({ rows: size, columns: size }, agent);
}

/** The center of the top of the crate under the agent. */
function getElevatedCenter(warehouse: Warehouse): Point {
  const { x, y } = getAgentCenter(warehouse);
  return { x, y: y - getElevation(warehouse.heights[warehouse.agent]) };
}
