/**
 * What is proved about a route's cost. The bound on the second measure holds only among the routes that are
 * optimal in the first, so it is applied to a route only once that route is proved to be one of them.
 */
import type { Outcome } from "../core/outcome.ts";
import { getBoundingCost, rankRules } from "../core/ranking.ts";
import type { Rules } from "../core/rules.ts";
import type { Cost, Proof } from "../messages/parameters.ts";
import { getDefinition } from "../puzzles/definitions.ts";
import type { PuzzleFile } from "../services/puzzle-file.ts";

/** The part of a file that determines how its routes are compared. */
export type Ranking = Pick<PuzzleFile, "kind" | "objective">;

/** The rules of a puzzle that is played in moves, with the objective's measure first in each cost. */
export function getRankedRules({ kind, objective }: Ranking): Rules {
  return rankRules(getDefinition(kind).rules as Rules, objective);
}

/** What the bounds of `outcome` prove about `route`, a solution. Undefined if the puzzle's solver is always optimal. */
export function getProof(ranking: Ranking, route: string, outcome?: Outcome): Proof | undefined {
  if (!getDefinition(ranking.kind).hasObjectives) return undefined;
  const cost = getRankedRules(ranking).getCost(route);
  const bounds = getBoundingCost(cost, outcome);
  const [first, second] = cost.map((entry, index) => ({ ...entry, bound: bounds[index].count }));
  const isFirstOptimal = first.count <= first.bound;
  return { first, second, isFirstOptimal, isBest: isFirstOptimal && second.count <= second.bound };
}

/** The lower bounds of an undecided `outcome`, in the objective's order. Undefined if it has none. */
export function getBounds(ranking: Ranking, outcome: Outcome): Cost | undefined {
  if (!getDefinition(ranking.kind).hasObjectives) return undefined;
  const bounds = getBoundingCost(getRankedRules(ranking).getCost(""), outcome);
  return bounds[0].count > 0 ? bounds : undefined;
}
