import { expect, test } from "vitest";
import { Budget } from "../../../../shared/core/budget.ts";
import { isInvalidCase } from "../../../../shared/core/diagnostic.ts";
import { REQUEST_LIMITS } from "../../../../shared/core/limits.ts";
import { parsePuzzle } from "../../../../shared/services/parse.ts";
import { serializeCases } from "../../../../shared/services/puzzle-file.ts";
import { getParseError, toLines } from "../../../support/puzzles.ts";
import { assertRoundTrip } from "../../../support/typos.ts";

const BOARD = "#####/#@$.#/#####";
const toXml = (rows) => `<Level>${rows.replace(/([^/]+)\/?/g, "<L>$1</L>")}</Level>`;
const toSlc = (levels) => `<SokobanLevels>${toXml(BOARD)}${levels}</SokobanLevels>`;

test.each([
  ["#####/#@$.# hard/#####", "unknownBoardSymbol", 2, 7],
  ["#####/x@$.#/#####", "unknownBoardSymbol", 2, 1],
  ["##x##/#@$.#/#####", "unknownBoardSymbol", 1, 3],
  ["#####/#;$.#/#####", "unknownBoardSymbol", 2, 2],
  ["#####/;#@$.#/#####", "unknownBoardSymbol", 2, 1],
  [";####/#@$.#/#####", "unknownBoardSymbol", 1, 1],
  ["#####/#@$.#/text/#####", "unknownBoardSymbol", 3, 1],
  ["######/#A o.#/######", "unknownBoardSymbol", 2, 2],
  ["#####/#ACG#/#####", "unknownBoardSymbol", 2, 2],
  ["#####/#&$.#/#####", "unknownBoardSymbol", 2, 2],
  ["5#|#@x.#|5#", "unknownBoardSymbol", 1, 6],
  ["5#|#@$.#|5", "unknownBoardSymbol", 1, 10],
  ["## ##/#@$.#/#####", "gapInWalls", 1, 3],
  ["###/#@$.#/#####", "gapInWalls", 1, 4],
  ["#####/ @$.#/#####", "gapInWalls", 2, 1],
  ["#######/#@*$. #/##### #", "gapInWalls", 3, 6],
  ["######/#@$.**/#   **/## ###", "gapInWalls", 4, 3],
  ["#####/#@$.#", "gapInWalls", 2, 2],
  ["#####/# $.#/#####", "noPlayer", 1, 1],
  ["#####/# **#/#####", "noPlayer", 1, 1],
  ["######/#@$$.#/######", "unequalBoxesAndGoals", 1, 1],
  ["101#|#@$.#|5#", "boardTooLarge", 1, 1],
  ["100#|#@$.95-#|#97-**|100#", "boardTooLarge", 1, 1],
  ["67#|#@64*#|16(#-64*#|)67#", "tooManyBoxes", 1, 1],
])("%j keeps its number and title as an invalid level", (board, id, line, column) => {
  const file = parsePuzzle(toLines(`${BOARD}//${board}/Title: Two//${board}//${BOARD}`));
  expect(file.cases.map(isInvalidCase)).toEqual([false, true, true, false]);
  expect(file.cases[1]).toMatchObject({
    title: "Two",
    diagnostic: { message: { id }, location: { case: 2, line: line + 4, column } },
  });
  assertRoundTrip(file);
  expect(getParseError(toLines(board))).toMatchObject({ case: 1, line, column });
});

test.each(["", "Title: x", "#####/ /#@$.#", "> #####/#@$.# ; a&#10;b", ":: Invalid level", "text"])(
  "the XML level %j round-trips through the canonical text",
  (rows) => {
    const file = parsePuzzle(toSlc(toXml(rows) + toXml(BOARD)));
    expect(file.cases.map(isInvalidCase)).toEqual([false, true, false]);
    assertRoundTrip(file);
  },
);

test("an invalid level that is corrected in the canonical text is valid", () => {
  const text = toLines(`${BOARD}//Two/#####/#@x.#/#####`);
  const corrected = parsePuzzle(serializeCases(parsePuzzle(text)).replace("x", "$"));
  expect(corrected).toEqual(parsePuzzle(text.replace("x", "$")));
});

