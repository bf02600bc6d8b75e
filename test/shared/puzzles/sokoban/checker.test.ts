import { expect, test } from "vitest";
import { countUpperCase } from "../../../../shared/core/rules.ts";
import { ENGLISH } from "../../../../shared/messages/catalog.ts";
import { sokobanChecker } from "../../../../shared/puzzles/sokoban/checker.ts";
import { checkOutput } from "../../../../shared/services/check.ts";
import { addFailureLinks } from "../../../../shared/services/check-report.ts";
import { parsePuzzle } from "../../../../shared/services/parse.ts";
import { createUnlimitedBudget, toLines } from "../../../support/puzzles.ts";

const LEVEL = toLines("#######/#     #/#@$.  #/#     #/#######");
/** Two solutions: 3 pushes in 7 moves, and 1 push in 11. The outcomes below are fixtures, not the level's optimum. */
const [SHORT, LONG] = ["RRurrdL", "udududududR"];

const createSolved = (route, pushes, moves, optimal = false) => ({
  status: "solved",
  route,
  pushes: countUpperCase(route),
  moves: route.length,
  optimal,
  lowerBounds: { pushes, moves },
});
const createUndecided = (pushes, moves) => ({ status: "undecided", lowerBounds: { pushes, moves } });
const checkRoute = (objective, route, outcome) =>
  checkOutput(parsePuzzle(LEVEL, { objective }), route, {
    budget: createUnlimitedBudget(),
    messages: ENGLISH.checks,
    outcomes: outcome && [outcome],
  });

test.each([
  [
    "pushes",
    SHORT,
    createSolved(LONG, 1, 11, true),
    "3 pushes and 7 moves; Legwork's takes 1 push and 11 moves, the fewest pushes possible. With that many, no route has fewer moves.",
  ],
  [
    "pushes",
    SHORT,
    createSolved(LONG, 1, 5, true),
    "3 pushes and 7 moves; Legwork's takes 1 push and 11 moves, the fewest pushes possible.",
  ],
  [
    "pushes",
    LONG,
    createSolved(SHORT, 1, 1),
    "1 push and 11 moves; Legwork's takes 3 pushes and 7 moves. No route has fewer pushes than this one.",
  ],
  [
    "moves",
    LONG,
    createSolved(SHORT, 3, 7),
    "11 moves and 1 push; Legwork's takes 7 moves and 3 pushes, the fewest moves possible. With that many, no route has fewer pushes.",
  ],
  [
    "moves",
    LONG,
    createSolved(SHORT, 3, 5),
    "11 moves and 1 push; Legwork's takes 7 moves and 3 pushes. Every route has at least 5 moves.",
  ],
  [
    "pushes",
    SHORT,
    createUndecided(1, 9),
    "3 pushes and 7 moves; Legwork found none in a short search. Every route has at least 1 push.",
  ],
  ["pushes", SHORT, { status: "undecided" }, "3 pushes and 7 moves; Legwork found none in a short search."],
])(
  "for the objective %s, a comparison of %s states only what is proved",
  (objective, route, outcome, expected) => {
    const [{ verdict, reason }] = checkRoute(objective, route, outcome).cases;
    expect([verdict, reason]).toEqual(["accepted", `The route takes ${expected}`]);
  },
);

test.each([
  ["the first bound", "pushes", LONG, createSolved(SHORT, 3, 7, true)],
  ["the second bound", "pushes", "R", createSolved(LONG, 1, 11, true)],
  ["the bound of an undecided level", "moves", SHORT, createUndecided(1, 8)],
  ["the second bound on pushes", "moves", LONG, createUndecided(2, 11)],
  ["the optimal push count", "moves", LONG, createSolved(SHORT, 3, 7, true)],
  ["a record without bounds", "pushes", LONG, { ...createSolved(SHORT, 3, 7, true), lowerBounds: undefined }],
  ["a proof of impossibility", "pushes", LONG, { status: "impossible" }],
])("a legal route that beats %s is a solver fault, and inherits no proof", (_, objective, route, outcome) => {
  expect(checkRoute(objective, route, outcome)).toMatchObject({
    verdict: "undecided",
    cases: [{ ourFailure: true }],
  });
  const [level] = parsePuzzle(LEVEL).cases;
  expect(sokobanChecker.applySubmittedRoute(level, route, outcome, undefined, objective)).toEqual(
    createSolved(route, 0, 0),
  );
});

test.each([
  ["pushes", LONG, createSolved("R", 1, 1, true), createSolved(LONG, 1, 1, true)],
  ["pushes", LONG, createUndecided(1, 3), createSolved(LONG, 1, 3, true)],
  ["pushes", SHORT, createSolved("R", 1, 1, true), createSolved(SHORT, 1, 1)],
  ["pushes", SHORT, createSolved(LONG, 1, 11, true), createSolved(SHORT, 1, 1)],
  ["moves", LONG, createSolved(SHORT, 3, 7), createSolved(LONG, 0, 7)],
  ["moves", SHORT, createSolved(SHORT, 3, 7), createSolved(SHORT, 3, 7)],
  ["moves", LONG, createSolved("R", 1, 1, true), createSolved(LONG, 0, 1, true)],
  ["pushes", "RR", createUndecided(1, 1), createUndecided(1, 1)],
])(
  "for the objective %s, a link's route %s gets only the bounds that apply to it",
  (objective, route, outcome, expected) => {
    const [level] = parsePuzzle(LEVEL).cases;
    expect(sokobanChecker.applySubmittedRoute(level, route, outcome, undefined, objective)).toEqual(expected);
  },
);

test("a check solves for the file's objective, and its links carry it", () => {
  expect(checkRoute("moves", SHORT).cases[0].reason).toContain(
    "1 move and 1 push, the fewest moves possible",
  );
  const file = parsePuzzle(LEVEL, { objective: "moves" });
  const { link } = addFailureLinks(checkRoute("moves", "L"), file, "http://localhost").cases[0];
  expect(new URL(link).searchParams.get("objective")).toBe("moves");
});
