/**
 * Mysterious Mountain, a bottleneck assignment problem. Objective: the minimum latest arrival time.
 *
 * Each climb time has a closed form, with visibility decided in integers. The state is a partial matching of people to
 * peaks within a time threshold. If it cannot be completed, a Hall violator gives a higher lower bound; if it can, its
 * latest arrival is an upper bound. Both bounds are times of actual climbs, so they meet exactly. A few attempts at
 * the lower bound usually suffice; after that the interval is bisected, at O(N²) climbs per attempt. Tested against
 * exhaustive search over all feet and assignments.
 */
import { roundUpToPowerOfTwo } from "../../algorithms/bits.ts";
import type { Budget } from "../../core/budget.ts";
import { type Solver, type SolverOutcome, UNDECIDED } from "../../core/outcome.ts";
import { ClimbTable } from "./search/climb-table.ts";
import { ThresholdMatching } from "./search/threshold-matching.ts";
import type { Mountain, MountainSolution } from "./types.ts";

const MAX_LOWER_BOUND_ATTEMPTS = 16;
const WORK_PER_PERSON = 200;
const BYTES_PER_PERSON = 300;
const BYTES_PER_CLIMB = 8.25;
/** Tables for up to this many people are reused, since allocating them would cost more than the search. */
const MAX_RETAINED_CAPACITY = 128;

export class MountainSolver implements Solver<Mountain, MountainSolution> {
  private retained: ThresholdMatching | undefined;

  solve(mountain: Mountain, budget: Budget): SolverOutcome<MountainSolution> {
    const count = mountain.people.length;
    const matching = budget.consumeWork(count * WORK_PER_PERSON) && this.acquireMatching(count, budget);
    if (!matching) return UNDECIDED;
    matching.climbs.loadMountain(mountain);
    matching.resetMatching(count);

    let lowerBound = 0;
    let upperBound = Infinity;
    let bestPeaks = matching.peakByPerson;
    for (let attempt = 0; lowerBound < upperBound; attempt++) {
      const pivot = Math.min(2 * lowerBound, (lowerBound + upperBound) / 2);
      const threshold = attempt < MAX_LOWER_BOUND_ATTEMPTS || pivot >= upperBound ? lowerBound : pivot;
      const time = matching.matchAll(threshold, budget);
      if (budget.isExhausted) return UNDECIDED;
      if (time > threshold) {
        lowerBound = time;
      } else {
        upperBound = time;
        bestPeaks = matching.peakByPerson.slice(0, count);
      }
    }
    return { status: "solved", time: upperBound, climbers: matching.climbs.listClimbers(bestPeaks) };
  }

  /**
   * Reserves the tables. Retained tables grow by powers of two and count at their full capacity. If that does not fit,
   * they are replaced by tables of the exact size, so that an outcome never depends on earlier cases.
   */
  private acquireMatching(count: number, budget: Budget): ThresholdMatching | undefined {
    const capacity = Math.max(roundUpToPowerOfTwo(count), this.retained?.climbs.capacity ?? 0);
    if (capacity <= MAX_RETAINED_CAPACITY && reserveTables(capacity, budget)) {
      if (this.retained?.climbs.capacity !== capacity)
        this.retained = new ThresholdMatching(new ClimbTable(capacity));
      return this.retained;
    }
    this.retained = undefined;
    return reserveTables(count, budget) ? new ThresholdMatching(new ClimbTable(count)) : undefined;
  }
}

function reserveTables(capacity: number, budget: Budget): boolean {
  return budget.reserveMemory(capacity * (BYTES_PER_PERSON + capacity * BYTES_PER_CLIMB));
}
