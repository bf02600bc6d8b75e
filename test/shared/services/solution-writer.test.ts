import { expect, test } from "vitest";
import { Random } from "../../../shared/algorithms/random.ts";
import { DiagnosticError } from "../../../shared/core/diagnostic.ts";
import { parsePuzzle } from "../../../shared/services/parse.ts";
import { serializeCases } from "../../../shared/services/puzzle-file.ts";
import { formatSolutionFile, formatSolutionRecord } from "../../../shared/services/solution-writer.ts";
import { listStoredRoutes, selectStartingRoute } from "../../../shared/services/stored-routes.ts";
import { createCollection } from "../../support/collections.ts";
import { SAMPLES, toLines } from "../../support/puzzles.ts";

const BOARD = "#####/#@$.#/#####";
const parseAnnotated = (text, options) => parsePuzzle(text, { shouldKeepAnnotations: true, ...options });
const listRoutes = ({ cases }) => cases.map((level) => listStoredRoutes("sokoban", level));

/** Asserts that the written file has the same levels, the right solutions, and is written again unchanged. */
function assertRoundTrip(file, routes) {
  const text = formatSolutionFile(file, routes);
  const reparsed = parseAnnotated(text);
  expect(serializeCases(reparsed), text).toBe(serializeCases(file));
  expect(
    listRoutes(reparsed).map((stored) => new Set(stored)),
    text,
  ).toEqual(
    listRoutes(file).map((stored, index) => new Set(routes[index] ? [...stored, routes[index]] : stored)),
  );
  expect(formatSolutionFile(reparsed, routes)).toBe(text);
  return text;
}

test.each([
  ["a title above", `; 1/Author: A/${BOARD}`, `${BOARD}/Title: 1/Author: A//Solution/R`],
  [
    "a header, a heading, notes and another solution",
    `Title: Set/By N//1/${BOARD}/ID: 7/Title: One//Best Solution 3/l/R/Solver: X`,
    `Title: Set/By N//1/${BOARD}/Title: One/ID: 7//Best Solution 3/l/R/Solver: X//Solution/R`,
  ],
  ["the same route in run lengths", `${BOARD}//Solution/1r`, `${BOARD}//Solution/1r`],
  ["the same route as a saved game", `${BOARD}//savegame/R`, `${BOARD}//savegame/R//Solution/R`],
  ["a comment after a row", "#####/#@$.# ; easy/#####", `${BOARD}//; easy//Solution/R`],
  ["decoration and aliases", "3-#|-|5#-$|#pb.#|5#", "   #/-/##### $/#@$.#/#####//Solution/R"],
  [
    "e-mail quoting",
    "> One/>/> #####/> #@$.#/> #####/> Author: A",
    `${BOARD}/Title: One/Author: A//Solution/R`,
  ],
])("a level with %s is written with its annotations", (_, text, expected) => {
  expect(assertRoundTrip(parseAnnotated(toLines(text)), ["R"])).toBe(toLines(`${expected}/`));
});

test("a level without a route gets no solution, and an invalid level keeps its rows and notes", () => {
  const file = parseAnnotated(toLines(`${BOARD}//Two/#####/#@x.#/#####/Author: A//${BOARD}`));
  expect(assertRoundTrip(file, [undefined, undefined, ""])).toBe(
    toLines(`${BOARD}//:: Invalid level/#####/#@x.#/#####/Title: Two/Author: A//${BOARD}/`),
  );
});

test("a route is wrapped at 70 columns, without run lengths", () => {
  const text = assertRoundTrip(parsePuzzle("76#|#@71-$.-#|76#"), [`${"r".repeat(71)}R`]);
  expect(text).toContain(`\n\nSolution\n${"r".repeat(70)}\nrR\n`);
});

test("another alphabet is written in the standard one", () => {
  const file = parseAnnotated(toLines("Name//00000/05320/00000/Author: A"), { symbols: "0123456" });
  expect(assertRoundTrip(file, [])).toBe(toLines(`${BOARD}/Title: Name/Author: A/`));
});

