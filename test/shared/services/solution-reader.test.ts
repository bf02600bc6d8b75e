import { expect, test } from "vitest";
import { parsePuzzle } from "../../../shared/services/parse.ts";
import { readSolutionFile } from "../../../shared/services/solution-reader.ts";
import { selectStartingRoute } from "../../../shared/services/stored-routes.ts";
import { toLines } from "../../support/puzzles.ts";

const BOARDS = ["######/#@$ .#/######", "#####/#$@.#/#####", "######/#. $@#/######"];
const FILE = parsePuzzle(toLines(BOARDS.join("//")));
const ROOM = "#######/#     #/#@$.  #/#     #/#######";
const [FEWER_MOVES, FEWER_PUSHES] = ["RRurrdL", "udududududR"];

function selectRoutes(text, file = FILE) {
  const findSolutions = readSolutionFile("sokoban", toLines(text));
  return file.cases.map((level, index) => selectStartingRoute(file, level, findSolutions(level, index)));
}

test.each([
  ["the text output", "Level #1/RR//Level #2/Impossible.//Level #3/LL/"],
  ["some numbered and wrapped routes", "Level #3/l/l//Level #1/2R"],
  ["an output with other text", "Level #1/debug/RR/debug/Level #2/?/Level #3/LL"],
  ["JSON lines", '{"case":3,"route":"LL"}/{"case":2,"status":"undecided"}/{"case":1,"route":"RR"}'],
  ["a JSON report", '{/"cases": [{"route":"RR"},/{"status":"impossible"}, {"route":"LL"}]/}'],
  ["one route a line", "RR/Impossible./LL"],
  ["an empty line for a missing route", "RR//LL"],
  ["one route a paragraph", "R/R//Undecided.//L/L"],
  [
    "a collection in another order",
    `${BOARDS[2]}/Solution/LL//Other/##/${BOARDS[0]}//Solution/D//Solution/RR`,
  ],
])("routes are read from %s", (_, text) => {
  expect(selectRoutes(text).map(({ route }) => route)).toEqual(["RR", undefined, "LL"]);
});

test("a route that does not solve its level is rejected with its line, and a stored one replaces it", () => {
  const file = parsePuzzle(toLines(`${BOARDS[0]}/Solution/RR//${BOARDS[1]}/Solution/L`), {
    shouldKeepAnnotations: true,
  });
  expect(selectRoutes("Level #1/R", file)).toMatchObject([
    { route: "RR", rejected: { line: 2, isSupplied: true } },
    { rejected: { line: 11, isSupplied: false } },
  ]);
});

test.each([
  ["pushes", FEWER_PUSHES],
  ["moves", FEWER_MOVES],
])("the best stored route for the objective %s is selected", (objective, route) => {
  const text = toLines(`${ROOM}/Solution/${FEWER_MOVES}//Solution/${FEWER_PUSHES}`);
  const file = parsePuzzle(text, { objective, shouldKeepAnnotations: true });
  expect(selectStartingRoute(file, file.cases[0]).route).toBe(route);
});

test.each([
  ["Hello", 1],
  ['{"case":1,"route":"RR"}/{"case":2,"rou', 2],
])("%j is refused at line %i", (text, line) => {
  const diagnostic = expect.objectContaining({ location: { line, column: 1 } });
  expect(() => selectRoutes(text)).toThrow(expect.objectContaining({ diagnostic }));
});
