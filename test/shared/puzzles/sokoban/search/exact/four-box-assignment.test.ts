import { expect, test } from "vitest";
import { Random } from "../../../../../../shared/algorithms/random.ts";
import { FourBoxAssignment } from "../../../../../../shared/puzzles/sokoban/search/exact/four-box-assignment.ts";
import { AssignmentHeuristic } from "../../../../../../shared/puzzles/sokoban/search/heuristics/assignment.ts";
import { UNREACHABLE } from "../../../../../../shared/puzzles/sokoban/search/state/board.ts";
import { createSearchBudget } from "../levels.ts";

test("agrees with the Hungarian algorithm, also without a perfect matching", () => {
  const random = new Random(4);
  const boxes = Uint16Array.of(3, 1, 0, 2);
  const costs = Array.from({ length: 2000 }, () => {
    const distances = Uint16Array.from({ length: 16 }, () =>
      random.sampleBoolean(0.4) ? UNREACHABLE : random.sampleInteger(0, 30),
    );
    const expected = new AssignmentHeuristic({ targets: boxes, distances }, createSearchBudget());
    const cost = new FourBoxAssignment(distances).computeCost(boxes);
    expect(cost).toBe(expected.computeCost(boxes));
    return cost;
  });
  expect(new Set(costs.map(Number.isFinite))).toEqual(new Set([true, false]));
});
