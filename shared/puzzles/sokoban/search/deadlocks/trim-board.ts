import { Board } from "../state/board.ts";
import { OccupancyGrid } from "../state/occupancy-grid.ts";
import { FreezeDetector } from "./freeze.ts";

/**
 * Converts to wall the boxes that are frozen at the start, and all floor that is then unreachable. Returns
 * undefined if that isolates a box or a goal, which proves the level impossible.
 */
export function trimBoard(board: Board): Board | undefined {
  const { start, isGoal, width } = board;
  const grid = new OccupancyGrid(board);
  grid.setBoxes(start.boxes);
  const freeze = new FreezeDetector(grid, board.floor);
  const frozenBoxes = start.boxes.filter((box) => freeze.isFrozen(box));
  grid.loadPosition(frozenBoxes, start.player);
  const floor = board.floor.map((_, square) => +grid.isReachable(square));
  const boxes = start.boxes.filter((box) => floor[box]);
  const goals = board.goals.filter((goal) => floor[goal]);
  if (boxes.length !== goals.length || start.boxes.some((box) => !floor[box] && !isGoal[box])) return;
  return new Board(width, floor, goals, { boxes, player: start.player });
}
