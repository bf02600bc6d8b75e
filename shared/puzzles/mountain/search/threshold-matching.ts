import { getLowestBitIndex } from "../../../algorithms/bits.ts";
import type { Budget } from "../../../core/budget.ts";
import type { ClimbTable } from "./climb-table.ts";

const UNMATCHED = -1;
const WORK_PER_CLIMB = 4;

/**
 * Bipartite matching of people to peaks by augmenting paths, over the edges whose time is at most a threshold. A set
 * of peaks is a bit set of `wordCount` 32-bit words.
 */
export class ThresholdMatching {
  readonly peakByPerson: Int32Array;
  private readonly personByPeak: Int32Array;
  private readonly timeByPerson: Float64Array;
  private readonly freePeaks: Int32Array;
  /** For each person, the set of peaks within the threshold; computed lazily. */
  private readonly adjacency: Int32Array;
  private readonly hasAdjacency: Uint8Array;
  /** The people in the alternating tree, the set of peaks adjacent to them, and each such peak's parent in the tree. */
  private readonly treePeople: Int32Array;
  private readonly visitedPeaks: Int32Array;
  private readonly parentByPeak: Int32Array;
  private count = 0;
  private wordCount = 0;
  private unchargedWork = 0;

  constructor(readonly climbs: ClimbTable) {
    const { capacity } = climbs;
    const wordCount = (capacity + 31) >> 5;
    this.peakByPerson = new Int32Array(capacity);
    this.personByPeak = new Int32Array(capacity);
    this.timeByPerson = new Float64Array(capacity);
    this.freePeaks = new Int32Array(wordCount);
    this.adjacency = new Int32Array(capacity * wordCount);
    this.hasAdjacency = new Uint8Array(capacity);
    this.treePeople = new Int32Array(capacity);
    this.visitedPeaks = new Int32Array(wordCount);
    this.parentByPeak = new Int32Array(capacity);
  }

  resetMatching(count: number): void {
    this.count = count;
    this.unchargedWork = 0;
    this.wordCount = (count + 31) >> 5;
    this.peakByPerson.fill(UNMATCHED);
    this.personByPeak.fill(UNMATCHED);
  }

  /**
   * Tries to match everyone within `threshold`, keeping the pairs that satisfy it. Returns the latest arrival on
   * success; on failure, a lower bound on the optimum that exceeds `threshold`. Invalid if `budget` is exhausted.
   */
  matchAll(threshold: number, budget: Budget): number {
    this.applyThreshold(threshold);
    for (let person = 0; person < this.count; person++) {
      if (this.peakByPerson[person] !== UNMATCHED) continue;
      const treeSize = this.matchGreedily(person, threshold) ? 0 : this.augmentMatching(person, threshold);
      const canContinue = budget.consumeWork(this.unchargedWork);
      this.unchargedWork = 0;
      if (treeSize > 0 || !canContinue) return this.computeLowerBound(treeSize);
    }
    let latest = 0;
    for (let person = 0; person < this.count; person++) latest = Math.max(latest, this.timeByPerson[person]);
    return latest;
  }

  private applyThreshold(threshold: number): void {
    const { peakByPerson, personByPeak, freePeaks } = this;
    this.hasAdjacency.fill(0);
    freePeaks.fill(0);
    for (let peak = 0; peak < this.count; peak++) {
      const person = personByPeak[peak];
      if (person !== UNMATCHED && this.timeByPerson[person] <= threshold) continue;
      if (person !== UNMATCHED) peakByPerson[person] = personByPeak[peak] = UNMATCHED;
      freePeaks[peak >> 5] |= 1 << peak;
    }
  }

  /** The first free peak is within `threshold` for most people, so most climb times are never computed. */
  private matchGreedily(person: number, threshold: number): boolean {
    for (let word = 0; word < this.wordCount; word++) {
      for (let mask = this.freePeaks[word]; mask !== 0; mask &= mask - 1) {
        const peak = 32 * word + getLowestBitIndex(mask);
        this.unchargedWork += WORK_PER_CLIMB;
        if (this.climbs.getTime(person, peak) > threshold) continue;
        this.matchPair(person, peak);
        return true;
      }
    }
    return false;
  }

  /** Matches `root` along an augmenting path and returns 0, or returns the number of people in its alternating tree. */
  private augmentMatching(root: number, threshold: number): number {
    const { treePeople, visitedPeaks, parentByPeak, adjacency, wordCount } = this;
    visitedPeaks.fill(0);
    treePeople[0] = root;
    let treeSize = 1;
    for (let head = 0; head < treeSize; head++) {
      // Expand the newest person first: one who is matched to a high peak is likely to be adjacent to a free one.
      const person = treePeople[treeSize - 1];
      treePeople[treeSize - 1] = treePeople[head];
      treePeople[head] = person;
      if (this.hasAdjacency[person] === 0) this.computeAdjacency(person, threshold);
      this.unchargedWork += 2 * wordCount + WORK_PER_CLIMB;
      for (let word = 0; word < wordCount; word++) {
        let newPeaks = adjacency[person * wordCount + word] & ~visitedPeaks[word];
        const newFreePeaks = newPeaks & this.freePeaks[word];
        if (newFreePeaks !== 0) {
          this.flipPath(person, 32 * word + getLowestBitIndex(newFreePeaks));
          return 0;
        }
        for (visitedPeaks[word] |= newPeaks; newPeaks !== 0; newPeaks &= newPeaks - 1) {
          const peak = 32 * word + getLowestBitIndex(newPeaks);
          parentByPeak[peak] = person;
          treePeople[treeSize++] = this.personByPeak[peak];
          this.unchargedWork += 2;
        }
      }
    }
    return treeSize;
  }

  /** Flips the edges of the augmenting path from the root through `lastPerson` to `freePeak`. */
  private flipPath(lastPerson: number, freePeak: number): void {
    for (let person = lastPerson, peak = freePeak; ; person = this.parentByPeak[peak]) {
      const previousPeak = this.peakByPerson[person];
      this.matchPair(person, peak);
      if (previousPeak === UNMATCHED) return;
      peak = previousPeak;
    }
  }

  /** The tree is a Hall violator, with one more person than peaks, so one of its people needs an unvisited peak. */
  private computeLowerBound(treeSize: number): number {
    const { climbs, visitedPeaks, count } = this;
    let minTime = Infinity;
    for (let index = 0; index < treeSize; index++) {
      const offset = climbs.ensureRow(this.treePeople[index]);
      for (let peak = 0; peak < count; peak++) {
        const time = climbs.times[offset + peak];
        if (time < minTime && (visitedPeaks[peak >> 5] & (1 << peak)) === 0) minTime = time;
      }
    }
    this.unchargedWork += treeSize * count;
    return minTime;
  }

  private computeAdjacency(person: number, threshold: number): void {
    const { climbs, count, wordCount } = this;
    const { times } = climbs;
    const offset = climbs.ensureRow(person);
    for (let word = 0; word < wordCount; word++) {
      let mask = 0;
      const end = Math.min(count, 32 * word + 32);
      for (let peak = 32 * word; peak < end; peak++) mask |= +(times[offset + peak] <= threshold) << peak;
      this.adjacency[person * wordCount + word] = mask;
    }
    this.hasAdjacency[person] = 1;
    this.unchargedWork += 2 * count;
  }

  private matchPair(person: number, peak: number): void {
    this.peakByPerson[person] = peak;
    this.personByPeak[peak] = person;
    this.timeByPerson[person] = this.climbs.getTime(person, peak);
    this.freePeaks[peak >> 5] &= ~(1 << peak);
  }
}
