import type { Budget } from "../core/budget.ts";
import type { Outcome } from "../core/outcome.ts";
import { getDefinition } from "../puzzles/definitions.ts";
import { getEngine } from "../puzzles/engines.ts";
import type { PuzzleFile } from "./puzzle-file.ts";
import { CaseScheduler } from "./scheduler.ts";

/** The synchronous driver. To resume with another budget, pass the same `scheduler` again. */
export function solveFile(
  { kind, cases, objective }: PuzzleFile,
  budget: Budget,
  scheduler = new CaseScheduler(cases),
): Outcome[] {
  const solver = getEngine(kind).createSolver(objective);
  for (const task of scheduler.iterateTasks(budget)) {
    scheduler.submitOutcome(task, solver.solve(cases[task.caseIndex], task.budget, task.isDraft));
  }
  const { outcomes } = scheduler;
  if (!getDefinition(kind).hasObjectives) return outcomes;
  // For a case that got no task: without work, a solver returns the bounds that need no search.
  const emptyBudget = budget.createChild({ maxWork: 0 });
  for (const [caseIndex, outcome] of outcomes.entries()) {
    if (outcome.status === "undecided" && !outcome.lowerBounds)
      outcomes[caseIndex] = solver.solve(cases[caseIndex], emptyBudget);
  }
  return outcomes;
}
