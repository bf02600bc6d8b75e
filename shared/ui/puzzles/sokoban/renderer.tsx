import { toCoordinates } from "../../../core/grid.ts";
import { findDeadlockedBoxes, findLiveCells, findReachableCells } from "../../../puzzles/sokoban/analysis.ts";
import { sokobanRules } from "../../../puzzles/sokoban/rules.ts";
import { GOAL, type Level, type LevelSolution, OUTSIDE, WALL } from "../../../puzzles/sokoban/types.ts";
import { getCellCenter, getGridViewBox, interpolateCells } from "../../drawing/geometry.ts";
import { memoizeFunction } from "../../drawing/memoize.ts";
import { AnimatedPlayer, RoutePath } from "../../drawing/route-overlay.tsx";
import { Floor, Shading, Walls } from "../../drawing/terrain.tsx";
import type { Renderer } from "../../interfaces.ts";
import { Boxes, Goals } from "./pieces.tsx";

/** Routes overlap themselves so often that more moves would be illegible. */
const MAX_DRAWN_MOVES = 16;

const getReachability = memoizeFunction(findReachableCells);
const getLiveCells = memoizeFunction(findLiveCells, (level) => level.terrain);
const getDeadlockedBoxes = memoizeFunction((level: Level) => findDeadlockedBoxes(level, getLiveCells(level)));

export const sokobanRenderer: Renderer<Level, LevelSolution> = {
  randomOptions: { style: "random", size: 8 },
  solutionFileExtension: "sok",
  hasRouteInLink: true,
  hasScreenDirections: true,
  describeSize: ({ rows, columns, boxes }, messages) => messages.levelSize(rows, columns, boxes.length),
  describeTask: ({ terrain, boxes }) =>
    boxes.every((box) => terrain[box] === GOAL) ? { id: "pushRequired" } : undefined,
  getPlayerCenter: (level) => getCellCenter(level, level.player),

  describeDeadlock(level) {
    const [box] = getDeadlockedBoxes(level);
    return box === undefined ? undefined : { id: "boxDeadlocked", ...toCoordinates(level.columns, box) };
  },

  render(state, messages) {
    const { start, position: level, nextPosition, moveProgress, currentMove, outcome } = state;
    const { terrain } = level;
    const reachability = outcome?.status === "impossible" ? getReachability(start) : undefined;
    // A level that is being edited has neither an outcome nor a move, and its goals may be incomplete.
    const deadlockedBoxes = new Set(outcome || currentMove ? getDeadlockedBoxes(level) : []);
    const overlay = { state, letters: sokobanRules.letters, origin: getCellCenter(level, level.player) };
    const player = interpolateCells(level, level.player, nextPosition.player, moveProgress);
    const goals = [...terrain.keys()]
      .filter((cell) => terrain[cell] === GOAL)
      .map((cell) => ({ center: getCellCenter(level, cell) }));
    const boxes = level.boxes.map((box, index) => ({
      center: interpolateCells(level, box, nextPosition.boxes[index], moveProgress),
      isOnGoal: terrain[box] === GOAL && nextPosition.boxes[index] === box,
      isDeadlocked: deadlockedBoxes.has(box),
    }));
    const shapes = (
      <g>
        <Floor grid={level} hasCell={(cell) => terrain[cell] !== OUTSIDE} />
        {reachability && <Shading grid={level} cells={reachability.cells} />}
        <Walls grid={level} hasCell={(cell) => terrain[cell] === WALL} />
        <Goals goals={goals} />
        <RoutePath {...overlay} maxMoveCount={MAX_DRAWN_MOVES} hasPushes />
        <Boxes boxes={boxes} />
        <AnimatedPlayer {...overlay} center={player} />
      </g>
    );
    const caption = reachability && messages.shading("anyBox", reachability.isComplete);
    return { viewBox: getGridViewBox(level), shapes, caption };
  },
};
