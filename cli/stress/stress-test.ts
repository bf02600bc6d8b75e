import { getMessages } from "../messages.ts";
import { type Diagnosis, diagnoseFailure } from "./diagnosis.ts";
import { FailureSearch, type Finding } from "./search.ts";
import { Shrinker } from "./shrink.ts";
import type { TestRunner } from "./test-runner.ts";

/** One program's test: search, shrink, diagnose. Its fields always hold the results so far, for an interrupted run. */
export class StressTest {
  readonly search: FailureSearch;
  shrinker?: Shrinker;
  diagnosis: Diagnosis = {};

  constructor(
    readonly runner: TestRunner,
    durationMs?: number,
  ) {
    this.search = new FailureSearch(runner, durationMs);
  }

  /** The failure to report, at its smallest so far. It is a timeout only if there is no other. */
  get finding(): Finding | undefined {
    const finding = this.search.finding ?? this.search.timeoutFinding;
    return finding && { ...finding, failure: this.shrinker?.failure ?? finding.failure };
  }

  /** Shrinks and diagnoses the failure that `search` has found, if any. */
  async analyzeFinding(shrinkDurationMs: number): Promise<void> {
    if (!this.finding) return;
    this.shrinker = new Shrinker(this.runner, this.finding.failure, shrinkDurationMs);
    await this.shrinker.shrinkFailure();
    if (!this.shrinker.isFlaky) this.diagnosis = await diagnoseFailure(this.runner, this.shrinker.failure);
  }

  formatProgress(): string {
    if (this.shrinker) {
      const { length } = this.runner.factory.formatInput(this.shrinker.failure.testCases);
      return getMessages().stress.shrinking(length);
    }
    const { acceptedCount, currentGroup, timeoutFinding } = this.search;
    const { searching, starting } = getMessages().stress;
    return currentGroup ? searching(acceptedCount, timeoutFinding !== undefined, currentGroup) : starting;
  }
}
