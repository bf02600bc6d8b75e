import type { Budget } from "./budget.ts";
import { isInvalidCase } from "./diagnostic.ts";

/** The measure that is minimized first; the other one breaks ties. */
export const OBJECTIVES = ["pushes", "moves"] as const;
export type Objective = (typeof OBJECTIVES)[number];

/** The objective's first measure is bounded over all routes, and its second over those optimal in the first. */
export type LowerBounds = Record<Objective, number>;

export type Solved<Solution> = { status: "solved" } & Solution;

/** The result of solving a case. `impossible` is proved; `undecided` means that the budget was exhausted. */
export type SolverOutcome<Solution = object> =
  Solved<Solution> | { status: "impossible" } | { status: "undecided"; lowerBounds?: LowerBounds };

/** The result of a file's case. It is `invalid` exactly if the case is an `InvalidCase`, which no solver sees. */
export type Outcome<Solution = object> = SolverOutcome<Solution> | { status: "invalid" };

export const INVALID = { status: "invalid" } as const;
export const IMPOSSIBLE = { status: "impossible" } as const;
export const UNDECIDED = { status: "undecided" } as const;

/** Selects the strategies of one of `count` threads that search the same case. */
export type Partition = Readonly<{ index: number; count: number }>;

/** Lets a driver divide a hard case among threads. A solver that has a single strategy ignores it. */
export interface ParallelSearch {
  /** Its `count` is at least 2. All strategies run if it is absent. */
  readonly partition?: Partition;
  /** Called when the strategies start to search for a route. */
  onStart(): void;
  /** Called when they have found one. The rest of the solve improves it, and needs no other thread. */
  onRoute(): void;
}

/** An instance owns its scratch buffers and reuses them across cases, so it solves one case at a time. */
export interface Solver<Case = unknown, Solution = object> {
  /**
   * The caller passes a budget for this call alone, and releases the memory that remains reserved in it. With
   * `isDraft`, a solver that reports `lowerBounds` saves the work of reaching them.
   */
  solve(
    puzzleCase: Case,
    budget: Budget,
    isDraft?: boolean,
    parallel?: ParallelSearch,
  ): SolverOutcome<Solution>;
}

/** Improves a route until it is proved optimal or the budget is exhausted. It never returns a worse route. */
export interface Optimizer<Case = unknown, Solution = object> {
  /** `route` is a solution in plain letters; without one, the case is solved first. `onImprove` gets each new best. */
  optimize(
    puzzleCase: Case,
    route: string | undefined,
    budget: Budget,
    onImprove?: (best: Solved<Solution>) => void,
  ): SolverOutcome<Solution>;
}

/** Solves `puzzleCase` in a child of `budget`, and releases the memory that the search reserved. */
export function solveCase<Case, Solution>(
  solver: Solver<Case, Solution>,
  puzzleCase: Case,
  budget: Budget,
): SolverOutcome<Solution> {
  if (budget.isExhausted) return UNDECIDED;
  const caseBudget = budget.createChild();
  const outcome = solver.solve(puzzleCase, caseBudget);
  caseBudget.releaseMemory();
  return outcome;
}

/** The outcome of a file's case before any search. */
export function getInitialOutcome(puzzleCase: unknown): Outcome {
  return isInvalidCase(puzzleCase) ? INVALID : UNDECIDED;
}

export function getRoute(outcome?: Outcome): string | undefined {
  return outcome && "route" in outcome ? String(outcome.route) : undefined;
}
