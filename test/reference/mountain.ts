/** Whether the segment from the ground at `foot` to `peak` is nowhere above the outline. Vertices suffice to test. */
export function isClimbable(outline, peak, foot) {
  return outline
    .filter(({ x }) => (x - foot) * (x - peak.x) < 0)
    .every(({ x, y }) => peak.y * Math.abs(x - foot) <= y * Math.abs(peak.x - foot));
}

export function getArrivalTime({ climb, walk, start }, peak, foot) {
  return Math.abs(foot - start) / walk + Math.hypot(peak.x - foot, peak.y) / climb;
}

/** The minimum time of each person to each peak, by exhaustive search over integer feet. */
function computeTimeMatrix({ outline, people }) {
  const maxX = Math.max(...outline.map(({ x }) => x), ...people.map(({ start }) => start));
  const feet = Array.from({ length: maxX + 7 }, (_, index) => index - 3);
  const climbs = outline
    .slice(1, -1)
    .map((peak) => [peak, feet.filter((foot) => isClimbable(outline, peak, foot))]);
  return people.map((person) =>
    climbs.map(([peak, validFeet]) =>
      Math.min(...validFeet.map((foot) => getArrivalTime(person, peak, foot))),
    ),
  );
}

/** The minimum latest arrival time, by exhaustive search over assignments. */
export function findOptimalTime(mountain) {
  const times = computeTimeMatrix(mountain);
  const assignPeaks = (person, freePeaks) =>
    person === times.length
      ? 0
      : Math.min(
          ...freePeaks.map((peak, index) =>
            Math.max(times[person][peak], assignPeaks(person + 1, freePeaks.toSpliced(index, 1))),
          ),
        );
  return assignPeaks(0, [...times.keys()]);
}

/** For larger cases: whether everyone can arrive within `threshold`, by Kuhn's matching algorithm. */
export function hasPerfectMatching(mountain, threshold) {
  const times = computeTimeMatrix(mountain);
  const personByPeak = [];
  const augmentMatching = (person, visitedPeaks) =>
    times[person].some((time, peak) => {
      if (time > threshold || visitedPeaks.has(peak)) return false;
      visitedPeaks.add(peak);
      if (personByPeak[peak] !== undefined && !augmentMatching(personByPeak[peak], visitedPeaks))
        return false;
      personByPeak[peak] = person;
      return true;
    });
  return times.every((_, person) => augmentMatching(person, new Set()));
}
