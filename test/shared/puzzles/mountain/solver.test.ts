import { expect, test } from "vitest";
import { Random } from "../../../../shared/algorithms/random.ts";
import { solve } from "../../../../shared/index.ts";
import { createRandomMountain } from "../../../../shared/puzzles/mountain/generator.ts";
import { MountainSolver } from "../../../../shared/puzzles/mountain/solver.ts";
import { generateCases } from "../../../../shared/services/generate.ts";
import { LARGE_MOUNTAINS } from "../../../bench/inputs.ts";
import {
  findOptimalTime,
  getArrivalTime,
  hasPerfectMatching,
  isClimbable,
} from "../../../reference/mountain.ts";
import { createUnlimitedBudget, solveWithUsage, toLines } from "../../../support/puzzles.ts";

/** May exceed the judges' limits: peaks at y = 0, and climbing that is faster than walking. */
function createUnconstrainedMountain(random) {
  const count = random.sampleInteger(1, 5);
  const xs = random.sampleDistinct(count + 2, 20).sort((first, second) => first - second);
  return {
    outline: xs.map((x, index) => ({ x, y: index === 0 || index > count ? 0 : random.sampleInteger(0, 8) })),
    people: xs.slice(2).map(() => ({
      climb: random.sampleInteger(1, 8),
      walk: random.sampleInteger(1, 9),
      start: random.sampleInteger(0, 24),
    })),
  };
}

function expectValidSolution({ outline, people }, { time, climbers }) {
  expect(new Set(climbers.map(({ peak }) => peak)).size).toBe(people.length);
  expect(
    climbers.every(({ peak, foot }) => Number.isInteger(foot) && isClimbable(outline, outline[peak], foot)),
  ).toBe(true);
  const times = climbers.map(({ peak, foot }, index) => getArrivalTime(people[index], outline[peak], foot));
  expect(Math.max(...times)).toBeCloseTo(time, 8);
}

test.each([
  ["a foot can be at x = 0", "1/0 0/2 9/4 0/1 2 0", "9.22"],
  ["a non-adjacent point blocks a climb", "2/8 0/9 5/10 9/11 0/4 6 19/5 7 11", "2.68"],
  ["an exact half rounds up", "1/8 0/9 9/17 0/8 9 9", "1.13"],
  ["an exact half rounds up although its double is lower", "1/0 0/1 201/2 0/200 201 1", "1.01"],
  ["a time just below a half rounds down", "1/0 0/1 999999/2 0/995024 995025 1", "1.00"],
  ["a peak at y = 0 is reached at the higher speed", "1/0 0/1 0/2 0/5 2 11", "2.00"],
])("%s", (_, mountain, answer) => {
  expect(solve(toLines(mountain)).output).toBe(`${answer}\n`);
});

test("agrees with the reference solver on thousands of mountains", () => {
  const random = new Random(10122);
  const mountains = [
    ...Array.from({ length: 3000 }, () => createUnconstrainedMountain(random)),
    ...["ends", "grazing"].flatMap((style) => [...generateCases("mountain", { count: 500, style, size: 4 })]),
  ];
  expect(mountains).toHaveLength(4000);
  const solver = new MountainSolver();
  for (const mountain of mountains) {
    const solution = solver.solve(mountain, createUnlimitedBudget());
    expect(solution.time).toBeCloseTo(findOptimalTime(mountain), 9);
    expectValidSolution(mountain, solution);
  }
});

test.each(Object.keys(LARGE_MOUNTAINS))("the time is minimal for 70 people, shape %s", (name) => {
  for (const seed of [1, 2, 3]) {
    const mountain = LARGE_MOUNTAINS[name](new Random(seed), 70);
    const solution = new MountainSolver().solve(mountain, createUnlimitedBudget());
    expectValidSolution(mountain, solution);
    expect(hasPerfectMatching(mountain, solution.time * (1 - 1e-12))).toBe(false);
  }
});

test("outcome and work do not depend on earlier cases, at any memory limit", () => {
  const random = new Random(4);
  const solver = new MountainSolver();
  const statuses = new Set();
  for (let index = 0; index < 300; index++) {
    const count = random.pickItem([1, 5, 33, 100, 140]);
    const mountain = createRandomMountain(random, count);
    const maxBytes = random.pickItem([2 ** 30, random.sampleInteger(0, 2000 * count)]);
    const { outcome, work } = solveWithUsage(new MountainSolver(), mountain, maxBytes);
    expect(solveWithUsage(solver, mountain, maxBytes)).toMatchObject({ outcome, work });
    statuses.add(outcome.status);
  }
  expect(statuses.size).toBe(2);
});

test("retained tables count against the budget, and large tables are not retained", () => {
  const solver = new MountainSolver();
  const [small, medium, smallAfterMedium, , smallAfterLarge] = [3, 100, 3, 300, 3].map(
    (count) => solveWithUsage(solver, createRandomMountain(new Random(3), count)).reservedBytes,
  );
  expect(small).toBeLessThan(2000);
  expect([smallAfterMedium, smallAfterLarge]).toEqual([medium, small]);
});
