import { expect, test } from "vitest";
import { renderAnswerPage } from "../../../functions/pages/answer.tsx";
import { formatProof, VIEW_MESSAGES } from "../../../shared/messages/en/view.ts";
import { getProof } from "../../../shared/ui/proof.ts";
import { createAnswerProps, LEVEL } from "./helpers.ts";

const ROUTE = "R".repeat(97) + "l".repeat(156);

test.each([
  [
    "pushes",
    { pushes: 97, moves: 253 },
    "97 pushes, the fewest; 253 moves, the fewest with that many pushes",
    "Proved best",
  ],
  [
    "pushes",
    { pushes: 97, moves: 230 },
    "97 pushes, the fewest; 253 moves, at least 230 with that many pushes",
    "Fewest pushes; at least 230 moves",
  ],
  // The second bound says nothing about a route that may not be optimal in the first measure.
  ["pushes", { pushes: 95, moves: 253 }, "97 pushes, at least 95; 253 moves", "At least 95 pushes"],
  ["moves", { pushes: 97, moves: 230 }, "253 moves, at least 230; 97 pushes", "At least 230 moves"],
  [
    "moves",
    { pushes: 90, moves: 253 },
    "253 moves, the fewest; 97 pushes, at least 90 with that many moves",
    "Fewest moves; at least 90 pushes",
  ],
])("for the fewest %s, the bounds %o are worded", (objective, lowerBounds, statement, label) => {
  const proof = getProof({ kind: "sokoban", objective }, ROUTE, { status: "undecided", lowerBounds });
  expect([formatProof(proof), VIEW_MESSAGES.proofLabel(proof)]).toEqual([statement, label]);
  expect(proof.isBest).toBe(label === "Proved best");
});

test.each([
  [true, "97 pushes, the fewest; 253 moves, not proved the fewest with that many pushes"],
  [false, "97 pushes, not proved the fewest; 253 moves"],
])("an outcome without bounds proves only what `optimal: %s` states", (optimal, statement) => {
  const outcome = { status: "solved", route: ROUTE, pushes: 97, moves: 253, optimal };
  const proof = getProof({ kind: "sokoban" }, ROUTE, outcome);
  expect([formatProof(proof), proof.isBest]).toEqual([statement, false]);
});

test("the server's page states the bounds of an undecided level, alone or against a link's route", () => {
  const outcomes = [{ status: "undecided", lowerBounds: { pushes: 2, moves: 3 } }];
  expect(renderAnswerPage({ ...createAnswerProps(LEVEL), outcomes })).toContain(
    "Any solution has at least 2 pushes, and one with the fewest has at least 3 moves.",
  );
  expect(renderAnswerPage({ ...createAnswerProps(LEVEL, { route: "urdRR" }), outcomes })).toContain(
    "2 pushes, the fewest; 5 moves, at least 3 with that many pushes.",
  );
});
