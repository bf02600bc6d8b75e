import { describe, expect, test } from "vitest";
import { Budget, WORK_PER_SECOND } from "../../../shared/core/budget.ts";
import { UNDECIDED } from "../../../shared/core/outcome.ts";
import { generate } from "../../../shared/index.ts";
import { ENGLISH } from "../../../shared/messages/catalog.ts";
import { checkOutput } from "../../../shared/services/check.ts";
import { addFailureLinks, formatCheckReport } from "../../../shared/services/check-report.ts";
import { parsePuzzle } from "../../../shared/services/parse.ts";
import { toLines } from "../../support/puzzles.ts";

const BASE_URL = "https://legwork.test";
const WAREHOUSE = toLines("3 1 1/2../.../.E.");
const TIED_MAZE = toLines("3 5/....S/..B../.T...");
const LEVEL = toLines("#######/# @$ .#/#######");

function runCheck(input, output, settings = {}) {
  const { budget = new Budget({ maxWork: 60 * WORK_PER_SECOND }) } = settings;
  const file = parsePuzzle(input);
  const report = checkOutput(file, output, { messages: ENGLISH.checks, ...settings, budget });
  return { ...report, file, consumedWork: budget.consumedWork };
}

describe("lazy solving", () => {
  const input = generate("sokoban", { count: 6, style: "largest", size: 40 });

  test.each(["?", "u"])("gives only a brief search to levels whose answer is %j", (answer) => {
    const { cases, consumedWork } = runCheck(input, `${answer}\n`.repeat(6), { shouldExplain: false });
    expect(cases.map(({ expected }) => expected)).toContain("Undecided.");
    expect(cases.map(({ verdict }) => verdict)).not.toContain("undecided");
    expect(consumedWork).toBeLessThan(WORK_PER_SECOND / 2);
  });

  test("stops at the first rejection in a judge's call", () => {
    const { verdict, consumedWork } = runCheck(input, `?${"\nImpossible.".repeat(5)}`, { isJudgeCall: true });
    expect([verdict === "undecided", consumedWork < WORK_PER_SECOND / 2]).toEqual([false, true]);
  });
});

describe("the jury's answer", () => {
  test.each([
    [WAREHOUSE, "3", "3", "accepted"],
    [WAREHOUSE, "4", "3", "wrong"],
    [WAREHOUSE, "Impossible.", "3", "wrong"],
    [WAREHOUSE, "3", "Undecided.", "undecided"],
    [WAREHOUSE, "3", "", "undecided"],
    [TIED_MAZE, "Maze #1/swWnwS", "Maze #1/wwSesW", "accepted"],
    [TIED_MAZE, "Maze #1/wwSewesW", "Maze #1/wwSesW", "wrong"],
    [TIED_MAZE, "Maze #1/wwSesW", "Maze #1/Impossible.", "undecided"],
    [LEVEL, "Impossible.", "RR", "wrong"],
  ])("settles an undecided case of %j: %s against %j is %s", (input, output, juryOutput, verdict) => {
    const settings = { outcomes: [UNDECIDED], juryOutput: toLines(juryOutput) };
    expect(runCheck(input, toLines(output), settings).verdict).toBe(verdict);
  });

  test("does not override the solver", () => {
    expect(runCheck(WAREHOUSE, "4", { juryOutput: "4" }).verdict).toBe("wrong");
  });
});

describe("a large output", () => {
  test.each([
    ["line breaks", "\n"],
    ["short lines", "1\n"],
    ["headings", "Maze #1\n"],
    ["one line", "x"],
    ["a character that NFKC lengthens", "\ufdfa"],
    ["control characters", "\x1b\x9b\x7f\0"],
    ["parentheses", "("],
  ])("of %s gets a short report without control characters", (_, unit) => {
    for (const input of [WAREHOUSE, TIED_MAZE, LEVEL]) {
      const { verdict, cases } = runCheck(input, unit.repeat(200_000));
      const text = `${cases[0].reason}${cases[0].found}`;
      expect(verdict).not.toBe("accepted");
      expect(text.length).toBeLessThan(1_000);
      expect(text).not.toMatch(/\p{C}/u);
    }
  });

  test("of run lengths is expanded to a bounded total, and does not affect an ordinary route", () => {
    const { cases } = runCheck(`${LEVEL}\n`.repeat(31), `${"49999(lr)\n".repeat(30)}2R`, {
      shouldExplain: false,
    });
    expect(cases.reduce((total, { route = "" }) => total + route.length, 0)).toBeLessThan(1_100_000);
    expect([0, 29, 30].map((index) => cases[index].verdict)).toEqual(["wrong", "malformed", "accepted"]);
  });

  test("is replayed only as far as the budget allows", () => {
    const budget = new Budget({ maxWork: WORK_PER_SECOND / 20 });
    const { verdict, consumedWork } = runCheck(LEVEL, `${"lr".repeat(500_000)}RR`, { budget });
    expect([verdict, consumedWork < WORK_PER_SECOND / 19]).toEqual(["undecided", true]);
  });
});

describe("failure links", () => {
  const listLinks = (report, options) =>
    addFailureLinks(report, report.file, BASE_URL, options).cases.flatMap(({ link }) => link ?? []);

  test("carry store=false if nothing may be stored", () => {
    const report = runCheck(TIED_MAZE, "Maze #1\nwwSS");
    expect(listLinks(report, { shouldStore: false })[0]).toMatch(/\?case=1&step=4&route=wwSS&store=false$/);
    expect(listLinks(report)[0]).not.toContain("store");
  });

  test("are limited in number, and by the budget", () => {
    const report = runCheck(WAREHOUSE.repeat(1_500), "");
    expect(listLinks(report)).toHaveLength(1_000);
    expect(listLinks(report, { budget: new Budget({ maxWork: 0 }) })).toHaveLength(10);
  });
});

test("only a long report ends with a summary", () => {
  const getLastLine = (output) =>
    formatCheckReport(runCheck(WAREHOUSE.repeat(6), toLines(output)), ENGLISH.checks)
      .split("\n")
      .at(-2);
  expect(getLastLine("3/9/9/9/9/x")).toBe(
    "Summary: 1 of 6 cases accepted, 4 wrong, 1 malformed. The first failure is case 2.",
  );
  expect(getLastLine("3/3/3/3/3/9")).toMatch(/^Case 6: wrong/);
});
