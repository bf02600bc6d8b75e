import { PushBound } from "../bounds/push-bound.ts";
import type { SearchBudget } from "../search-budget.ts";
import { PULL } from "../state/sides.ts";
import { LimitedFess } from "./limited-fess.ts";
import type { SearchFactory } from "./search-factory.ts";

const SLICE_WORK = 2e6;
const PROBE_SLICE_WORK = 5e5;
/** The push limits of successive probes, as fractions of the gap between the bounds. */
const PROBE_FRACTIONS = [0.5, 0.25, 0.9];

/**
 * Closes the gap between the lower bound and a known route from both ends. It interleaves the penalty bound, a
 * search for a route that attains the bound, and probes for a route between the two.
 */
export class GapSearch {
  private readonly bound: PushBound;
  private readonly boundSearch: LimitedFess;
  private readonly probe: LimitedFess;

  constructor(
    private readonly factory: SearchFactory,
    budget: SearchBudget,
  ) {
    this.bound = new PushBound(factory.forward, factory.getDirection(PULL), budget);
    const selectProbeLimit = (timeoutCount: number): number =>
      this.interpolateLimit(PROBE_FRACTIONS[timeoutCount % PROBE_FRACTIONS.length]);
    this.boundSearch = new LimitedFess(
      factory,
      this.bound,
      () => this.interpolateLimit(0),
      budget.createShare(1),
    );
    this.probe = new LimitedFess(factory, this.bound, selectProbeLimit, budget.createShare(1));
  }

  /** The number of push counts that a better route could have. All routes' push counts have the same parity. */
  private get candidateCount(): number {
    const { pushCount, lowerBound } = this.factory.intersection;
    return (pushCount - lowerBound) >> 1;
  }

  /** Returns false once the best known route is proved optimal. */
  runStep(): boolean {
    const { bound } = this;
    if (!bound.isFinal) bound.raiseBound(SLICE_WORK);
    this.factory.intersection.raiseLowerBound(bound.pushCount);
    // Until the prefix penalty is final, a route at the bound would have to solve its relaxation first.
    if (this.candidateCount > 0 && bound.prefix.isFinal) this.boundSearch.runSlice(SLICE_WORK);
    if (this.candidateCount > 1) this.probe.runSlice(PROBE_SLICE_WORK);
    return this.candidateCount > 0;
  }

  /** The candidate push count at `fraction`, in [0, 1), of the way from the lowest to the best known. */
  private interpolateLimit(fraction: number): number {
    return this.factory.intersection.pushCount - 2 * Math.ceil((1 - fraction) * this.candidateCount);
  }
}
