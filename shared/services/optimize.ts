/** Improves the routes of a file's cases, from the given ones or from a solve. */
import type { StoredSolution } from "../checker/stored-solution.ts";
import { Budget } from "../core/budget.ts";
import { DiagnosticError, isInvalidCase } from "../core/diagnostic.ts";
import { getRoute, INVALID, type Objective, type Optimizer, type Outcome } from "../core/outcome.ts";
import { getDefinition, type Kind } from "../puzzles/definitions.ts";
import { getEngine } from "../puzzles/engines.ts";
import type { PuzzleFile, PuzzleType } from "./puzzle-file.ts";
import { CaseScheduler } from "./scheduler.ts";
import type { SolutionFinder } from "./solution-reader.ts";
import { type StartingRoute, selectStartingRoute } from "./stored-routes.ts";

/** How far one case has been improved. It is plain data, so another thread can continue it. */
export interface Optimization extends Pick<StartingRoute, "rejected"> {
  /** The given route, or else the first one that was found. */
  firstRoute?: string;
  /** The latest outcome of the optimizer, which is the best. */
  outcome?: Outcome;
}

/** The documented fields that `optimize` adds to a case's result. */
export interface OptimizationFields {
  /** The counts of the route that the optimizer started from. */
  before?: Record<Objective, number>;
  /** A given solution that does not solve the level, and was ignored. */
  rejected?: { source: "input" | "solutions"; line: number };
}

/** Throws `DiagnosticError` unless routes of this kind can be improved. */
export function createOptimizer({ kind, objective }: PuzzleType): Optimizer {
  const optimizer = getEngine(kind).createOptimizer?.(objective);
  if (optimizer) return optimizer;
  throw new DiagnosticError({ code: "bad-option", message: { id: "optimizeForOtherKind", kind } });
}

export function startOptimization(
  type: PuzzleType,
  puzzleCase: unknown,
  supplied?: readonly StoredSolution[],
): Optimization {
  const { route, rejected } = selectStartingRoute(type, puzzleCase, supplied);
  return { firstRoute: route, rejected };
}

/** Updates `optimization` at each improvement, so that it has the best route even if the search never returns. */
export function continueOptimization(
  optimizer: Optimizer,
  puzzleCase: unknown,
  optimization: Optimization,
  budget: Budget,
): Outcome {
  if (isInvalidCase(puzzleCase)) return INVALID;
  const recordOutcome = (outcome: Outcome): Outcome => {
    optimization.firstRoute ??= getRoute(outcome);
    optimization.outcome = outcome;
    return outcome;
  };
  const route = getRoute(optimization.outcome) ?? optimization.firstRoute;
  return recordOutcome(optimizer.optimize(puzzleCase, route, budget, recordOutcome));
}

/** The best outcome so far, without a search. */
export function finishOptimization(
  optimizer: Optimizer,
  puzzleCase: unknown,
  optimization: Optimization,
): Outcome {
  return (
    optimization.outcome ??
    continueOptimization(optimizer, puzzleCase, optimization, new Budget({ maxWork: 0 }))
  );
}

export function createOptimizationFields(
  kind: Kind,
  { firstRoute, rejected }: Optimization,
): OptimizationFields {
  const fields: OptimizationFields = {};
  if (firstRoute !== undefined) {
    const pushes = getDefinition(kind)
      .rules?.getCost(firstRoute)
      .find(({ measure }) => measure === "push");
    fields.before = { pushes: pushes?.count ?? 0, moves: firstRoute.length };
  }
  if (rejected)
    fields.rejected = { source: rejected.isSupplied ? "solutions" : "input", line: rejected.line };
  return fields;
}

/** The synchronous driver: it divides `budget` among the cases, and each attempt continues from the last. */
export function optimizeFile(
  file: PuzzleFile,
  budget: Budget,
  findSolutions?: SolutionFinder,
): { outcomes: Outcome[]; optimizations: Optimization[] } {
  const { cases } = file;
  const optimizer = createOptimizer(file);
  const optimizations = cases.map((puzzleCase, index) =>
    startOptimization(file, puzzleCase, findSolutions?.(puzzleCase, index)),
  );
  const scheduler = new CaseScheduler(cases);
  for (const task of scheduler.iterateTasks(budget)) {
    const index = task.caseIndex;
    scheduler.submitOutcome(
      task,
      continueOptimization(optimizer, cases[index], optimizations[index], task.budget),
    );
  }
  const outcomes = cases.map((puzzleCase, index) =>
    finishOptimization(optimizer, puzzleCase, optimizations[index]),
  );
  return { outcomes, optimizations };
}
