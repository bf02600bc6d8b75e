import type { Random } from "../../algorithms/random.ts";
import type { IntegerRange } from "../../core/limits.ts";
import type { StyleDescription } from "../../messages/catalog.ts";
import type { CaseGenerator, GeneratorStyle } from "../interfaces.ts";
import { MAX_JUDGE_COORDINATE, MAX_JUDGE_SPEED } from "./contest/judge.ts";
import { MAX_PERSON_COUNT } from "./format.ts";
import type { Mountain, MountainSolution, Person, Point } from "./types.ts";

export const mountainGenerator: CaseGenerator<Mountain, MountainSolution> = {
  sizeRange: [1, MAX_PERSON_COUNT],
  estimateWork: ({ people }) => 500 * people.length,
  styles: {
    tiny: createStyle("tinyMountain", [1, 3], (random, count) => createRandomMountain(random, count, 12, 10)),
    random: createStyle("randomMountain", [2, 100], createRandomMountain),
    ends: createStyle("endsMountain", [1, 4], createSteepMountain),
    grazing: createStyle("grazingMountain", [2, 8], createLatticeMountain),
    ties: createStyle("tiesMountain", [2, 20], createSawtoothMountain),
    sightline: createStyle("sightlineMountain", [2, 4], createSightlineMountain),
    slow: createStyle("slowMountain", [1, 20], createSlowMountain),
    largest: { ...createStyle("largestMountain", [100, 100], createRandomMountain), isExpensive: true },
  },
};

function createStyle(
  id: StyleDescription["id"],
  sizeRange: IntegerRange,
  createMountain: (random: Random, count: number) => Mountain,
): GeneratorStyle<Mountain, MountainSolution> {
  return {
    description: { id },
    sizeRange,
    createCase: (random, sampleSize) => createMountain(random, sampleSize()),
  };
}

/** Coordinates are at most `extent`, except that x extends to `2 * count` if that is larger. */
export function createRandomMountain(
  random: Random,
  count: number,
  extent = MAX_JUDGE_COORDINATE,
  maxSpeed = MAX_JUDGE_SPEED,
): Mountain {
  const width = Math.max(extent, 2 * count);
  const outline = random
    .sampleDistinct(count + 2, width + 1)
    .sort((first, second) => first - second)
    .map((x, index) => ({ x, y: index === 0 || index > count ? 0 : random.sampleInteger(1, extent) }));
  const people = outline.slice(2).map(() => createPerson(random, maxSpeed, random.sampleInteger(0, width)));
  return { outline, people };
}

function createPerson(random: Random, maxSpeed: number, start: number): Person {
  const climb = random.sampleInteger(1, maxSpeed - 1);
  return { climb, walk: random.sampleInteger(climb + 1, maxSpeed), start };
}

/** An outline from x = 0 with peaks of `heights`, and `sampleStep()` between consecutive x coordinates. */
function createOutline(heights: readonly number[], sampleStep: () => number): Point[] {
  let x = 0;
  return [0, ...heights, 0].map((y, index) => {
    if (index > 0) x += sampleStep();
    return { x, y };
  });
}

/** Each person starts at an end of `outline`, or just beyond its right end. */
function addPeopleAtEnds(random: Random, outline: Point[]): Mountain {
  const endX = outline[outline.length - 1].x;
  const startXs = [0, 0, endX, endX + 2];
  return { outline, people: outline.slice(2).map(() => createPerson(random, 10, random.pickItem(startXs))) };
}

function createSteepMountain(random: Random, count: number): Mountain {
  const heights = Array.from({ length: count }, () => random.sampleInteger(5, 40));
  const outline = createOutline(heights, () => random.sampleInteger(1, 4));
  return addPeopleAtEnds(random, outline);
}

/** On a coarse lattice, three points are often collinear. */
function createLatticeMountain(random: Random, count: number): Mountain {
  const [step, rise] = [random.sampleInteger(1, 5), random.sampleInteger(1, 5)];
  const heights = Array.from({ length: count }, () => rise * random.sampleInteger(1, 4));
  const outline = createOutline(heights, () => step);
  return addPeopleAtEnds(random, outline);
}

/** All people are slow, and start in one part of the ground, so that they compete for the same peaks. */
function createSlowMountain(random: Random, count: number): Mountain {
  const { outline } = createRandomMountain(random, count);
  const maxSpeed = random.sampleInteger(2, 6);
  const minStart = random.pickItem([0, random.sampleInteger(0, MAX_JUDGE_COORDINATE)]);
  const maxStart = random.sampleInteger(minStart, MAX_JUDGE_COORDINATE);
  const people = outline
    .slice(2)
    .map(() => createPerson(random, maxSpeed, random.sampleInteger(minStart, maxStart)));
  return random.sampleBoolean(0.5) ? { outline, people } : mirrorMountain({ outline, people });
}

/**
 * Identical people start at x = 0, and the last peak is the slowest to reach. The other peaks are the lattice points
 * closest to the line from one foot to it, so the answer depends on an exact visibility test.
 */
function createSightlineMountain(random: Random, count: number): Mountain {
  const scale = random.pickItem([1, 1, 2, 3, 5, 7, 11]);
  const maxExtent = Math.floor((MAX_JUDGE_COORDINATE - 2) / scale);
  const rise = random.sampleInteger(maxExtent >> 2, maxExtent);
  const [width, height] = [Math.max(count, scale * random.sampleInteger(2, rise)), scale * rise];
  const foot = random.sampleInteger(1, Math.max(1, MAX_JUDGE_COORDINATE - 1 - width));
  const candidates = Array.from({ length: width - 1 }, (_, index) => {
    const y = Math.max(1, Math.round(((index + 1) * height) / width));
    const crossProduct = y * width - (index + 1) * height;
    return { point: { x: foot + index + 1, y }, rank: Math.abs(crossProduct) + random.sampleFraction() };
  });
  const peaks = candidates
    .sort((first, second) => first.rank - second.rank)
    .slice(0, count - 1)
    .map(({ point }) => point)
    .sort((first, second) => first.x - second.x)
    .concat({ x: foot + width, y: height });
  const climb = random.sampleInteger(1, 5);
  const mountain = {
    outline: [{ x: 0, y: 0 }, ...peaks, { x: foot + width + 1, y: 0 }],
    people: peaks.map(() => ({ climb, walk: climb + 1, start: 0 })),
  };
  return random.sampleBoolean(0.5) ? mountain : mirrorMountain(mountain);
}

/** Reflects `mountain` left to right, within the judges' range of x unless the outline is wider. */
export function mirrorMountain({ outline, people }: Mountain): Mountain {
  const maxX = Math.max(MAX_JUDGE_COORDINATE, outline[outline.length - 1].x);
  return {
    outline: outline.map(({ x, y }) => ({ x: maxX - x, y })).reverse(),
    people: people.map((person) => ({ ...person, start: maxX - person.start })),
  };
}

/** All people are identical, so many assignments tie. */
function createSawtoothMountain(random: Random, count: number): Mountain {
  const [lowY, highY] = [random.sampleInteger(1, 10), random.sampleInteger(11, 60)];
  const step = random.sampleInteger(1, 9);
  const heights = Array.from({ length: count }, (_, index) => (index % 2 ? lowY : highY));
  const person = createPerson(random, MAX_JUDGE_SPEED, random.sampleInteger(0, step * count));
  return { outline: createOutline(heights, () => step), people: heights.map(() => person) };
}
