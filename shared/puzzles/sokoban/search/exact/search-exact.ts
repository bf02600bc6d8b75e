import type { Objective } from "../../../../core/outcome.ts";
import { reconstructRoute } from "../optimizer/reconstruction.ts";
import { type SearchBudget, tryWithinBudget } from "../search-budget.ts";
import { createSearchResult, type SearchResult } from "../search-result.ts";
import type { Board } from "../state/board.ts";
import { BidirectionalSearch, type SearchOptions } from "./bidirectional-search.ts";
import { MEASURE_RANGE, PUSH_COST, STEP_COSTS } from "./route-cost.ts";

/**
 * Searches for a route that is optimal in both measures, until it has a proof or `budget` is exhausted. Returns a
 * route and bounds that are no worse than those of `known`, and releases the memory that it reserves. If `board`
 * starts solved, `known` must have a route.
 */
export function searchExact(
  board: Board,
  objective: Objective,
  known: SearchResult,
  budget: SearchBudget,
): SearchResult {
  if (board.isVeryLarge || known.pushes?.length === 0 || known.pushBound === Infinity) return known;
  const result = minimizeCost(board, objective, known, budget);
  const pushCount = result.pushes?.length;
  const isNotMinimal = pushCount === undefined || pushCount > (known.pushes?.length ?? Infinity);
  if (objective === "pushes" || isNotMinimal || pushCount === result.pushBound) return result;
  // Whether the route also has the fewest pushes. All routes' push counts have the same parity.
  const options = { stepCost: 0, costLimit: (pushCount - 2) * PUSH_COST + 1, pushBound: result.pushBound };
  const search = runSearch(board, options, budget, ({ bestPushes }) => !bestPushes);
  if (search?.lowerBound !== options.costLimit) return result;
  return { ...result, pushBound: pushCount, lowerBounds: { ...result.lowerBounds, pushes: pushCount } };
}

function minimizeCost(
  board: Board,
  objective: Objective,
  known: SearchResult,
  budget: SearchBudget,
): SearchResult {
  const stepCost = STEP_COSTS[objective];
  const getCost = (pushCount: number, moveCount: number): number =>
    pushCount * PUSH_COST + (moveCount - pushCount) * stepCost;
  const costLimit = known.pushes
    ? getCost(known.pushes.length, reconstructRoute(board, known.pushes, budget).length)
    : Infinity;
  if (getCost(known.lowerBounds.pushes, known.lowerBounds.moves) >= costLimit) return known;
  const search = runSearch(board, { stepCost, costLimit, pushBound: known.pushBound }, budget);
  if (!search) return known;
  const { lowerBound, bestCost, bestPushes: pushes = known.pushes } = search;
  if (lowerBound === Infinity) return createSearchResult(Infinity);
  // Half the sum of two keys may have half a unit in the first measure.
  const first = Math.ceil(Math.floor((2 * lowerBound) / MEASURE_RANGE) / 2);
  const bestSecond = pushes ? bestCost % MEASURE_RANGE : Infinity;
  const second = Math.min(bestSecond, lowerBound === bestCost ? Infinity : search.computeSecondBound());
  const [pushCount, moveCount] = objective === "pushes" ? [first, second] : [second, first];
  const pushBound = roundUpToParity(Math.max(known.lowerBounds.pushes, pushCount), pushes?.length);
  return {
    pushes,
    pushBound: objective === "pushes" ? pushBound : known.pushBound,
    lowerBounds: { pushes: pushBound, moves: Math.max(known.lowerBounds.moves, moveCount) },
  };
}

/** Returns undefined if the budget is exhausted before the search starts. */
function runSearch(
  board: Board,
  options: SearchOptions,
  budget: SearchBudget,
  shouldContinue: (search: BidirectionalSearch) => boolean = () => true,
): BidirectionalSearch | undefined {
  const searchBudget = budget.createShare(1);
  const search = tryWithinBudget(() => new BidirectionalSearch(board, options, searchBudget));
  tryWithinBudget(() => {
    while (search?.runStep() && shouldContinue(search));
  });
  searchBudget.releaseMemory();
  return search;
}

/** A push changes the color of one box's square on a checkerboard, so all routes' push counts have one parity. */
function roundUpToParity(pushBound: number, pushCount = pushBound): number {
  return pushBound + ((pushCount - pushBound) & 1);
}
