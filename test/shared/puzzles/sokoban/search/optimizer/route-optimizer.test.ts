import { expect, test } from "vitest";
import { RouteOptimizer } from "../../../../../../shared/puzzles/sokoban/search/optimizer/route-optimizer.ts";
import { PUSH } from "../../../../../../shared/puzzles/sokoban/search/state/sides.ts";
import { createSearchBudget, generateSolvableBoards } from "../levels.ts";
import { createDirection, isSolution, runAStar, runFess } from "../runners.ts";

test("keeps a route legal, and removes most of the excess pushes of FESS", () => {
  const excess = { before: 0, after: 0 };
  const options = { rows: 8, columns: 8, boxCount: 7, scrambleSteps: 1500, wallDensity: 0.12 };
  for (const board of generateSolvableBoards(150, options)) {
    const minPushCount = runAStar(board, PUSH).length;
    const initialPushes = runFess(board, PUSH, "basin", "mobility");
    const optimizer = new RouteOptimizer(createDirection(board, PUSH), initialPushes, createSearchBudget());
    optimizer.reducePushes();
    optimizer.reduceSteps();
    expect(isSolution(board, optimizer.pushes)).toBe(true);
    expect(optimizer.pushes.length).toBeLessThanOrEqual(initialPushes.length);
    excess.before += initialPushes.length - minPushCount;
    excess.after += optimizer.pushes.length - minPushCount;
  }
  expect(excess.before).toBeGreaterThan(100);
  expect(excess.after).toBeLessThan(excess.before / 2);
});
