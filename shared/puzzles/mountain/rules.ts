/** The exact rule for rounding the answer. This puzzle has no moves. */
import type { Mountain, MountainSolution, Person, Point } from "./types.ts";

/** In hundredths: far above the floating-point error of any time. */
const EPSILON = 1e-4;

interface RoundedTime {
  /** The time in hundredths, rounded half up. */
  hundredths: number;
  /** Whether the time is exactly half a hundredth below `hundredths`. */
  isExactHalf: boolean;
}

/** Rounds the latest arrival. Within `EPSILON` of a half, a double is inconclusive, so integer arithmetic decides. */
export function roundTime({ outline, people }: Mountain, solution: MountainSolution): RoundedTime {
  const floor = Math.floor(solution.time * 100);
  const isNearHalf = (time: number): boolean => Math.abs(time * 100 - floor - 0.5) < EPSILON;
  if (!isNearHalf(solution.time)) return { hundredths: Math.round(solution.time * 100), isExactHalf: false };
  const signs = solution.climbers.map(({ peak, foot, time }, index) =>
    isNearHalf(time) ? compareWithHalf(people[index], outline[peak], foot, floor) : -1,
  );
  const maxSign = Math.max(...signs);
  return { hundredths: maxSign < 0 ? floor : floor + 1, isExactHalf: maxSign === 0 };
}

/** The sign of `walkLength / walk + √squaredClimbLength / climb − (floor + ½) / 100`, computed in integers. */
function compareWithHalf(person: Person, peak: Point, foot: number, floor: number): number {
  const [climb, walk] = [BigInt(person.climb), BigInt(person.walk)];
  const walkLength = BigInt(Math.abs(foot - person.start));
  const squaredClimbLength = BigInt((foot - peak.x) ** 2 + peak.y ** 2);
  // The time that remains after the walk, scaled by 200 * walk * climb.
  const remainingTime = climb * (BigInt(2 * floor + 1) * walk - 200n * walkLength);
  if (remainingTime < 0n) return 1;
  return Math.sign(Number((200n * walk) ** 2n * squaredClimbLength - remainingTime ** 2n));
}

export function formatHundredths(hundredths: number): string {
  return (hundredths / 100).toFixed(2);
}
