import { getRoute, type Outcome } from "../../shared/core/outcome.ts";
import { getLowerBounds } from "../../shared/core/ranking.ts";
import { compareCosts } from "../../shared/core/rules.ts";
import { getDefinition } from "../../shared/puzzles/definitions.ts";
import { getProof, getRankedRules, type Ranking } from "../../shared/ui/proof.ts";

/**
 * Combines two outcomes of one case and objective: the better route, with the higher of each pair of bounds. Returns
 * `known` itself unless `found` improves on it.
 */
export function mergeOutcomes(ranking: Ranking, known: Outcome, found: Outcome = known): Outcome {
  const best = isBetterOutcome(ranking, found, known) ? found : known;
  if (!getDefinition(ranking.kind).hasObjectives || best.status === "impossible") return best;
  const [bounds, otherBounds] = [best, best === known ? found : known].map(getLowerBounds);
  const [pushes, moves] = [
    Math.max(bounds.pushes, otherBounds.pushes),
    Math.max(bounds.moves, otherBounds.moves),
  ];
  if (pushes === bounds.pushes && moves === bounds.moves) return best;
  return { ...best, lowerBounds: { pushes, moves } } as Outcome;
}

/** Whether a search or an optimization could give a better outcome, or a better proof. */
export function canBeImproved(ranking: Ranking, outcome: Outcome): boolean {
  const route = getRoute(outcome);
  return route === undefined
    ? outcome.status === "undecided"
    : getProof(ranking, route, outcome)?.isBest === false;
}

function isBetterOutcome(ranking: Ranking, outcome: Outcome, other: Outcome): boolean {
  if (other.status === "undecided") return outcome.status !== "undecided";
  const [route, otherRoute] = [outcome, other].map(getRoute);
  if (route === undefined || otherRoute === undefined) return false;
  const { getCost } = getRankedRules(ranking);
  return compareCosts(getCost(route), getCost(otherRoute)) < 0;
}
