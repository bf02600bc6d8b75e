import { expect, test } from "vitest";
import { PushBound } from "../../../../../../shared/puzzles/sokoban/search/bounds/push-bound.ts";
import { reconstructPushes } from "../../../../../../shared/puzzles/sokoban/search/optimizer/reconstruction.ts";
import { PULL } from "../../../../../../shared/puzzles/sokoban/search/state/sides.ts";
import { LimitedFess } from "../../../../../../shared/puzzles/sokoban/search/strategies/limited-fess.ts";
import { SearchFactory } from "../../../../../../shared/puzzles/sokoban/search/strategies/search-factory.ts";
import { generateCongestedBoards } from "../bounds/boards.ts";
import { createSearchBudget } from "../levels.ts";
import { isSolution } from "../runners.ts";

test("FESS exhausts every push limit below the optimum, and then finds a route at the optimum", () => {
  let exhaustedCount = 0;
  for (const { board, minPushCount: expected } of generateCongestedBoards(2000)) {
    const budget = createSearchBudget();
    const factory = new SearchFactory(board, budget);
    const { forward, intersection } = factory;
    const bound = new PushBound(forward, factory.getDirection(PULL), budget);
    while (!bound.isFinal) bound.raiseBound(1e6);
    intersection.raiseLowerBound(bound.pushCount);
    const search = new LimitedFess(factory, bound, () => intersection.lowerBound, budget.createShare(1));
    while (!intersection.path) search.runSlice(1e5);
    const pushes = reconstructPushes(forward, intersection.path, budget);
    expect([isSolution(board, pushes), pushes.length, intersection.lowerBound]).toEqual([
      true,
      expected,
      expected,
    ]);
    exhaustedCount += +(expected > bound.pushCount);
  }
  expect(exhaustedCount).toBeGreaterThan(100);
});
