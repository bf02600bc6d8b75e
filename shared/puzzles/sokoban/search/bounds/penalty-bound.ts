import type { SearchBudget } from "../search-budget.ts";
import type { Position } from "../state/board.ts";
import { NOT_REFUTED, PenaltySearch } from "./penalty-search.ts";
import { INFINITE_COST } from "./reduced-costs.ts";
import type { Relaxation } from "./relaxation.ts";

/** Iterative deepening on the cost of a relaxation from the best of its `roots`. */
export class PenaltyBound {
  /** A lower bound on the cost; `INFINITE_COST` if the relaxation has no solution. */
  penalty = 0;
  /** Whether `penalty` cannot be raised. */
  isFinal = false;
  readonly search: PenaltySearch;
  private timeoutCount = 0;

  constructor(
    readonly relaxation: Relaxation,
    readonly roots: readonly Position[],
    private readonly budget: SearchBudget,
  ) {
    this.search = new PenaltySearch(relaxation, budget);
  }

  /**
   * Spends about `maxWork` on one iteration, and returns whether it raised `penalty`. Each timeout increases the
   * work limit, because a solution is found only within a single call.
   */
  raisePenalty(maxWork: number): boolean {
    if (this.isFinal) return false;
    const { budget, search } = this;
    const workLimit = budget.consumedWork + maxWork * (1 + this.timeoutCount / 16);
    let minPenalty = INFINITE_COST;
    for (const root of this.roots) {
      minPenalty = Math.min(
        minPenalty,
        search.refutePosition(root, this.penalty, workLimit - budget.consumedWork),
      );
      if (minPenalty !== NOT_REFUTED) continue;
      this.isFinal = budget.consumedWork <= workLimit;
      this.timeoutCount++;
      return false;
    }
    this.penalty = minPenalty;
    this.isFinal = minPenalty === INFINITE_COST;
    return true;
  }
}
