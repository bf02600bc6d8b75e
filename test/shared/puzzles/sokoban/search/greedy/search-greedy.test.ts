import { expect, test } from "vitest";
import { Budget } from "../../../../../../shared/core/budget.ts";
import { MEMORY_LIMITS } from "../../../../../../shared/core/limits.ts";
import { replayRoute } from "../../../../../../shared/core/rules.ts";
import { sokobanRules } from "../../../../../../shared/puzzles/sokoban/rules.ts";
import {
  isOpenBoard,
  searchGreedy,
} from "../../../../../../shared/puzzles/sokoban/search/greedy/search-greedy.ts";
import { SearchBudget } from "../../../../../../shared/puzzles/sokoban/search/search-budget.ts";
import { createBoard } from "../../../../../../shared/puzzles/sokoban/search/state/board.ts";
import { PUSH } from "../../../../../../shared/puzzles/sokoban/search/state/sides.ts";
import { LevelSolver } from "../../../../../../shared/puzzles/sokoban/solver.ts";
import { generateOpenLevel, OPEN_FAMILIES } from "../../../../../support/open-levels.ts";
import { createPushOracle, createSearchBudget, generateSolvableBoards } from "../levels.ts";
import { createDirection, isSolution } from "../runners.ts";

const runGreedy = (board, budget = createSearchBudget()) =>
  searchGreedy(createDirection(board, PUSH), budget);

test.each(Object.entries(OPEN_FAMILIES))("moves 100 boxes with few excess pushes: %s", (_name, family) => {
  for (let seed = 1; seed <= 3; seed++) {
    const board = createBoard(generateOpenLevel(family, 40, 100, seed));
    const { pushes, pushBound } = runGreedy(board);
    expect(isSolution(board, pushes)).toBe(true);
    expect(pushes.length).toBeLessThan(1.5 * pushBound);
  }
});

test("gives only legal routes and true bounds on 1,000 cramped boards", () => {
  const boards = generateSolvableBoards(1000, { rows: 4, columns: 6, boxCount: 3, wallDensity: 0.15 });
  let solvedCount = 0;
  for (const board of boards) {
    const { pushes, pushBound } = runGreedy(board);
    expect(pushBound).toBeLessThanOrEqual(createPushOracle(board)(board.start.boxes, board.start.player));
    if (!pushes) continue;
    expect(isSolution(board, pushes)).toBe(true);
    solvedCount++;
  }
  expect(Math.min(solvedCount, boards.length - solvedCount)).toBeGreaterThan(50);
});

test("gives no route and a finite bound if a box can reach no goal", () => {
  const level = generateOpenLevel(OPEN_FAMILIES.block, 40, 20, 1);
  const board = createBoard({ ...level, boxes: level.boxes.with(0, level.columns + 5) });
  expect(runGreedy(board)).toMatchObject({ pushes: undefined, pushBound: 0 });
});

test.each([{ maxWork: 6e6 }, { maxBytes: 50_000 }])(
  "stops at the limit %o, and releases its memory",
  (limits) => {
    const budget = new SearchBudget({ maxWork: 1e9, maxBytes: 1e9, ...limits });
    const { pushes, pushBound } = runGreedy(
      createBoard(generateOpenLevel(OPEN_FAMILIES.block, 40, 100, 1)),
      budget,
    );
    expect([pushes, budget.availableBytes]).toEqual([undefined, budget.maxBytes]);
    expect(pushBound).toBeGreaterThan(1000);
    expect(budget.consumedWork).toBeLessThan(6.2e6);
  },
);

test("is not used on a board of ordinary size", () => {
  const isOpen = (size) => isOpenBoard(createBoard(generateOpenLevel(OPEN_FAMILIES.scattered, size, 20, 1)));
  expect([isOpen(31), isOpen(40)]).toEqual([false, true]);
});

test("the solver fills a block of 400 goals on 100 × 100 cells within a fifth of the edge's work", () => {
  const level = generateOpenLevel(OPEN_FAMILIES.block, 100, 400, 1);
  const budget = new Budget({ maxWork: 1e9, maxBytes: MEMORY_LIMITS.edge });
  const { route, pushes, lowerBounds } = new LevelSolver().solve(level, budget);
  const { position, illegalMove } = replayRoute(sokobanRules, level, route);
  expect([illegalMove, sokobanRules.isSolved(position), budget.isExhausted]).toEqual([
    undefined,
    true,
    false,
  ]);
  expect(pushes).toBeLessThan(1.05 * lowerBounds.pushes);
});
