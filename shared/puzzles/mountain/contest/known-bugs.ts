/** Imitations of buggy programs: the usual contest solution, with a wrong rule for the feet or the rounding. */
import type { Budget } from "../../../core/budget.ts";
import type { BugDescription } from "../../../messages/catalog.ts";
import type { KnownBug } from "../../interfaces.ts";
import { formatHundredths } from "../rules.ts";
import type { Mountain, MountainSolution, Person, Point } from "../types.ts";

/** Above the floating-point error of a time or a foot within the judges' limits. */
const EPSILON = 1e-7;
const WORK_PER_CLIMB = 150;
const WORK_PER_EDGE = 4;

/** How a program departs from the right rule. */
interface FootRule {
  /** The maximum index distance from a peak to the points that can block its climb. */
  maxBlockerDistance?: number;
  /** Keeps each foot within the outline's x range. */
  isClamped?: boolean;
  forbidsTouching?: boolean;
  allowsFractions?: boolean;
  minFoot?: number;
}

export const MOUNTAIN_BUGS: readonly KnownBug<Mountain, MountainSolution>[] = [
  {
    description: { id: "timeTruncated" },
    canProduce: (_, answer, expected) =>
      expected.status === "solved" &&
      // A time that is a whole number of hundredths may be computed on either side of it.
      [-EPSILON, EPSILON].some((error) => answer === truncateTime(expected.time + error)),
  },
  defineBug({ id: "footAtZeroSkipped" }, { minFoot: 1 }),
  defineBug({ id: "fractionalFoot" }, { allowsFractions: true }),
  defineBug({ id: "touchingForbidden" }, { forbidsTouching: true }),
  defineBug({ id: "outlineIgnored" }, { maxBlockerDistance: 0 }, { maxBlockerDistance: 0, isClamped: true }),
  defineBug(
    { id: "onlyNeighborsBlock" },
    { maxBlockerDistance: 1 },
    { maxBlockerDistance: 1, isClamped: true },
  ),
];

export function isTruncatedTime(answer: string, time: number): boolean {
  return answer === truncateTime(time + EPSILON);
}

function truncateTime(time: number): string {
  return formatHundredths(Math.floor(time * 100));
}

function defineBug(
  description: BugDescription,
  ...variants: FootRule[]
): KnownBug<Mountain, MountainSolution> {
  return {
    description,
    canProduce({ outline, people }, answer, _expected, budget) {
      const peaks = outline.slice(1, -1);
      if (peaks.some(({ y }) => y === 0)) return undefined;
      const work = variants.length * people.length ** 2 * WORK_PER_CLIMB;
      if (work > budget.remainingWork || !budget.consumeWork(work)) return undefined;
      return variants.some((rule) => {
        const ranges = peaks.map((_, index) => getFootRange(outline, index + 1, rule));
        const times = people.map((person) =>
          peaks.map((peak, index) => getMinTime(person, peak, ranges[index], rule)),
        );
        // The bottleneck rounds to `answer` if it lies within half a hundredth of it.
        const [isBelow, isWithin] = [-1, 1].map((sign) =>
          hasPerfectMatching(times, Number(answer) + sign * (0.005 + EPSILON), budget),
        );
        return isWithin && !isBelow;
      });
    },
  };
}

function getFootRange(outline: readonly Point[], peakIndex: number, rule: FootRule): [number, number] {
  const {
    maxBlockerDistance = Infinity,
    isClamped,
    forbidsTouching,
    allowsFractions,
    minFoot = -Infinity,
  } = rule;
  const peak = outline[peakIndex];
  let [left, right] = isClamped ? [outline[0].x, outline[outline.length - 1].x] : [-Infinity, Infinity];
  for (const [index, { x, y }] of outline.entries()) {
    if (y >= peak.y || Math.abs(index - peakIndex) > maxBlockerDistance) continue;
    const limit = peak.x + (peak.y * (x - peak.x)) / (peak.y - y);
    if (index < peakIndex) left = Math.max(left, limit);
    else right = Math.min(right, limit);
  }
  if (allowsFractions) return [left, right];
  const margin = forbidsTouching ? EPSILON : -EPSILON;
  return [Math.max(minFoot, Math.ceil(left + margin)), Math.floor(right - margin)];
}

/** The time is convex in the foot, so the best foot in a range is next to the unconstrained one, or at an end. */
function getMinTime(
  { climb, walk, start }: Person,
  { x, y }: Point,
  [left, right]: [number, number],
  { allowsFractions }: FootRule,
): number {
  const maxRun = climb < walk ? (y * climb) / Math.sqrt(walk * walk - climb * climb) : Infinity;
  const bestFoot = Math.min(right, Math.max(left, Math.min(x + maxRun, Math.max(x - maxRun, start))));
  const getTime = (foot: number): number =>
    Math.abs(foot - start) / walk + Math.sqrt((foot - x) ** 2 + y * y) / climb;
  if (allowsFractions) return getTime(bestFoot);
  return Math.min(getTime(Math.floor(bestFoot)), getTime(Math.ceil(bestFoot)));
}

/** Kuhn's algorithm on the climbs that take at most `maxTime`. */
function hasPerfectMatching(times: readonly number[][], maxTime: number, budget: Budget): boolean {
  const personByPeak = new Int32Array(times.length).fill(-1);
  const augmentMatching = (person: number, isVisited: Uint8Array): boolean =>
    budget.consumeWork(times.length * WORK_PER_EDGE) &&
    times[person].some((time, peak) => {
      if (time > maxTime || isVisited[peak]) return false;
      isVisited[peak] = 1;
      if (personByPeak[peak] >= 0 && !augmentMatching(personByPeak[peak], isVisited)) return false;
      personByPeak[peak] = person;
      return true;
    });
  return times.every((_, person) => augmentMatching(person, new Uint8Array(times.length)));
}