test.each([
  "##########/# Levels #/##########",
  "#####  #   #/#      ## ##/#####  # # #",
  "..##..#/.#..#.#/.####.#",
  "**********/* by me! */**********",
  "##########/#*      *#/# Title  #/##########",
  "Legend:/# wall/@ player/$ box/. goal/# @ $ . * +",
  "me@example.com/$5 or more/C# #1",
  "; #####/; #@$ #/; #####",
  ":: 7#|#.@-#-#|#$*-$-#",
  "Comment:/#####/#@$/Comment-End:",
  "Solution (#1)/3r2(lu)R/rrRR",
])("%j is a note", (note) => {
  expect(parsePuzzle(toLines(`${note}//${BOARD}//${note}//${BOARD}`)).cases.map(isInvalidCase)).toEqual([
    false,
    false,
  ]);
});

test("one-line boards need no empty line between them", () => {
  const { cases } = parsePuzzle(toLines("5#|#@$.#|5#/5#|#-$.#|5#/5#|#@$.#|5#"));
  expect(cases.map(isInvalidCase)).toEqual([false, true, false]);
});

test.each([
  ["W_oxXpP", "WWWWWW/Wpxo_W/W__X_W/WWWWWW"],
  ["0123456", "0 0 0 0 0 0/0 5 3 2 1 0/0 1 1 4 1 0/0 0 0 0 0 0"],
  ["+ .Bo*$", "++++++/+*B. +/+  o +/++++++"],
  ["🧱⬜️🎯📦✅🙂😎", "🧱🧱🧱🧱🧱🧱/🧱🙂📦🎯⬜️🧱/🧱⬜⬜✅⬜🧱/🧱🧱🧱🧱🧱🧱"],
])("the alphabet %s gives the standard text", (symbols, board) => {
  const file = parsePuzzle(toLines(`Warm-up exercise 1/${board}`), { symbols });
  expect(serializeCases(file)).toBe(toLines("######/#@$. #/#  * #/######/Title: Warm-up exercise 1"));
  expect(getParseError(toLines(board)).message).toContain("symbols option");
});

test("a character that is not in symbols has no standard meaning", () => {
  const error = getParseError(toLines("0 0 0 0 0/0 5 $ 2 0/0 0 0 0 0"), { symbols: "0123456" });
  expect(error).toMatchObject({ line: 2, column: 5, found: '"$"', expected: 'one of the symbols "0123456"' });
});

test.each([
  { symbols: "abc" },
  { symbols: "abcdefa" },
  { symbols: "abcdef\n" },
  { symbols: "abcdefg", kind: "boxes" },
])("the options %j are rejected", (options) =>
  expect(getParseError(toLines(BOARD), options).code).toBe("bad-option"),
);

test("invalid levels are located, and count against the case limit", () => {
  const createText = (count) => toSlc("<Level><L>x</L></Level>".repeat(count));
  const { cases } = parsePuzzle(createText(9_999), { limits: REQUEST_LIMITS });
  expect(cases.at(-1).diagnostic.location.column).toBe(createText(9_999).lastIndexOf("x") + 1);
  expect(getParseError(createText(10_000), { limits: REQUEST_LIMITS }).code).toBe("too-large");
});

test("empty lines between rows multiply the work by a constant, and the budget does not stop the parse", () => {
  const board = [
    "#".repeat(100),
    "#@$.".padEnd(99).concat("#"),
    ...Array(97).fill("#".padEnd(99).concat("#")),
  ];
  const getWork = (separator) => {
    const budget = new Budget({ maxWork: 1 });
    expect(parsePuzzle([...board, board[0]].join(separator), { budget }).cases[0].rows).toBe(100);
    return budget.consumedWork;
  };
  expect(getWork("\n")).toBeGreaterThan(100_000);
  expect(getWork("\n\n")).toBeLessThan(2 * getWork("\n"));
});
