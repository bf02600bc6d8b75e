import { expect, test } from "vitest";
import {
  BACKWARD,
  BoxSetGraph,
  FORWARD,
} from "../../../../../../shared/puzzles/sokoban/search/exact/box-set-graph.ts";
import { NO_BOX_SET } from "../../../../../../shared/puzzles/sokoban/search/exact/box-set-table.ts";
import { createSearchBudget, generatePlayouts } from "../levels.ts";

test("prunes only deadlocks, and its push estimates are admissible and consistent in both directions", () => {
  let prunedCount = 0;
  const violations = [];
  for (const { direction, positions } of generatePlayouts()) {
    const graph = new BoxSetGraph(direction.board, createSearchBudget());
    for (const { boxes, pushes } of positions) {
      const parent = graph.findRoot(boxes);
      for (const { player: from, to, minPushCount } of pushes) {
        const child = graph.isLive[to] ? graph.findChild(boxes.indexOf(from), to, FORWARD) : NO_BOX_SET;
        if (child === NO_BOX_SET) prunedCount++;
        const isValid =
          child === NO_BOX_SET
            ? minPushCount === Infinity
            : graph.getPushEstimate(child, FORWARD) <= minPushCount &&
              graph.getPushEstimate(parent, FORWARD) <= graph.getPushEstimate(child, FORWARD) + 1 &&
              graph.getPushEstimate(child, BACKWARD) <= graph.getPushEstimate(parent, BACKWARD) + 1;
        if (!isValid) violations.push({ boxes, from, to });
      }
    }
  }
  expect(violations).toEqual([]);
  expect(prunedCount).toBeGreaterThan(5000);
});
