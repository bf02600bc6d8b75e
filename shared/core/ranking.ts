/** Orders the measures of a route, and their bounds, by the objective. */
import type { Cost } from "../messages/parameters.ts";
import type { LowerBounds, Objective, Outcome } from "./outcome.ts";
import { compareCosts, type Rules } from "./rules.ts";

/** `rules` with the measure of `objective` first in each cost. */
export function rankRules<Case>(rules: Rules<Case>, objective?: Objective): Rules<Case> {
  return objective === "moves" ? { ...rules, getCost: (route) => rules.getCost(route).toReversed() } : rules;
}

/** An undecided or a stored outcome may have no `lowerBounds`. It then proves at most what `optimal` states. */
export function getLowerBounds(outcome?: Outcome): LowerBounds {
  const fields = outcome as { lowerBounds?: LowerBounds } | undefined;
  return fields?.lowerBounds ?? { pushes: getProvedPushCount(outcome), moves: 0 };
}

/** The lower bounds of `outcome`, in the order of the measures of `cost`. */
export function getBoundingCost(cost: Cost, outcome?: Outcome): Cost {
  const { pushes, moves } = getLowerBounds(outcome);
  return cost.map(({ measure }) => ({ measure, count: measure === "push" ? pushes : moves }));
}

/**
 * Whether a solution of `cost` contradicts `outcome`. The bound on the second measure applies only to a route that
 * meets the bound on the first, so the comparison is lexicographic. `optimal` bounds the pushes of every route.
 */
export function refutesBounds(cost: Cost, outcome: Outcome): boolean {
  const pushCount = cost.find(({ measure }) => measure === "push")?.count ?? 0;
  return (
    outcome.status === "impossible" ||
    pushCount < getProvedPushCount(outcome) ||
    compareCosts(cost, getBoundingCost(cost, outcome)) < 0
  );
}

/** The fewest pushes over all routes if `outcome` proves them, and else 0. */
export function getProvedPushCount(outcome?: Outcome): number {
  const fields = outcome as { optimal?: boolean; pushes: number } | undefined;
  return fields?.optimal ? fields.pushes : 0;
}
