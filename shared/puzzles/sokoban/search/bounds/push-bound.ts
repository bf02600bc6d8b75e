import type { SearchBudget } from "../search-budget.ts";
import type { SearchDirection } from "../state/search-direction.ts";
import { PenaltyBound } from "./penalty-bound.ts";
import { INFINITE_COST, ReducedCosts } from "./reduced-costs.ts";
import { createPrefixRelaxation, createSuffixRelaxation } from "./relaxation.ts";

/**
 * A lower bound on the push count: the assignment cost, plus the penalty of the boxes' suffixes, plus that of
 * their prefixes. The goal zone that separates the two is the goals and the squares of the suffix patterns, so
 * the proof of the suffix penalty never uses a box that has left the zone.
 */
export class PushBound {
  /** No route has fewer pushes; `Infinity` if there is no route. */
  pushCount: number;
  readonly costs: ReducedCosts;
  /** 1 for each square of the goal zone. */
  goalZone: Uint8Array;
  readonly suffix: PenaltyBound;
  /** Replaced whenever the goal zone grows. */
  prefix: PenaltyBound;
  private readonly prefixBudget: SearchBudget;

  constructor(
    private readonly forward: SearchDirection,
    backward: SearchDirection,
    private readonly budget: SearchBudget,
  ) {
    this.costs = new ReducedCosts(forward.board, budget);
    this.pushCount = this.costs.baseCost;
    this.suffix = new PenaltyBound(createSuffixRelaxation(this.costs, backward), backward.roots, budget);
    this.prefixBudget = budget.createShare(1);
    this.goalZone = forward.board.isGoal;
    this.prefix = this.createPrefixBound();
  }

  /** Whether `raiseBound` can make no more progress. */
  get isFinal(): boolean {
    return this.suffix.isFinal && this.prefix.isFinal;
  }

  /** Spends about `maxWork` on each penalty that is not final. */
  raiseBound(maxWork: number): void {
    const { suffix, costs } = this;
    if (suffix.raisePenalty(maxWork)) this.updateGoalZone();
    else this.prefix.raisePenalty(maxWork);
    const penalty = suffix.penalty + this.prefix.penalty;
    const pushCount = penalty >= INFINITE_COST ? Infinity : costs.baseCost + penalty + (penalty & 1);
    this.pushCount = Math.max(this.pushCount, pushCount);
  }

  private updateGoalZone(): void {
    const { isUsed } = this.suffix.search.patterns;
    const goalZone = this.goalZone.map((isInZone, square) => isInZone | isUsed[square]);
    this.budget.chargeWork(20 * goalZone.length);
    if (goalZone.every((isInZone, square) => isInZone === this.goalZone[square])) return;
    this.goalZone = goalZone;
    this.prefixBudget.releaseMemory();
    this.prefix = this.createPrefixBound();
  }

  private createPrefixBound(): PenaltyBound {
    const relaxation = createPrefixRelaxation(this.costs, this.goalZone);
    return new PenaltyBound(relaxation, this.forward.roots, this.prefixBudget);
  }
}
