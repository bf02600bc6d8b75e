import { expect, test } from "vitest";
import { generate } from "../../../shared/index.ts";
import { KINDS } from "../../../shared/puzzles/definitions.ts";
import { createSuite } from "../../../shared/puzzles/suites.ts";
import { parsePuzzle } from "../../../shared/services/parse.ts";
import { serializeCases } from "../../../shared/services/puzzle-file.ts";
import { findViolation } from "../../../shared/services/validate.ts";
import { toLines } from "../../support/puzzles.ts";

const validateText = (text) => findViolation(parsePuzzle(text), Buffer.from(text));

test.each(KINDS)("the suite and the generated cases of %s are valid", (kind) => {
  const texts = createSuite(kind).map(({ cases }) => serializeCases({ kind, cases }));
  expect([...texts, generate(kind, { count: 100 })].flatMap((text) => validateText(text) ?? [])).toEqual([]);
});

test.each([
  ["a carriage return", "1 3\r\nSBT\r\n0 0\r\n", 1, 4],
  ["a byte-order mark", "\ufeff1 3\nSBT\n0 0\n", 1, 1],
  ["a second space", "1  3\nSBT\n0 0\n", 1, 3],
  ["a leading zero", "1 03\nSBT\n0 0\n", 1, 3],
  ["a lower-case letter", "1 3\nSbT\n0 0\n", 2, 2],
  ["a trailing space", "1 3\nSBT \n0 0\n", 2, 4],
  ["no closing zeros", "1 3\nSBT\n", 3, 1],
  ["no final line break", "1 3\nSBT\n0 0", 3, 4],
  ["a case after the closing zeros", "1 3\nSBT\n0 0\n1 3\nSBT\n0 0\n", 3, 1],
])("%s is located", (_, text, line, column) => {
  expect(validateText(text)).toMatchObject({ message: { id: "inexactFormat" }, location: { line, column } });
});

test.each([
  ["columnCount", `1 3/SBT/1 21/SBT${".".repeat(18)}/0 0`, 3, 3],
  ["boardSize", `9 1 1/2.......E${"/.........".repeat(8)}/0 0 0`, 1, 1],
  ["crateHeight", "3 1 1/2../..5/.E./0 0 0", 3, 3],
  ["crateHeight", "3 1 1/1../.../.E./0 0 0", 2, 1],
  ["coordinate", "1/0 0/2 9/1001 0/1 2 0/0", 4, 1],
  ["coordinate", "1/0 0/2 9/4 0/10 20 1001/0", 5, 7],
  ["peakHeight", "1/0 0/2 0/4 0/1 2 0/0", 3, 3],
  ["walkSpeed", "1/0 0/2 9/4 0/1 2 0/1/0 0/2 9/4 0/12 12 0/0", 10, 4],
])("a value of %s outside the judges' limits is located", (quantity, text, line, column) => {
  expect(validateText(toLines(text))).toMatchObject({ message: { quantity }, location: { line, column } });
});

test("a Sokoban collection fails only for an invalid level", () => {
  expect(validateText("; One\r\n#####\r\n#@$.#\r\n#####")).toBeUndefined();
  expect(() => validateText(toLines("#####/#@$.#/#####//#####/#@$$#/#####"))).toThrow("unequalBoxesAndGoals");
});