const createSlc = (header, notes) =>
  `<SokobanLevels>${header}<LevelCollection Copyright="N">${`<Level Copyright="A &amp; B">${notes}<L>#####</L><L>#@$.#</L><L>#####</L></Level>`.repeat(2)}</LevelCollection></SokobanLevels>`;

test("the metadata of an .slc file becomes fields", () => {
  const header = "<Title>Set</Title><Description>\n  One\n  two\n</Description><Url>u</Url>";
  const record = `${BOARD}//Author: A & B/Hard//Solution/R/`;
  expect(assertRoundTrip(parseAnnotated(createSlc(header, "<!-- Hard -->")), ["R", "R"])).toBe(
    toLines(`Title: Set/One/two/Homepage: u/Author: N//${record}/${record}`),
  );
});

test.each([
  BOARD,
  "5#|#@$.#|5#",
  "x//A title",
  "Title: x",
  "Comment-End:/Comment:",
  ":: Invalid level/x",
  "Solution/R",
  "2 5/TSB../##...",
  "Input/1/0 0",
  "&lt;?xml",
  "x//; 12/y",
])("the note %j does not become a board, a title or a solution", (note) => {
  const description = `<Description>${toLines(note)}</Description>`;
  const text = assertRoundTrip(parseAnnotated(createSlc(description, description), { kind: "sokoban" }), []);
  expect(listRoutes(parseAnnotated(text))).toEqual([[], []]);
  for (const line of note.replace("&lt;", "<").split("/")) expect(text).toContain(line);
});

test.each(["5#|#@$.#|5#", "Solution", "R", ":: Invalid level", "Comment-End:"])(
  "the title %j is only a title",
  (title) => {
    const file = parseAnnotated(toLines(`${BOARD}/Title: ${title}/R//${BOARD}`));
    expect(parsePuzzle(assertRoundTrip(file, [undefined, "R"])).cases[0].title).toBe(title);
  },
);

test("a random collection round-trips, and so does any subset of its records", () => {
  const random = new Random(2);
  for (let round = 0; round < 300; round++) {
    const text = `${createCollection(random)}\n${toLines(BOARD)}`;
    const file = parseAnnotated(text, { kind: "sokoban" });
    const supplied = [{ parts: [{ text: "R", line: 1 }], isLabeled: true }];
    const routes = file.cases.map((level) => selectStartingRoute(file, level, supplied).route);
    const written = assertRoundTrip(file, routes);
    for (const word of ["Author: A", "remark", "savegame", "here", "Name"])
      expect(written.split(word).length, text).toBeGreaterThanOrEqual(text.split(word).length);
    const cases = [
      ...file.cases.filter(() => random.sampleBoolean(0.5)),
      parsePuzzle(toLines(BOARD)).cases[0],
    ];
    const records = cases.map((level) => formatSolutionRecord("sokoban", level, undefined));
    expect(serializeCases(parsePuzzle(records.join(""), { kind: "sokoban" }))).toBe(
      serializeCases({ ...file, cases }),
    );
  }
});

test("annotations are kept only on request, are plain JSON, and do not change the canonical text", () => {
  const text = toLines(`Set//One/${BOARD}/Author: A`);
  const [plain, annotated] = [parsePuzzle(text), parseAnnotated(text)];
  expect(plain.cases[0]).not.toHaveProperty("annotations");
  expect(serializeCases(annotated)).toBe(serializeCases(plain));
  const restored = {
    ...plain.cases[0],
    annotations: JSON.parse(JSON.stringify(annotated.cases[0].annotations)),
  };
  expect(formatSolutionFile({ ...plain, cases: [restored] }, [])).toBe(formatSolutionFile(annotated, []));
});

test("another kind is refused", () => {
  expect(() => formatSolutionFile(parsePuzzle(SAMPLES.boxes.input), [])).toThrow(DiagnosticError);
});
