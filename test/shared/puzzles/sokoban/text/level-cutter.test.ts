import { expect, test } from "vitest";
import { Random } from "../../../../../shared/algorithms/random.ts";
import { sokobanParser } from "../../../../../shared/puzzles/sokoban/parser.ts";
import { LAYOUT_LEVEL_COUNT } from "../../../../../shared/puzzles/sokoban/text/titles.ts";
import { Source } from "../../../../../shared/text/source.ts";
import { createCollection, parseInSections } from "../../../../support/collections.ts";
import { toLines } from "../../../../support/puzzles.ts";

const OPTIONS = { shouldKeepAnnotations: true };
const BOARD = "#####/#@$.#/#####";
const repeatLevels = (count, formatLevel) =>
  toLines(Array.from({ length: count }, (_, index) => formatLevel(index)).join("/"));
const createSlc = (levels) =>
  `<?xml version="1.0"?>\n<SokobanLevels>\n<Title>All</Title>\n${levels}</SokobanLevels>\n`;
const createElement = (row) => `<Level Id="a">\n<L>#####</L>\n<L>${row}</L>\n<L>#####</L>\n</Level>\n`;

/** Asserts that the sections of `text` have the cases of the whole text, and returns the sections. */
function assertSameCases(text, getLineCount) {
  const sections = [...parseInSections(text, getLineCount, OPTIONS)];
  const expected = [...sokobanParser.parseCases(new Source(text, OPTIONS))];
  expect(JSON.stringify(sections.flatMap(({ cases }) => cases)), text.slice(0, 1000)).toBe(
    JSON.stringify(expected),
  );
  expect(sections.filter(({ cases, caseCount }) => cases.length !== caseCount)).toEqual([]);
  return sections;
}

test("the sections of a random collection have its cases, titles, annotations and errors", () => {
  const random = new Random(1);
  let cutCount = 0;
  for (let round = 0; round < 400; round++) {
    const maxLineCount = random.pickItem([1, 12]);
    cutCount +=
      assertSameCases(createCollection(random), () => random.sampleInteger(1, maxLineCount)).length - 1;
  }
  expect(cutCount).toBeGreaterThan(200);
});

test.each([
  ["numbers above", (index) => `; ${index}/${BOARD}/`],
  ["fields below", (index) => `${BOARD}/Title: ${index}/Comment: a//Solution/R/`],
  ["no titles", () => " ####/##@.#/# $ #/#####/"],
  ["run lengths", () => "5#|#@$.#|5#"],
])("a collection with %s is cut within four levels", (_, formatLevel) => {
  const sections = assertSameCases(repeatLevels(30, formatLevel), () => 1);
  expect(Math.max(...sections.map(({ caseCount }) => caseCount))).toBeLessThanOrEqual(4);
});

test("an ambiguous layout and an open comment delay only the first section", () => {
  const text = `Comment: a\n\n${repeatLevels(LAYOUT_LEVEL_COUNT + 3000, (index) => `Title: ${index}/${BOARD}/`)}`;
  const [first, ...others] = [...parseInSections(text, () => 10_000)];
  expect([first.cases[0].title, others.at(-1).cases.at(-1).title]).toEqual(["0", "12999"]);
  expect(Math.max(...others.map(({ lineCount }) => lineCount))).toBeLessThan(10_100);
});

test("only the first levels determine the layout of the titles", () => {
  const levels = repeatLevels(LAYOUT_LEVEL_COUNT + 2, (index) => `Title: ${index}/${BOARD}/`);
  const [first] = sokobanParser.parseCases(new Source(`${levels}Title: last\n`));
  expect(first.title).toBe("0");
});

test("an .slc document is cut after each level, and not inside a comment", () => {
  const levels = `${createElement("#@$.#")}<!--\n</Level>\n-->\n${createElement("#@x.#")}${createElement("#.$@#")}`;
  expect(assertSameCases(createSlc(levels), () => 1).map(({ caseCount }) => caseCount)).toEqual([1, 1, 1, 0]);
});

test("malformed XML is located in the whole document, after the levels before it", () => {
  const sections = parseInSections(createSlc(`${createElement("#@$.#")}<Level>\n</L>\n`), () => 1);
  expect(sections.next().value.cases).toHaveLength(1);
  const diagnostic = expect.objectContaining({ location: { case: 1, line: 10, column: 1 } });
  expect(() => sections.next()).toThrow(expect.objectContaining({ diagnostic }));
});
