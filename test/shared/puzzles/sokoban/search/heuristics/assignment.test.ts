import { expect, test } from "vitest";
import { AssignmentHeuristic } from "../../../../../../shared/puzzles/sokoban/search/heuristics/assignment.ts";
import { createSearchBudget, generatePlayouts } from "../levels.ts";

const playouts = generatePlayouts();

test("the assignment heuristic is admissible after any incremental update, and is often exact", () => {
  const counts = { exact: 0, overestimated: 0, stale: 0 };
  for (const { direction, positions } of playouts) {
    const heuristic = new AssignmentHeuristic(direction, createSearchBudget());
    for (const { boxes, pushes } of positions) {
      const cost = heuristic.computeCost(boxes);
      if (cost !== new AssignmentHeuristic(direction, createSearchBudget()).computeCost(boxes))
        counts.stale++;
      const estimates = pushes.map((push) => cost + heuristic.estimateCostChange(push.player, push.to));
      for (const [index, push] of pushes.entries()) {
        const childCost = heuristic.computeCost(push.boxes);
        if (estimates[index] > childCost || childCost > push.minPushCount) counts.overestimated++;
        if (childCost === push.minPushCount && childCost < Infinity) counts.exact++;
      }
    }
  }
  expect(counts).toMatchObject({ overestimated: 0, stale: 0 });
  expect(counts.exact).toBeGreaterThan(10_000);
});
