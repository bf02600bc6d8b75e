import { expect, test } from "vitest";
import { check, generate, solve } from "../../../shared/index.ts";
import { ENGLISH } from "../../../shared/messages/catalog.ts";
import { getEngine } from "../../../shared/puzzles/engines.ts";
import { parsePuzzle } from "../../../shared/services/parse.ts";
import { createUnlimitedBudget, toLines } from "../../support/puzzles.ts";

test.each([
  ["2 5/TSB../##...", "Impossible.", ["visitedByBoxCell"]],
  ["5 5/##.S./.B.../.T.../.#.../.....", "sswwwnEEneSesWW", ["movesBeforePushes"]],
  ["5 3/.../..T/S../.B./#..", "eesswNwnEseN", ["firstArrivalKept"]],
  ["5 3/.../..T/S../.B./#..", "nssEseNN", []],
  ["1 4/SB.T", "Impossible.", []],
  ["1 4/SB.T", "W", []],
  ["3 1 1/2../.../.E.", "2", ["freeTopple"]],
  ["3 1 1/2../.../.E.", "4", ["toppleCountedTwice"]],
  ["3 1 1/2../.../.E.", "5", []],
  ["3 1 1/2../.../.E.", "Impossible.", []],
  ["1/0 0/2 9/4 0/1 2 0", "9.56", ["footAtZeroSkipped", "touchingForbidden"]],
  ["1/0 0/2 9/4 0/1 2 0", "9.21", ["timeTruncated"]],
  ["1/0 0/2 9/4 0/1 2 0", "999.00", []],
  ["1/10 0/13 4/16 0/1 2 0", "9.96", ["fractionalFoot"]],
  ["1/10 0/11 9/12 0/9 10 0", "1.58", ["outlineIgnored"]],
])("for the input %s, the wrong answer %s matches the bugs %j", (text, answer, bugIds) => {
  const { kind, cases } = parsePuzzle(toLines(text));
  const { createSolver, checker } = getEngine(kind);
  const budget = createUnlimitedBudget();
  const expected = createSolver().solve(cases[0], budget);
  const bugs = checker.knownBugs.filter((bug) => bug.canProduce(cases[0], answer, expected, budget));
  expect(bugs.map(({ description }) => description.id)).toEqual(bugIds);
});

const WAREHOUSES = ["3 1 1/2../.../.E.", "4 1 1/2..E/..../..../...."].map(toLines);

test("a cause needs two distinct wrong cases, and no contradiction", () => {
  const [first, second] = WAREHOUSES;
  expect(check(first + second, "2\n2").cause).toBe(ENGLISH.bugs.freeTopple());
  expect(check(first, "2").cause).toBeUndefined();
  expect(check(first + first, "2\n2").cause).toBeUndefined();
  expect(check(first + second + first, "2\n2\n3").cause).toBeUndefined();
  expect(check(first + second + first, "2\n2\n7").cause).toBeUndefined();
});

test("a program that truncates its times is told so", () => {
  const input = generate("mountain", { count: 50 });
  const lines = solve(input).cases.map(({ time }) => (Math.floor(time * 100) / 100).toFixed(2));
  expect(check(input, lines.join("\n")).cause).toBe(ENGLISH.bugs.timeTruncated());
});

test.each([
  ["mountain", "ends", (output) => output.replace(/.+/g, "999.00")],
  ["mountain", "ends", (output) => output.replace(/.+/g, "debug\n$&")],
  ["warehouse", "tiny", (output) => output.replace(/.+/g, "2")],
  ["warehouse", "tiny", (output) => output.replace(/.+/g, "Impossible.")],
  ["boxes", "mixed", (output) => output.replace(/^\w+$/gm, "Impossible.")],
])("a constant answer or a debug line in %s has no cause", (kind, style, corruptOutput) => {
  const input = generate(kind, { count: 60, style });
  const { verdict, cause } = check(input, corruptOutput(solve(input).output));
  expect([verdict === "accepted", cause]).toEqual([false, undefined]);
});
