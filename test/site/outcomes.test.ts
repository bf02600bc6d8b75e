import { expect, test } from "vitest";
import { mergeOutcomes } from "../../site/state/outcomes.ts";

const createOutcome = (route, pushes, moves) => ({ status: "solved", route, lowerBounds: { pushes, moves } });
const [FEWER_PUSHES, FEWER_MOVES] = [createOutcome("lllRR", 1, 3), createOutcome("RRRR", 2, 2)];

test.each([
  [undefined, "lllRR"],
  ["moves", "RRRR"],
])("the objective %s keeps the route %s, with the higher bounds", (objective, route) => {
  const ranking = { kind: "sokoban", objective };
  expect(mergeOutcomes(ranking, FEWER_PUSHES, FEWER_MOVES)).toEqual(createOutcome(route, 2, 3));
  expect(mergeOutcomes(ranking, FEWER_MOVES, FEWER_PUSHES)).toEqual(createOutcome(route, 2, 3));
});

test("an outcome that adds nothing leaves the known one, bounds included", () => {
  const undecided = { status: "undecided", lowerBounds: { pushes: 1, moves: 1 } };
  for (const known of [FEWER_PUSHES, undecided, { status: "impossible" }, { status: "invalid" }]) {
    for (const found of [undefined, { status: "undecided" }, { ...known }])
      expect(mergeOutcomes({ kind: "sokoban" }, known, found)).toBe(known);
  }
});
