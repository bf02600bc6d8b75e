import { expect, test } from "vitest";
import { ENGLISH } from "../../../shared/messages/catalog.ts";
import { checkStoredSolutions, formatStoredReport } from "../../../shared/services/check-stored.ts";
import { parsePuzzle } from "../../../shared/services/parse.ts";
import { createUnlimitedBudget, toLines } from "../../support/puzzles.ts";

const BOARD = "#######/#@$  .#/#######";
const checkText = (text) =>
  checkStoredSolutions(
    parsePuzzle(toLines(text), { shouldKeepAnnotations: true }),
    createUnlimitedBudget(),
    ENGLISH.checks,
  );

test.each([
  ["Solution/RRR", [{ verdict: "accepted", line: 5, route: "RRR", pushes: 3, moves: 3 }]],
  ["Best Solution 3//1r2/r", [{ verdict: "accepted", line: 6 }]],
  ["Solution: RRR", [{ verdict: "accepted", line: 4 }]],
  ["Mine/RRR//dull", [{ verdict: "accepted", line: 5 }]],
  ["Solution/RR/RR/R", [{ verdict: "wrong", step: 4, stepLine: 6 }]],
  ["Solution/R2(l/r)1/1r/l", [{ verdict: "wrong", step: 8, stepLine: 7 }]],
  ["Solution/RR", [{ verdict: "wrong", reason: expect.stringContaining("is not solved") }]],
  ["Solution/RRxR", [{ verdict: "malformed" }]],
  ["Solution/RRR/Solution name: dull/savegame/RRR", [{ verdict: "accepted" }]],
  ["Solution//Too hard for me", []],
])("the notes %j have these solutions", (notes, expected) => {
  expect(checkText(`${BOARD}/${notes}`).cases[0].solutions).toMatchObject(expected);
});

test("the report lists each solution, and counts the levels without one", () => {
  const report = checkText(`${BOARD}/Solution/RRR//Solution/RU//${BOARD}//#####/#@x.#/#####/Solution/L`);
  expect(report.cases.map(({ verdict }) => verdict)).toEqual(["wrong", "accepted", "accepted"]);
  expect(formatStoredReport(report, ENGLISH.checks).split("\n")).toEqual([
    "wrong: 1 of 2 stored solutions accepted; 2 of 3 cases without one",
    "Case 1, line 5: accepted. The route takes 3 pushes and 3 moves.",
    "Case 1, line 8: wrong. Move 2 (U) is illegal: it walks into the wall at row 1, column 3. That move is on line 8.",
    "",
  ]);
});
