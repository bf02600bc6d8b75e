import { Random } from "../../../../algorithms/random.ts";
import type { PushBound } from "../bounds/push-bound.ts";
import { PushLimit } from "../bounds/push-limit.ts";
import { createSuffixPlan } from "../bounds/suffix-plan.ts";
import type { SearchBudget } from "../search-budget.ts";
import { PUSH } from "../state/sides.ts";
import type { FessSearch } from "./fess.ts";
import { DISTANCE, EXCLUSIVE, type FessOptions, MOBILITY, type SearchFactory } from "./search-factory.ts";

const CONFIGURATIONS: readonly { options: FessOptions; usesSuffixPlan: boolean }[] = [
  { options: MOBILITY, usesSuffixPlan: true },
  { options: DISTANCE, usesSuffixPlan: true },
  { options: EXCLUSIVE, usesSuffixPlan: false },
  { options: MOBILITY, usesSuffixPlan: true },
  { options: DISTANCE, usesSuffixPlan: true },
  { options: DISTANCE, usesSuffixPlan: false },
];
const FIRST_ATTEMPT_WORK = 15e6;
const ATTEMPT_WORK_GROWTH = 1.15;

type Attempt = { readonly search: FessSearch; readonly limit: PushLimit; remainingWork: number };

/**
 * FESS that prunes every position that is on no route within a push limit. It either finds such a route or,
 * by exhausting its state space, raises the lower bound above the limit. Its run time is heavy-tailed, so it
 * restarts in the next configuration, with another packing order, after a geometrically growing amount of work.
 */
export class LimitedFess {
  private attempt: Attempt | undefined;
  private timeoutCount = 0;

  /** `selectLimit` returns the push limit for an attempt that follows `timeoutCount` unfinished ones. */
  constructor(
    private readonly factory: SearchFactory,
    private readonly bound: PushBound,
    private readonly selectLimit: (timeoutCount: number) => number,
    private readonly budget: SearchBudget,
  ) {}

  runSlice(maxWork: number): void {
    const { budget } = this;
    const { intersection } = this.factory;
    const attempt = this.attempt ?? this.startAttempt();
    const { search, limit } = attempt;
    const { maxPushCount } = limit;
    const startWork = budget.consumedWork;
    const isOpen = (): boolean =>
      !limit.isStale && intersection.lowerBound <= maxPushCount && maxPushCount < intersection.pushCount;
    // Every route's push count has the parity of `maxPushCount`.
    while (isOpen() && budget.consumedWork < startWork + maxWork)
      if (!search.runStep()) intersection.raiseLowerBound(maxPushCount + 2);
    attempt.remainingWork -= budget.consumedWork - startWork;
    if (attempt.remainingWork <= 0) this.timeoutCount++;
    else if (isOpen()) return;
    intersection.removeSearch(search);
    budget.releaseMemory();
    this.attempt = undefined;
  }

  private startAttempt(): Attempt {
    const { factory, bound, timeoutCount, budget } = this;
    const { options, usesSuffixPlan } = CONFIGURATIONS[timeoutCount % CONFIGURATIONS.length];
    const limit = new PushLimit(this.selectLimit(timeoutCount), bound, factory.forward, budget);
    const plan =
      usesSuffixPlan && bound.suffix.isFinal
        ? createSuffixPlan(bound.suffix, new Random(timeoutCount))
        : undefined;
    const search = factory.createFess(PUSH, options, budget, { limit, plan });
    this.attempt = { search, limit, remainingWork: FIRST_ATTEMPT_WORK * ATTEMPT_WORK_GROWTH ** timeoutCount };
    return this.attempt;
  }
}
