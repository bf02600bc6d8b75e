import { listHalvingRanges } from "../../algorithms/halving-ranges.ts";
import type { Mountain, Person } from "./types.ts";

/** Up to this many people, every pair of a person and a peak is tried. */
const MAX_EXHAUSTIVE_COUNT = 12;

export function* shrinkMountain(mountain: Mountain): Iterable<Mountain> {
  yield* removePeople(mountain);
  yield* resetValues(mountain);
  yield* reduceValues(mountain);
}

function* removePeople({ outline, people }: Mountain): Iterable<Mountain> {
  const count = people.length;
  const removeRange = (personIndex: number, peakIndex: number, length: number): Mountain => ({
    outline: outline.toSpliced(peakIndex + 1, length),
    people: people.toSpliced(personIndex, length),
  });
  if (count === 1) return;
  if (count <= MAX_EXHAUSTIVE_COUNT) {
    const [first, last, peaks] = [outline[0], outline[count + 1], outline.slice(1, -1)];
    for (const person of people)
      yield* peaks.map((peak) => ({ outline: [first, peak, last], people: [person] }));
    for (const person of people.keys()) for (const peak of peaks.keys()) yield removeRange(person, peak, 1);
  }
  for (const { start, length } of listHalvingRanges(count)) {
    yield removeRange(start, start, length);
    yield removeRange(start, count - length - start, length);
  }
}

/** Simplifies a whole column of the input in one step, for a failure that needs many people. */
function* resetValues({ outline, people }: Mountain): Iterable<Mountain> {
  if (people.some(({ walk }) => walk > 2)) {
    yield { outline, people: people.map((person) => ({ ...person, climb: 1, walk: 2 })) };
  }
  if (people.some(({ start }) => start > 0)) {
    yield { outline, people: people.map((person) => ({ ...person, start: 0 })) };
  }
  if (outline.some(({ y }) => y > 1))
    yield { outline: outline.map(({ x, y }) => ({ x, y: Math.min(y, 1) })), people };
  if (outline.some(({ x }, index) => x > index))
    yield { outline: outline.map(({ y }, x) => ({ x, y })), people };
}

/** Heights and speeds stay at least 1, and `climb` below `walk`, so a case stays within the judges' limits. */
function* reduceValues({ outline, people }: Mountain): Iterable<Mountain> {
  for (const [index, { x, y }] of outline.entries()) {
    for (const newX of shrinkInteger(x, index === 0 ? 0 : outline[index - 1].x + 1)) {
      // Every coordinate from `x` on shifts equally, which preserves the shape to the right.
      const shiftX = (oldX: number): number => (oldX >= x ? oldX - x + newX : oldX);
      yield {
        outline: outline.map((point) => ({ ...point, x: shiftX(point.x) })),
        people: people.map((person) => ({ ...person, start: shiftX(person.start) })),
      };
    }
    for (const newY of shrinkInteger(y, 1)) yield { outline: outline.with(index, { x, y: newY }), people };
  }
  for (const [index, person] of people.entries()) {
    const minimums: Person = { climb: 1, walk: person.climb + 1, start: 0 };
    for (const field of ["start", "walk", "climb"] as const) {
      for (const value of shrinkInteger(person[field], minimums[field])) {
        yield { outline, people: people.with(index, { ...person, [field]: value }) };
      }
    }
  }
}

/** Yields integers from `minimum` up to `value - 1`, halving the difference from `value` each time. */
function* shrinkInteger(value: number, minimum: number): Iterable<number> {
  for (let difference = value - minimum; difference > 0; difference >>= 1) yield value - difference;
}
