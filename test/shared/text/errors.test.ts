import { expect, test } from "vitest";
import { REQUEST_LIMITS } from "../../../shared/core/limits.ts";
import { parsePuzzle } from "../../../shared/services/parse.ts";
import { serializeCases } from "../../../shared/services/puzzle-file.ts";
import { getParseError, SAMPLES, toLines } from "../../support/puzzles.ts";

test.each([
  ["2 3/SB./T.", "Case 1, line 3, column 3: found a row of 2 cells, expected 3 cells."],
  ["2 3/SB../T..", "Case 1, line 2, column 4: found a row of 4 cells, expected 3 cells."],
  ["1 3/SBT/2 3/SB./TB.", "Case 2, line 5, column 2: found a second box, expected only one B in a grid."],
  ["2 3/SB./...", "Case 1, line 2, column 1: found a grid with no target, expected one T in it."],
  ["1 6/…SxT", 'Case 1, line 2, column 3: found "x", expected one of . # S B T.'],
  ["3 3/SB./T..", "Case 1, line 3, column 4: found the end of the text, expected row 3 of 3."],
  ["3 3/SB./T../0 0", 'Case 1, line 4, column 1: found the numbers "0 0", expected another row of the grid.'],
  [
    "1 3/SBT/...",
    "Case 2, line 3, column 1: found another row, expected a size line, since the last maze has all its rows.",
  ],
  [
    "3/SB./T../...",
    "Case 1, line 1, column 2: found the end of the line, expected the number of columns, an integer from 1 to 1,000,000.",
  ],
  [
    "2000 2000/SBT",
    "Case 1, line 1, column 1: found a maze of 2,000 × 2,000, expected at most 1,000,000 cells.",
  ],
  [
    "XXXXX/S.B.T",
    'Line 1, column 1: found "XXXXX", expected a puzzle, which starts with a line of numbers or a grid; for Sokoban in another alphabet, set the symbols option.',
  ],
  ["1 4/SB\x1b[T", 'Case 1, line 2, column 3: found "\\u{1b}", expected one of . # S B T.'],
  [
    "3 2 2/2../.../..E",
    "Case 1, line 1, column 3: found a start on the floor at row 2, column 2, expected a start on a crate.",
  ],
  ["3 4 1/2../.../..E", 'Case 1, line 1, column 3: found "4", expected a row of the board, from 1 to 3.'],
  [
    "17 1 1/2.E",
    'Case 1, line 1, column 1: found "17", expected the size of the board, an integer from 1 to 16.',
  ],
  [
    "1/5 0/5 9/7 0/1 2 0",
    'Case 1, line 3, column 1: found "5", expected an x that rises above the 5 before it.',
  ],
  [
    "1/0 0/2 9/4 1/1 2 0",
    'Case 1, line 4, column 3: found "1", expected y = 0, since the last point is on the ground.',
  ],
  [
    "1/0 0/2 9/4 0/0 2 0",
    `Case 1, line 5, column 1: found "0", expected a person's climbing speed, an integer from 1 to 1,000,000.`,
  ],
  [
    "1/0 0/2.5 9/4 0/1 2 0",
    `Case 1, line 3, column 1: found "2.5", expected a point's x, an integer from 0 to 1,000,000.`,
  ],
  ["0 0", "Line 1, column 4: found the end of the text, expected at least one case."],
  [
    "",
    "Line 1, column 1: found the end of the text, expected a puzzle, which starts with a line of numbers or a grid.",
  ],
])("%j is rejected with a located error", (text, message) => {
  expect(getParseError(toLines(text)).message).toBe(message);
});

test("an error has its code, location, found and expected fields", () => {
  expect(getParseError("\ufeff\r\n2 3\r\n  SB.\r\n  T.B")).toMatchObject({
    code: "bad-text",
    case: 1,
    line: 4,
    column: 5,
    found: "a second box",
    expected: "only one B in a grid",
  });
});

test("text after a sample output is parsed, not ignored, unless it is an answer", () => {
  expect(getParseError(toLines("1 3/SBT/Output/Maze #1/E/1 3/SBx"))).toMatchObject({ case: 2, line: 7 });
});

test.each(Object.keys(SAMPLES))(
  "%s without its line breaks gives an error that suggests --data-binary",
  (kind) => {
    const { code, message } = getParseError(SAMPLES[kind].input.replaceAll("\n", ""));
    expect([code, message]).toEqual(["no-line-breaks", expect.stringContaining("--data-binary")]);
  },
);

test("curl is not mentioned where it cannot have joined the lines", () => {
  expect(getParseError("hello, world", { mayHaveLostLineBreaks: false }).code).toBe("bad-text");
});

test.each([
  ["#####/#S.@#/#B.T#/#####", { line: 2, column: 4, expected: "one of . # S B T" }],
  ["2 4/#S$./#B.T", { line: 2, column: 3, expected: "one of . # S B T" }],
  ["######/#    #/#@ S.#/######", { line: 3, column: 4, found: '"S"' }],
])("the kind of %j is detected despite its typo", (text, error) => {
  expect(getParseError(toLines(text))).toMatchObject(error);
});

test("the size line of a grid is optional", () => {
  expect(serializeCases(parsePuzzle("TSB..\n##..."))).toBe(toLines("2 5/TSB../##.../0 0"));
  expect(serializeCases(parsePuzzle("Input:\n```\ns b . t\n```"))).toBe(toLines("1 4/SB.T/0 0"));
});

test("a grid without a size line is not parsed as one row if curl -d may have joined its lines", () => {
  const options = { mayHaveLostLineBreaks: true };
  expect(getParseError("TSB..##...", options).code).toBe("no-line-breaks");
  expect(parsePuzzle("TSB..##...\n", options).cases).toHaveLength(1);
  expect(parsePuzzle("S.B.T", options).cases).toHaveLength(1);
});

test("the kind can be overridden", () => {
  expect(getParseError(SAMPLES.boxes.input, { kind: "mountain" }).expected).toContain("the number of people");
  expect(getParseError(SAMPLES.boxes.input, { kind: "chess" }).code).toBe("bad-option");
});

test("the case limit applies only if options.limits is set", () => {
  const text = "1 3\nSBT\n".repeat(REQUEST_LIMITS.maxCaseCount + 1);
  expect(parsePuzzle(text).cases).toHaveLength(10_001);
  expect(getParseError(text, { limits: REQUEST_LIMITS })).toMatchObject({
    code: "too-large",
    case: 10_001,
    line: 20_001,
  });
});

test.each([
  ["a huge size", "99999999 99999999\nSBT\n"],
  ["a megabyte of digits", "7".repeat(2 ** 20)],
  ["a megabyte of combining marks", `a${"\u0301\u0316".repeat(2 ** 18)}`],
])("%s is rejected with a short message", (_, text) => {
  expect(getParseError(text).message.length).toBeLessThan(300);
});
