import type { ParallelSearch } from "../../../core/outcome.ts";
import { isOpenBoard, searchGreedy } from "./greedy/search-greedy.ts";
import { reconstructPushes } from "./optimizer/reconstruction.ts";
import { RouteOptimizer } from "./optimizer/route-optimizer.ts";
import { SearchBudget, tryWithinBudget } from "./search-budget.ts";
import { createSearchResult, type SearchResult } from "./search-result.ts";
import { type Board, UNREACHABLE } from "./state/board.ts";
import { Portfolio } from "./strategies/portfolio.ts";

/** The optimizer checks its own, lower limit only between macro moves, and one of a long route may take seconds. */
const MAX_OPTIMIZER_WORK = 160e6;

/**
 * Finds a route and shortens it. If `shouldProve`, also tries to prove that it has the fewest pushes. Releases the
 * memory that it reserves.
 */
export function searchBoard(
  board: Board,
  budget: SearchBudget,
  shouldProve = true,
  parallel?: ParallelSearch,
): SearchResult {
  const { boxes } = board.start;
  if (board.isSolved(boxes)) return createSearchResult(0, []);
  let portfolio = tryWithinBudget(() => new Portfolio(board, budget, parallel?.partition));
  let pushes = portfolio && findRoute(portfolio, budget, parallel);
  if (portfolio && pushes && parallel?.partition) portfolio = replacePartition(portfolio, budget);
  if (portfolio && pushes) {
    pushes = optimizeRoute(portfolio, pushes, budget);
    if (shouldProve) tryWithinBudget(() => portfolio.proveOptimality());
    const shorterPushes = takeRoute(portfolio, budget);
    if (shorterPushes) pushes = optimizeRoute(portfolio, shorterPushes, budget);
  }
  budget.releaseMemory();
  // Each box on its own gives a bound where A* has not run.
  const getMinDistance = (box: number): number => {
    const distance = portfolio?.forward.minDistances[box] ?? 1 - board.isGoal[box];
    return distance === UNREACHABLE ? Infinity : distance;
  };
  const distanceSum = boxes.reduce((sum, box) => sum + getMinDistance(box), 0);
  return createSearchResult(Math.max(distanceSum, portfolio?.lowerBound ?? 0), pushes);
}

/** A partition omits the greedy search, which has failed on one thread before the case is divided. */
function findRoute(
  portfolio: Portfolio,
  budget: SearchBudget,
  parallel?: ParallelSearch,
): number[] | undefined {
  const { forward, intersection } = portfolio;
  if (!parallel?.partition && isOpenBoard(forward.board)) {
    const { pushes, pushBound } = searchGreedy(forward, budget);
    intersection.raiseLowerBound(pushBound);
    if (pushes) return pushes;
  }
  parallel?.onStart();
  tryWithinBudget(() => portfolio.findRoute());
  if (intersection.path) parallel?.onRoute();
  return takeRoute(portfolio, budget);
}

/** A partition may lack the strategies that prove. Returns a portfolio of all, with the partition's bound. */
function replacePartition({ forward, lowerBound }: Portfolio, budget: SearchBudget): Portfolio | undefined {
  budget.releaseMemory();
  const portfolio = tryWithinBudget(() => new Portfolio(forward.board, budget));
  portfolio?.intersection.raiseLowerBound(lowerBound);
  return portfolio;
}

/** The route that the portfolio has found since the last call, if any. */
function takeRoute({ forward, intersection }: Portfolio, budget: SearchBudget): number[] | undefined {
  const { path } = intersection;
  intersection.path = undefined;
  return path && reconstructPushes(forward, path, budget);
}

/** Shortens `pushes` as far as `parentBudget` allows, and records the push count in `portfolio`. */
function optimizeRoute(portfolio: Portfolio, pushes: number[], parentBudget: SearchBudget): number[] {
  const { intersection, forward } = portfolio;
  intersection.pushCount = pushes.length;
  if (forward.board.isVeryLarge) return pushes;
  const budget = new SearchBudget({ maxWork: MAX_OPTIMIZER_WORK }, parentBudget);
  const optimizer = tryWithinBudget(() => new RouteOptimizer(forward, pushes, budget));
  tryWithinBudget(() => {
    if (!portfolio.isProved) optimizer?.reducePushes();
    optimizer?.reduceSteps();
  });
  budget.releaseMemory();
  const bestPushes = optimizer?.pushes ?? pushes;
  intersection.pushCount = bestPushes.length;
  return bestPushes;
}
