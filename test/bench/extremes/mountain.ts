import type { Random } from "../../../shared/algorithms/random.ts";
import { Budget } from "../../../shared/core/budget.ts";
import { mountainFormat } from "../../../shared/puzzles/mountain/format.ts";
import { createRandomMountain, mirrorMountain } from "../../../shared/puzzles/mountain/generator.ts";
import { MountainSolver } from "../../../shared/puzzles/mountain/solver.ts";
import type { Mountain } from "../../../shared/puzzles/mountain/types.ts";

/** No time is closer to a rounding boundary than this, so that an epsilon of 1e-8 or less does no harm. */
const MIN_OFFSET = 2e-8;

const solver = new MountainSolver();

/** The answer's hundredths, rounded down, and its signed distance from the half above them. */
function measureRounding(mountain: Mountain): { hundredths: number; offset: number } {
  const { time } = solver.solve(mountain, new Budget());
  const hundredths = Math.floor(time * 100);
  return { hundredths, offset: time - (hundredths + 0.5) / 100 };
}

const isNearHalf = (offset: number, maxOffset: number) =>
  MIN_OFFSET < Math.abs(offset) && Math.abs(offset) < maxOffset;

/** Random search for answers that are barely above or below a half. */
function* findNearHalves(random: Random, iterationCount: number, personCount = "1") {
  for (let iteration = 0; iteration < iterationCount; iteration++) {
    const mountain = createRandomMountain(random, Number(personCount), 1000, random.pickItem([2, 5, 100]));
    const { offset } = measureRounding(mountain);
    if (isNearHalf(offset, 5e-8)) yield { text: mountainFormat.serializeCases([mountain]), score: offset };
  }
}

/**
 * Birthday search for two people whose times are barely on opposite sides of the same half. They climb two peaks
 * from opposite sides, so a comparison with a tolerance confuses two times that round differently.
 */
function* findCloseTies(random: Random, iterationCount: number) {
  const candidates = new Map<string, Mountain>();
  for (let iteration = 0; iteration < iterationCount; iteration++) {
    const person = { ...createRandomMountain(random, 1).people[0], start: random.sampleInteger(0, 498) };
    const peak = { x: 499, y: random.sampleInteger(1, 1000) };
    const mountain = { outline: [{ x: 0, y: 0 }, peak, { x: 1000, y: 0 }], people: [person] };
    const { hundredths, offset } = measureRounding(mountain);
    if (!isNearHalf(offset, 1e-6)) continue;
    candidates.set(`${hundredths} ${offset > 0}`, mountain);
    const other = candidates.get(`${hundredths} ${offset < 0}`);
    if (!other) continue;
    const mirrored = mirrorMountain(other);
    const joined = {
      outline: [...mountain.outline.slice(0, 2), ...mirrored.outline.slice(1)],
      people: [person, ...mirrored.people],
    };
    if (!isNearHalf(measureRounding(joined).offset, 1e-6)) continue;
    yield {
      text: mountainFormat.serializeCases([joined]),
      score: Math.abs(offset - measureRounding(other).offset),
    };
  }
}

export const MOUNTAIN_SEARCHES = { "mountain-halves": findNearHalves, "mountain-ties": findCloseTies };
