import { getPushCost } from "../../../core/push-rules.ts";
import { formatInteger } from "../../../messages/formatting.ts";
import { findReachableCells } from "../../../puzzles/boxes/analysis.ts";
import { boxesRules } from "../../../puzzles/boxes/rules.ts";
import type { Maze, MazeSolution } from "../../../puzzles/boxes/types.ts";
import { getCellCenter, interpolateCells } from "../../drawing/geometry.ts";
import { memoizeFunction } from "../../drawing/memoize.ts";
import { Box, Goal } from "../../drawing/pieces.tsx";
import { AnimatedPlayer, RoutePath } from "../../drawing/route-overlay.tsx";
import { Border, Floor, Shading, Walls } from "../../drawing/terrain.tsx";
import type { Renderer } from "../../interfaces.ts";
import { getViewport, Minimap } from "./viewport.tsx";

const getReachability = memoizeFunction(findReachableCells);

export const boxesRenderer: Renderer<Maze, MazeSolution> = {
  randomOptions: { style: "random", size: 9 },
  hasTieRule: true,
  describeSize: ({ rows, columns }) => `${formatInteger(rows)} × ${formatInteger(columns)}`,
  summarizeSolution: ({ route }, _maze, messages) => ({
    headline: messages.cost(getPushCost(route)),
    detail: messages.optimalMazeRoute,
  }),
  getPlayerCenter: (maze) => getCellCenter(maze, maze.player),
  describeDeadlock: (maze) =>
    getReachability(maze).cells[maze.target] ? undefined : { id: "targetUnreachable" },

  render(state, messages) {
    const { start, position: maze, nextPosition, moveProgress, currentMove, outcome } = state;
    const player = interpolateCells(maze, maze.player, nextPosition.player, moveProgress);
    const box = interpolateCells(maze, maze.box, nextPosition.box, moveProgress);
    // Dragging the player in the editor makes no move, and must not scroll the viewport.
    const { viewBox, range, center } = getViewport(
      maze,
      currentMove ? player : getCellCenter(start, start.player),
    );
    const reachability = outcome?.status === "impossible" ? getReachability(start) : undefined;
    const overlay = { state, letters: boxesRules.letters, origin: getCellCenter(maze, maze.player) };
    const shapes = (
      <g>
        <Floor grid={maze} range={range} hasCell={() => true} />
        {reachability && <Shading grid={maze} range={range} cells={reachability.cells} />}
        <Border grid={maze} />
        <Walls grid={maze} range={range} hasCell={(cell) => maze.walls[cell] === 1} />
        <Goal center={getCellCenter(maze, maze.target)} />
        <RoutePath {...overlay} hasPushes />
        <Box center={box} isOnGoal={maze.box === maze.target && moveProgress === 0} />
        <AnimatedPlayer {...overlay} center={player} />
        {range && <Minimap maze={maze} viewBox={viewBox} />}
      </g>
    );
    const caption = messages.sentences(
      reachability && messages.shading("box", reachability.isComplete),
      center && messages.viewport(center),
    );
    return { viewBox, shapes, caption };
  },
};
