// A small level is solved by the portfolio's first search, so the tests run each search in isolation.
import { ALL_ADVISORS } from "../../../../../shared/puzzles/sokoban/search/heuristics/advisors.ts";
import { reconstructPushes } from "../../../../../shared/puzzles/sokoban/search/optimizer/reconstruction.ts";
import { moveBox } from "../../../../../shared/puzzles/sokoban/search/state/board.ts";
import { OccupancyGrid } from "../../../../../shared/puzzles/sokoban/search/state/occupancy-grid.ts";
import { SearchDirection } from "../../../../../shared/puzzles/sokoban/search/state/search-direction.ts";
import { PUSH } from "../../../../../shared/puzzles/sokoban/search/state/sides.ts";
import { AStarSearch } from "../../../../../shared/puzzles/sokoban/search/strategies/a-star.ts";
import { FrontierIntersection } from "../../../../../shared/puzzles/sokoban/search/strategies/frontier-intersection.ts";
import { SearchFactory } from "../../../../../shared/puzzles/sokoban/search/strategies/search-factory.ts";
import { createSearchBudget } from "./levels.ts";

export const createDirection = (board, sign) => new SearchDirection(board, sign, createSearchBudget());

export function isSolution(board, pushes) {
  const grid = new OccupancyGrid(board);
  let { boxes, player } = board.start;
  for (const pushState of pushes) {
    grid.loadPosition(boxes, player);
    player = pushState >> 2;
    const to = board.getPushDestination(pushState);
    if (!grid.hasBox(player) || !grid.isReachable(board.getPlayerSquare(pushState)) || !grid.free[to])
      return false;
    boxes = moveBox(boxes, player, to, boxes.slice());
  }
  return board.isSolved(boxes);
}

export function runAStar(board, sign) {
  const budget = createSearchBudget();
  const forward = createDirection(board, PUSH);
  const intersection = new FrontierIntersection(forward);
  const search = new AStarSearch(createDirection(board, sign), intersection, budget);
  while (search.runStep());
  return reconstructPushes(forward, intersection.path, budget);
}

export function runFess(board, sign, sinkPolicy, tieBreaker) {
  const budget = createSearchBudget();
  const factory = new SearchFactory(board, budget);
  const { forward, intersection } = factory;
  const search = factory.createFess(sign, { sinkPolicy, tieBreaker, advisors: ALL_ADVISORS }, budget, {});
  while (!intersection.path && search.runStep());
  return reconstructPushes(forward, intersection.path, budget);
}
