// For large open boards, on which a node of the other searches costs milliseconds. Each box moves once, without
// backtracking, so a pass costs about one breadth-first search for each box. Passes alternate in direction: the order
// in which one takes the boxes from their squares is, reversed, the order in which the next fills those squares.
import { SearchBudget, tryWithinBudget } from "../search-budget.ts";
import { createSearchResult, type SearchResult } from "../search-result.ts";
import type { Board } from "../state/board.ts";
import { MacroMoveGenerator } from "../state/macro-moves.ts";
import { OccupancyGrid } from "../state/occupancy-grid.ts";
import type { SearchDirection } from "../state/search-direction.ts";
import { PULL, PUSH } from "../state/sides.ts";
import { GreedyPass, type PassContext } from "./greedy-pass.ts";
import { Pairing } from "./pairing.ts";

/** More than a level of 32 × 30 has inside its walls. */
const MIN_FLOOR_COUNT = 900;
const MAX_BOX_DENSITY = 1 / 4;
const MAX_PASS_COUNT = 12;
/** The work limit, for each combination of a box and a square. */
const MAX_WORK_PER_BOX_SQUARE = 400;
/** The grids of a pass and the arrays of the move generator. */
const BYTES_PER_SQUARE = 80;

/** Whether `board` is large and sparse enough for `searchGreedy`. */
export function isOpenBoard({ floor, goals }: Board): boolean {
  const floorCount = floor.reduce((count, isFloor) => count + isFloor, 0);
  return floorCount >= MIN_FLOOR_COUNT && goals.length <= MAX_BOX_DENSITY * floorCount;
}

/** Incomplete: the result may lack a route, and its bound is always finite. Releases the memory that it reserves. */
export function searchGreedy(forward: SearchDirection, parentBudget: SearchBudget): SearchResult {
  const { board } = forward;
  const maxWork = MAX_WORK_PER_BOX_SQUARE * board.size * board.goals.length;
  const budget = new SearchBudget({ maxWork }, parentBudget);
  let pushBound = 0;
  const pushes = tryWithinBudget(() => {
    const pairing = new Pairing(board, budget);
    if (pairing.cost === Infinity) return undefined;
    pushBound = pairing.cost;
    budget.chargeMemory(BYTES_PER_SQUARE * board.size);
    return runPasses({ board, pairing, generator: new MacroMoveGenerator(forward), budget });
  });
  budget.releaseMemory();
  return createSearchResult(pushBound, pushes);
}

function runPasses(context: PassContext): number[] | undefined {
  const { board, pairing } = context;
  const finalPlayer = findFinalPlayer(board);
  let pairs = pairing.listPairs();
  for (let passIndex = 0; passIndex < MAX_PASS_COUNT; passIndex++) {
    const isForward = passIndex % 2 === 0;
    const pass = isForward
      ? new GreedyPass(context, PUSH, pairs, board.start.player, finalPlayer)
      : new GreedyPass(context, PULL, pairs, finalPlayer, board.start.player);
    if (pass.moveBoxes()) return (isForward ? pass.moves : pass.moves.reverse()).flat();
    pairs = pass.order.reverse();
  }
}

/** A square of the largest region of the solved board. */
function findFinalPlayer(board: Board): number {
  const grid = new OccupancyGrid(board);
  grid.setBoxes(board.goals);
  const { region, free } = grid;
  const regions = region.listRegions(free).map((square) => {
    region.findRegion(free, square);
    return { square, count: region.count };
  });
  return regions.reduce((largest, other) => (other.count > largest.count ? other : largest)).square;
}
