import { describe, expect, test } from "vitest";
import { Budget, WORK_PER_SECOND } from "../../../shared/core/budget.ts";
import { countUpperCase } from "../../../shared/core/rules.ts";
import { KINDS } from "../../../shared/puzzles/definitions.ts";
import { getJudgeRules } from "../../../shared/puzzles/judges.ts";
import { createSuite } from "../../../shared/puzzles/suites.ts";
import { parsePuzzle } from "../../../shared/services/parse.ts";
import { serializeCases } from "../../../shared/services/puzzle-file.ts";
import { solveFile } from "../../../shared/services/solve.ts";

const solveCases = (kind, cases) => solveFile({ kind, cases }, new Budget({ maxWork: WORK_PER_SECOND }));
const suites = Object.fromEntries(KINDS.map((kind) => [kind, createSuite(kind)]));

function measureGroup(kind, groupName, measure) {
  const { cases } = suites[kind].find(({ name }) => name === groupName);
  return solveCases(kind, cases).map(measure);
}

describe.each(KINDS)("the %s suite", (kind) => {
  const groups = suites[kind];

  test("starts with a small sample, and has distinct group names that are safe as file names", () => {
    const names = groups.map(({ name }) => name);
    expect(names[0]).toBe("sample");
    expect(serializeCases({ kind, cases: groups[0].cases }).length).toBeLessThan(200);
    expect([...new Set(names)].filter((name) => /^[a-z0-9-]+$/.test(name))).toEqual(names);
  });

  test.each(groups)("$name is a valid file within the judges' limits, and is decided", ({ cases }) => {
    const text = serializeCases({ kind, cases });
    expect(serializeCases(parsePuzzle(text))).toBe(text);
    const values = cases.flatMap((puzzleCase) => [
      ...(getJudgeRules(kind)?.listLimitedValues(puzzleCase) ?? []),
    ]);
    expect(values.filter(({ value, range }) => value < range[0] || value > range[1])).toEqual([]);
    expect(
      solveCases(kind, cases).filter(({ status }) => !["solved", "impossible"].includes(status)),
    ).toEqual([]);
  });
});

test("a suite is the same at every call", () => {
  const serializeSuite = (groups) => groups.map(({ cases }) => serializeCases({ kind: "mountain", cases }));
  expect(serializeSuite(createSuite("mountain"))).toEqual(serializeSuite(suites.mountain));
});

test.each([
  ["boxes", "most-moves", 1_900, ({ moves }) => moves],
  ["boxes", "most-pushes", 200, ({ pushes }) => pushes],
  ["boxes", "longest-walks", 200, ({ route }) => route.search(/[A-Z]/)],
  [
    "boxes",
    "longest-walks",
    217,
    ({ route }) => Math.max(...route.split(/[A-Z]/).map(({ length }) => length)),
  ],
  ["warehouse", "most-steps", 200, ({ steps }) => steps],
  ["warehouse", "most-topples", 16, ({ route }) => countUpperCase(route)],
  ["mountain", "largest-answers", 1_499, ({ time }) => time],
])("the %s group %s exceeds %d", (kind, groupName, bound, measure) => {
  expect(Math.max(...measureGroup(kind, groupName, measure))).toBeGreaterThan(bound);
});

test("the rounding group has times on both sides of a half, and none within 1e-8 of it", () => {
  const offsets = measureGroup("mountain", "rounding", ({ time }) => (((time * 100) % 1) - 0.5) / 100);
  expect(offsets.filter((offset) => Math.abs(offset) < 1e-8 || Math.abs(offset) > 1e-6)).toEqual([]);
  expect(new Set(offsets.map(Math.sign)).size).toBe(2);
});
