import { expect, test } from "vitest";
import { searchBoard } from "../../../../../shared/puzzles/sokoban/search/search-board.ts";
import { SearchBudget } from "../../../../../shared/puzzles/sokoban/search/search-budget.ts";
import { createBoard } from "../../../../../shared/puzzles/sokoban/search/state/board.ts";
import { generateOpenLevel, OPEN_FAMILIES } from "../../../../support/open-levels.ts";
import { createPushOracle, createSearchBudget, generateSolvableBoards } from "./levels.ts";
import { isSolution } from "./runners.ts";

test.each([2, 3])("each of %i partitions reports its route, and then proves the fewest pushes", (count) => {
  for (const board of generateSolvableBoards(40, { rows: 4, columns: 6, boxCount: 3, wallDensity: 0.15 })) {
    const expected = createPushOracle(board)(board.start.boxes, board.start.player);
    for (let index = 0; index < count; index++) {
      const events = [];
      const budget = createSearchBudget();
      const { pushes, pushBound } = searchBoard(board, budget, true, {
        partition: { index, count },
        onStart: () => events.push("start"),
        onRoute: () => events.push("route"),
      });
      expect([isSolution(board, pushes), pushes.length, pushBound]).toEqual([true, expected, expected]);
      expect([events, budget.availableBytes]).toEqual([["start", "route"], budget.maxBytes]);
    }
  }
});

test.each([0, 1, 2, 3, 4, 5])("partition %i of 6 reports no route if it is stopped early", (index) => {
  const board = createBoard(generateOpenLevel(OPEN_FAMILIES.pillars, 30, 80, 1));
  const events = [];
  const { pushes, pushBound } = searchBoard(board, new SearchBudget({ maxWork: 5e6 }), true, {
    partition: { index, count: 6 },
    onStart: () => events.push("start"),
    onRoute: () => events.push("route"),
  });
  expect([pushes, pushBound < Infinity, events]).toEqual([undefined, true, ["start"]]);
});

test("bounds the work of improving a route whose boxes can be exchanged in many ways", () => {
  const board = createBoard(generateOpenLevel(OPEN_FAMILIES["goal room"], 40, 100, 21));
  const budget = createSearchBudget();
  expect(isSolution(board, searchBoard(board, budget, false).pushes)).toBe(true);
  expect(budget.consumedWork).toBeLessThan(200e6);
});
