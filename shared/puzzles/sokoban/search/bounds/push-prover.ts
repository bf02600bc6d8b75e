import { reconstructPushes } from "../optimizer/reconstruction.ts";
import { type SearchBudget, tryWithinBudget } from "../search-budget.ts";
import type { Board } from "../state/board.ts";
import { Portfolio } from "../strategies/portfolio.ts";

/** A resumable search that raises a lower bound on the push count until it equals that of a route. */
export class PushProver {
  /** Whether `run` can make no more progress, because the proof is complete or the budget is exhausted. */
  isStopped = false;
  private portfolio: Portfolio | undefined;

  /** `board` is trimmed and unsolved. The caller releases the memory of `budget`. */
  constructor(
    private readonly board: Board,
    private readonly budget: SearchBudget,
  ) {}

  /** No route has fewer pushes. */
  get lowerBound(): number {
    return this.portfolio?.lowerBound ?? 0;
  }

  /** Searches for about `maxWork`. Returns a route with fewer pushes than `bestPushes`, if it finds one. */
  run(bestPushes: readonly number[], maxWork: number): number[] | undefined {
    if (this.isStopped) return undefined;
    this.isStopped = !tryWithinBudget(() => {
      this.portfolio ??= new Portfolio(this.board, this.budget);
      this.portfolio.intersection.pushCount = bestPushes.length;
      return this.portfolio.proveOptimality(maxWork);
    });
    if (!this.portfolio?.intersection.path) return undefined;
    const { forward, intersection } = this.portfolio;
    const pushes = reconstructPushes(forward, this.portfolio.intersection.path, this.budget);
    intersection.path = undefined;
    intersection.pushCount = pushes.length;
    return pushes;
  }
}
