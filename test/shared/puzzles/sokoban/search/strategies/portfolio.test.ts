import { expect, test } from "vitest";
import {
  SearchBudget,
  tryWithinBudget,
} from "../../../../../../shared/puzzles/sokoban/search/search-budget.ts";
import { createBoard } from "../../../../../../shared/puzzles/sokoban/search/state/board.ts";
import { Portfolio } from "../../../../../../shared/puzzles/sokoban/search/strategies/portfolio.ts";
import { STRATEGIES } from "../../../../../../shared/puzzles/sokoban/search/strategies/strategy-table.ts";
import { generateOpenLevel, OPEN_FAMILIES } from "../../../../../support/open-levels.ts";

/** Each search fills the memory of these tests before it finds a route. */
const board = createBoard(generateOpenLevel(OPEN_FAMILIES.pillars, 20, 70, 1));

test.each([
  ["meet", "recycles its memory", 20e6, 20e6, true],
  ["meet", "stops if the memory is too small for a useful attempt", 1e6, 1e6, false],
  ["fess", "recycles its memory", 200e6, 8e6, true],
  ["fess", "stops within a Worker's budget", 56e6, 8e6, false],
])("%s alone %s, and proves nothing", (kind, _name, maxBytes, availableBytes, continues) => {
  const budget = new SearchBudget({ maxWork: 300e6, maxBytes });
  budget.reserveMemory(maxBytes - availableBytes);
  const index = STRATEGIES.findIndex((strategy) => strategy.kind === kind);
  const portfolio = new Portfolio(board, budget, { index, count: STRATEGIES.length });
  tryWithinBudget(() => portfolio.findRoute());
  const hasRoute = portfolio.intersection.path !== undefined;
  expect([hasRoute || budget.isExhausted, portfolio.isProved]).toEqual([continues, false]);
});
