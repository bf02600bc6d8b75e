// Objective: fewest pushes and then fewest moves, or the reverse.
// Algorithm: forward and backward A*, FESS and best-first searches, whose states are the boxes and the player's region,
// are interleaved until they find a route; on a large open board, a greedy search comes first. Local search shortens
// the route, and A* tries to prove that it has the fewest pushes. An exact search, whose states have the player's
// square, then optimizes both measures for a bounded amount of work.
// Correctness: each search prunes only by rules that keep a route that is optimal for what it proves, so an exhausted
// state space proves `impossible` and its open nodes give lower bounds. Each route is verified by replay.
// Cost: exponential in the boxes in the worst case, so the budget may interrupt any phase.
import type { Budget } from "../../core/budget.ts";
import {
  IMPOSSIBLE,
  type Objective,
  type ParallelSearch,
  type Solver,
  type SolverOutcome,
} from "../../core/outcome.ts";
import { trimBoard } from "./search/deadlocks/trim-board.ts";
import { searchLevel } from "./search/search-level.ts";
import { createOutcome } from "./search/search-result.ts";
import { createBoard } from "./search/state/board.ts";
import { GOAL, type Level, type LevelSolution } from "./types.ts";

/** Reentrant: each call of `solve` allocates its own buffers, whose sizes depend on the level. */
export class LevelSolver implements Solver<Level, LevelSolution> {
  constructor(private readonly objective: Objective = "pushes") {}

  solve(
    level: Level,
    budget: Budget,
    isDraft = false,
    parallel?: ParallelSearch,
  ): SolverOutcome<LevelSolution> {
    const offGoalCount = level.boxes.filter((box) => level.terrain[box] !== GOAL).length;
    if (budget.isExhausted)
      return { status: "undecided", lowerBounds: { pushes: offGoalCount, moves: offGoalCount } };
    budget.consumeWork(20_000 + 30 * level.terrain.length);
    const board = trimBoard(createBoard(level));
    if (!board) return IMPOSSIBLE;
    const startsSolved = offGoalCount === 0 && !level.hasPushed;
    const result = searchLevel(board, { objective: this.objective, startsSolved, isDraft, parallel }, budget);
    return createOutcome(level, board, result, budget);
  }
}
