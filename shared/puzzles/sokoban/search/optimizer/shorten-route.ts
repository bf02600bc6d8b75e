import { Random } from "../../../../algorithms/random.ts";
import type { Budget } from "../../../../core/budget.ts";
import type { Objective } from "../../../../core/outcome.ts";
import type { Board } from "../state/board.ts";
import { compareRoutes, createRoute, Descent, type Route } from "./descent.ts";
import type { Metric } from "./window-search.ts";

const MAX_WORK = 100e6;
/** The part of `MAX_WORK` that may go to the pushes alone. */
const PUSH_SHARES = { pushes: 0.75, moves: 0.35 } as const;
/** A descent ends after this much work without a gain, for each push of the route. */
const STAGNANT_WORK_PER_PUSH = 100e3;

/**
 * A bounded local search without restarts. Returns pushes that are no worse than `pushes`, on a `board` that does not
 * start solved. `isPushOptimal` skips the search for fewer pushes.
 */
export function shortenRoute(
  board: Board,
  objective: Objective,
  pushes: number[],
  isPushOptimal: boolean,
  parentBudget: Budget,
): number[] {
  const random = new Random(1);
  const budget = parentBudget.createChild({ maxWork: MAX_WORK });
  const runDescent = (route: Route, metric: Metric, maxWork: number): Route => {
    const descentBudget = budget.createChild({ maxWork });
    const descent = new Descent(board, route, metric, random, descentBudget);
    while (!descentBudget.isExhausted && descent.stagnantWork < STAGNANT_WORK_PER_PUSH * pushes.length)
      descent.runStep();
    return descent.route;
  };
  const initial = createRoute(board, pushes, budget);
  const start = isPushOptimal
    ? initial
    : runDescent(initial, "pushesOnly", PUSH_SHARES[objective] * MAX_WORK);
  const result = runDescent(start, objective, MAX_WORK);
  return compareRoutes(objective, result, initial) < 0 ? result.pushes : pushes;
}
