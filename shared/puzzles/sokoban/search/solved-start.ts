/** A level that starts with every box on a goal needs a route with at least one push, as in YASC and JSoko. */
import { WORK_PER_MILLISECOND } from "../../../core/budget.ts";
import { trimBoard } from "./deadlocks/trim-board.ts";
import { searchBoard } from "./search-board.ts";
import { SearchBudget } from "./search-budget.ts";
import { createSearchResult, type SearchResult } from "./search-result.ts";
import { Board, moveBox } from "./state/board.ts";
import { OccupancyGrid } from "./state/occupancy-grid.ts";

/** The first push leaves a goal empty. */
const MIN_PUSH_COUNT = 2;
const FIRST_ROUND_WORK = WORK_PER_MILLISECOND;
const ROUND_GROWTH_FACTOR = 4;
/** Once there is a route, no round of more work than this is started to prove it optimal. */
const MAX_PROOF_ROUND_WORK = 200 * WORK_PER_MILLISECOND;

/**
 * Solves the position after each legal first push, in rounds of growing work, and returns the best route. It is
 * optimal once every first push is proved. If all are proved to be deadlocks, the empty route stands.
 */
export function searchSolvedStart(board: Board, budget: SearchBudget): SearchResult {
  let firstPushes = listFirstPushes(board);
  const reversiblePush = firstPushes.find(
    (push) => budget.consumeWork(10 * board.size) && isReversible(board, push),
  );
  if (reversiblePush !== undefined)
    return createSearchResult(MIN_PUSH_COUNT, [reversiblePush, reversePush(board, reversiblePush)]);

  let bestPushes: number[] | undefined;
  let isProved = true;
  for (let maxWork = FIRST_ROUND_WORK; firstPushes.length > 0; maxWork *= ROUND_GROWTH_FACTOR) {
    if (budget.isExhausted || (bestPushes && maxWork * firstPushes.length > MAX_PROOF_ROUND_WORK)) {
      isProved = false;
      break;
    }
    firstPushes = firstPushes.filter((firstPush) => {
      if (!budget.consumeWork(30 * board.size)) return true;
      const nextBoard = trimBoard(applyPush(board, firstPush));
      if (!nextBoard) return false;
      const roundBudget = new SearchBudget({ maxWork }, budget);
      const result = searchBoard(nextBoard, roundBudget);
      const pushes = result.pushes && [firstPush, ...result.pushes];
      if (pushes && pushes.length < (bestPushes?.length ?? Infinity)) bestPushes = pushes;
      // A search that ends before its work limit would return the same result in every later round.
      const isPushProved = result.pushBound === (result.pushes?.length ?? Infinity);
      if (!isPushProved && roundBudget.isExhausted) return true;
      isProved &&= isPushProved;
      return false;
    });
  }
  if (!bestPushes) return createSearchResult(0, isProved ? [] : undefined);
  return createSearchResult(isProved ? bestPushes.length : MIN_PUSH_COUNT, bestPushes);
}

/** The push states of the legal pushes, those nearest the player first. */
function listFirstPushes(board: Board): number[] {
  const { boxes, player } = board.start;
  const grid = new OccupancyGrid(board);
  grid.loadPosition(boxes, player);
  const getDistance = (push: number): number =>
    board.getManhattanDistance(player, board.getPlayerSquare(push));
  return [...boxes]
    .flatMap((box) => Array.from(board.offsets, (_, side) => 4 * box + side))
    .filter(
      (push) => grid.isReachable(board.getPlayerSquare(push)) && grid.free[board.getPushDestination(push)],
    )
    .sort((first, second) => getDistance(first) - getDistance(second));
}

function applyPush(board: Board, push: number): Board {
  const { width, floor, goals, start } = board;
  const boxes = moveBox(start.boxes, push >> 2, board.getPushDestination(push), start.boxes.slice());
  return new Board(width, floor, goals, { boxes, player: push >> 2 });
}

/** The push that returns the box to its square, from the opposite side. */
function reversePush(board: Board, push: number): number {
  return 4 * board.getPushDestination(push) + ((push & 3) ^ 2);
}

function isReversible(board: Board, push: number): boolean {
  const { boxes, player } = applyPush(board, push).start;
  const grid = new OccupancyGrid(board);
  grid.loadPosition(boxes, player);
  return grid.isReachable(board.getPlayerSquare(reversePush(board, push)));
}
