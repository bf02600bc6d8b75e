import type { Budget } from "../../../../core/budget.ts";
import type { Objective, Optimizer, Solved, SolverOutcome } from "../../../../core/outcome.ts";
import { countUpperCase } from "../../../../core/rules.ts";
import { LevelSolver } from "../../solver.ts";
import type { Level, LevelSolution } from "../../types.ts";
import { trimBoard } from "../deadlocks/trim-board.ts";
import { SearchBudget } from "../search-budget.ts";
import { searchLevel } from "../search-level.ts";
import { createSearchResult } from "../search-result.ts";
import { createBoard } from "../state/board.ts";
import { Incumbent } from "./incumbent.ts";
import { encodeCost } from "./move-model.ts";
import { OptimizationScheduler } from "./optimization-scheduler.ts";
import { parsePushes } from "./route-parser.ts";

/**
 * The work of the solver if a route is given: a minimum, and an amount for each push of a long route. The solver proves
 * a small level, and replaces a wasteful route sooner than local search could shorten it.
 */
const MIN_SOLVE_WORK = 100e6;
const SOLVE_WORK_PER_PUSH = 250e3;

/** An anytime optimizer: the budget may be cancelled at any point. Reentrant, like `LevelSolver`. */
export class LevelOptimizer implements Optimizer<Level, LevelSolution> {
  constructor(private readonly objective: Objective = "pushes") {}

  optimize(
    level: Level,
    route: string | undefined,
    parentBudget: Budget,
    onImprove?: (best: Solved<LevelSolution>) => void,
  ): SolverOutcome<LevelSolution> {
    const { objective } = this;
    const budget = new SearchBudget({}, parentBudget);
    const board = trimBoard(createBoard(level));
    if (!board || (route === undefined && budget.isExhausted))
      return new LevelSolver(objective).solve(level, budget);
    const givenCost =
      route === undefined ? Infinity : encodeCost(objective, countUpperCase(route), route.length);
    const incumbent = new Incumbent(level, board, objective, budget, (best) => {
      if (encodeCost(objective, best.pushes, best.moves) < givenCost) onImprove?.(best);
    });
    const offGoalCount = board.start.boxes.filter((box) => !board.isGoal[box]).length;
    if (route !== undefined)
      incumbent.submitResult(createSearchResult(offGoalCount, parsePushes(board, route)));
    if (route === undefined || !budget.isExhausted) {
      const pushCount = incumbent.result.pushes?.length ?? Infinity;
      const solveBudget = budget.createChild({
        maxWork: Math.max(MIN_SOLVE_WORK, SOLVE_WORK_PER_PUSH * pushCount),
      });
      const options = { objective, startsSolved: offGoalCount === 0 && !level.hasPushed, isDraft: false };
      incumbent.submitResult(searchLevel(board, options, solveBudget));
      solveBudget.releaseMemory();
    }
    if (incumbent.result.pushes) new OptimizationScheduler(board, objective, incumbent, budget).runSearches();
    budget.releaseMemory();
    return incumbent.outcome;
  }
}
