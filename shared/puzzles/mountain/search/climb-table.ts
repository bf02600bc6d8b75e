import type { Climber, Mountain, Point } from "../types.ts";

/**
 * The minimum time of each person to each peak. People are indexed by ascending climbing speed and peaks by ascending
 * height, so that matching them in index order is close to the optimal assignment.
 */
export class ClimbTable {
  /** At `person * count + peak`. Rows are filled lazily, since few people need a complete one. */
  readonly times: Float64Array;
  private readonly hasRow: Uint8Array;
  /** The zero-based input index of each person and of each peak. */
  private readonly personOrder: Int32Array;
  private readonly peakOrder: Int32Array;
  private readonly peakXs: Float64Array;
  private readonly peakYs: Float64Array;
  /** At twice the peak's input index, the maximum horizontal run of a climb from the right; next, from the left. */
  private readonly maxRuns: Float64Array;
  private readonly climbSpeeds: Float64Array;
  private readonly walkSpeeds: Float64Array;
  private readonly startXs: Float64Array;
  /** The run per unit of rise of the unconstrained optimal climb; infinite if climbing is no slower than walking. */
  private readonly runRatios: Float64Array;
  private count = 0;
  /** The second result of `computeTime`, stored here to avoid an allocation. */
  private lastFoot = 0;

  constructor(readonly capacity: number) {
    this.times = new Float64Array(capacity * capacity);
    this.hasRow = new Uint8Array(capacity);
    this.personOrder = new Int32Array(capacity);
    this.peakOrder = new Int32Array(capacity);
    this.peakXs = new Float64Array(capacity);
    this.peakYs = new Float64Array(capacity);
    this.maxRuns = new Float64Array(2 * capacity);
    this.climbSpeeds = new Float64Array(capacity);
    this.walkSpeeds = new Float64Array(capacity);
    this.startXs = new Float64Array(capacity);
    this.runRatios = new Float64Array(capacity);
  }

  loadMountain({ outline, people }: Mountain): void {
    const { personOrder, peakOrder } = this;
    const count = people.length;
    this.count = count;
    this.hasRow.fill(0);
    // Packing the key with the index allows a native sort. `MAX_INPUT_VALUE` and `MAX_PERSON_COUNT` keep it within 31 bits.
    for (let index = 0; index < count; index++) {
      personOrder[index] = people[index].climb * count + index;
      peakOrder[index] = outline[index + 1].y * count + index;
    }
    personOrder.subarray(0, count).sort();
    peakOrder.subarray(0, count).sort();
    for (let index = 0; index < count; index++) {
      personOrder[index] %= count;
      peakOrder[index] %= count;
      const { climb, walk, start } = people[personOrder[index]];
      this.climbSpeeds[index] = climb;
      this.walkSpeeds[index] = walk;
      this.startXs[index] = start;
      this.runRatios[index] = climb < walk ? climb / Math.sqrt(walk * walk - climb * climb) : Infinity;
      this.peakXs[index] = outline[peakOrder[index] + 1].x;
      this.peakYs[index] = outline[peakOrder[index] + 1].y;
    }
    computeMaxRuns(outline, 0, 1, this.maxRuns);
    computeMaxRuns(outline, outline.length - 1, -1, this.maxRuns);
  }

  /** Fills the row of `person` if necessary, and returns its offset in `times`. */
  ensureRow(person: number): number {
    const { times, count } = this;
    const offset = person * count;
    if (this.hasRow[person] === 0) {
      for (let peak = 0; peak < count; peak++) times[offset + peak] = this.computeTime(person, peak);
      this.hasRow[person] = 1;
    }
    return offset;
  }

  getTime(person: number, peak: number): number {
    return this.hasRow[person] ? this.times[person * this.count + peak] : this.computeTime(person, peak);
  }

  /** Converts an assignment to climbers in input order. */
  listClimbers(peakByPerson: Int32Array): Climber[] {
    const climbers: Climber[] = new Array(this.count);
    for (let person = 0; person < this.count; person++) {
      const peak = peakByPerson[person];
      const time = this.computeTime(person, peak);
      climbers[this.personOrder[person]] = { peak: this.peakOrder[peak] + 1, foot: this.lastFoot, time };
    }
    return climbers;
  }

  /** The time is convex in the foot, so the optimal integer foot is adjacent to the optimal real one. */
  private computeTime(person: number, peak: number): number {
    const climb = this.climbSpeeds[person];
    const walk = this.walkSpeeds[person];
    const x = this.peakXs[peak];
    const y = this.peakYs[peak];
    const offset = x - this.startXs[person];
    const isFromLeft = +(offset > 0);
    const distance = Math.abs(offset);
    const maxRun = Math.min(distance, this.maxRuns[2 * this.peakOrder[peak] + isFromLeft]);
    const optimalRun = y * this.runRatios[person];
    let run = optimalRun < maxRun ? Math.floor(optimalRun) : maxRun;
    let time = (distance - run) / walk + Math.sqrt(run * run + y * y) / climb;
    if (run < maxRun) {
      const nextTime = (distance - run - 1) / walk + Math.sqrt((run + 1) * (run + 1) + y * y) / climb;
      if (nextTime < time) {
        time = nextTime;
        run++;
      }
    }
    this.lastFoot = (x + run * (1 - 2 * isFromLeft)) | 0;
    return time;
  }
}

/**
 * For each peak, computes the maximum integer run of a climb from the side of `outline[endIndex]`. The steepest line
 * back from a peak limits the run, and passes through the peak's predecessor on the lower convex hull (monotone chain).
 */
function computeMaxRuns(outline: readonly Point[], endIndex: number, step: number, runs: Float64Array): void {
  const hull = [outline[endIndex]];
  for (let index = endIndex + step; index > 0 && index < outline.length - 1; index += step) {
    const peak = outline[index];
    while (hull.length > 1 && !isBelowChord(hull[hull.length - 2], hull[hull.length - 1], peak)) hull.pop();
    const tangent = hull[hull.length - 1];
    hull.push(peak);
    // Both operands of the division are exact, and a quotient this small cannot round up to an integer.
    const run = Math.floor((peak.y * Math.abs(peak.x - tangent.x)) / (peak.y - tangent.y));
    runs[2 * (index - 1) + +(step > 0)] = peak.y === 0 ? Infinity : run;
  }
}

function isBelowChord(from: Point, middle: Point, to: Point): boolean {
  return (middle.y - from.y) * Math.abs(to.x - from.x) < (to.y - from.y) * Math.abs(middle.x - from.x);
}
