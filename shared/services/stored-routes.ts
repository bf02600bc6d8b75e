/** Verifies stored solutions by replaying them, without a search. */
import { joinParts, type StoredSolution } from "../checker/stored-solution.ts";
import { isInvalidCase } from "../core/diagnostic.ts";
import { rankRules } from "../core/ranking.ts";
import { compareCosts, type Rules, replayRoute } from "../core/rules.ts";
import type { Cost } from "../messages/parameters.ts";
import { getDefinition, type Kind } from "../puzzles/definitions.ts";
import { getSolutionFormat } from "../puzzles/solution-formats.ts";
import type { PuzzleFile } from "./puzzle-file.ts";

export interface StartingRoute {
  /** In plain letters. */
  route?: string;
  /** The cost of `route`, with the objective's measure first. */
  cost?: Cost;
  /** Present if a file has solutions for the case and none solves it: the line of the first. */
  rejected?: { line: number; isSupplied: boolean };
}

/** The routes that solve `puzzleCase` among those in its annotations, in plain letters. */
export function listStoredRoutes(kind: Kind, puzzleCase: unknown, requiresLabel = false): string[] {
  const solutions = getSolutionFormat(kind).listStoredSolutions(puzzleCase);
  return listValidRoutes(
    kind,
    puzzleCase,
    requiresLabel ? solutions.filter(({ isLabeled }) => isLabeled) : solutions,
  );
}

/** The best valid route among `supplied`, or else among the solutions in the annotations of `puzzleCase`. */
export function selectStartingRoute(
  { kind, objective }: Pick<PuzzleFile, "kind" | "objective">,
  puzzleCase: unknown,
  supplied: readonly StoredSolution[] = [],
): StartingRoute {
  const result: StartingRoute = {};
  if (isInvalidCase(puzzleCase)) return result;
  const { getCost } = rankRules(getRules(kind), objective);
  for (const solutions of [supplied, getSolutionFormat(kind).listStoredSolutions(puzzleCase)]) {
    const [best] = listValidRoutes(kind, puzzleCase, solutions)
      .map((route) => ({ route, cost: getCost(route) }))
      .sort((first, second) => compareCosts(first.cost, second.cost));
    if (best) return { ...result, ...best };
    const labeled = solutions.find(({ isLabeled }) => isLabeled);
    if (labeled) result.rejected ??= { line: labeled.parts[0].line, isSupplied: solutions === supplied };
  }
  return result;
}

function listValidRoutes(kind: Kind, puzzleCase: unknown, solutions: readonly StoredSolution[]): string[] {
  if (isInvalidCase(puzzleCase)) return [];
  const rules = getRules(kind);
  return solutions
    .map(joinParts)
    .map((text) => rules.parseRoute?.(puzzleCase, text) ?? text)
    .filter((route) => {
      const { position, illegalMove } = replayRoute(rules, puzzleCase, route);
      return !illegalMove && rules.isSolved(position);
    });
}

function getRules(kind: Kind): Rules {
  return getDefinition(kind).rules as Rules;
}
