import { expect, test } from "vitest";
import { getJudgeRules } from "../../../shared/puzzles/judges.ts";
import { generateCases } from "../../../shared/services/generate.ts";
import { solveFile } from "../../../shared/services/solve.ts";
import { createUnlimitedBudget } from "../../support/puzzles.ts";

test.each([
  ["boxes", "winding", 10, "moves", 100],
  ["warehouse", "winding", 30, "steps", 30],
  ["mountain", "slow", 100, "time", 1_000],
  ["mountain", "sightline", 300, "time", 1_000],
])(
  "%s style %s keeps to the judges' limits in %d cases, and its %s exceed %d",
  (kind, style, count, field, bound) => {
    const cases = [...generateCases(kind, { style, count })];
    const values = cases.flatMap((puzzleCase) => [...getJudgeRules(kind).listLimitedValues(puzzleCase)]);
    expect(values.filter(({ value, range }) => value < range[0] || value > range[1])).toEqual([]);
    const outcomes = solveFile({ kind, cases }, createUnlimitedBudget());
    expect(Math.max(...outcomes.map((outcome) => outcome[field] ?? 0))).toBeGreaterThan(bound);
  },
);
