import { expect, test } from "vitest";
import { Random } from "../../../../../../shared/algorithms/random.ts";
import { OBJECTIVES } from "../../../../../../shared/core/outcome.ts";
import { searchExact } from "../../../../../../shared/puzzles/sokoban/search/exact/search-exact.ts";
import {
  compareRoutes,
  createRoute,
} from "../../../../../../shared/puzzles/sokoban/search/optimizer/descent.ts";
import { IteratedLocalSearch } from "../../../../../../shared/puzzles/sokoban/search/optimizer/iterated-local-search.ts";
import { restartRoute } from "../../../../../../shared/puzzles/sokoban/search/optimizer/restart.ts";
import { shortenRoute } from "../../../../../../shared/puzzles/sokoban/search/optimizer/shorten-route.ts";
import { createSearchResult } from "../../../../../../shared/puzzles/sokoban/search/search-result.ts";
import { createSearchBudget } from "../levels.ts";
import { isSolution } from "../runners.ts";
import { generateFessRoutes } from "./routes.ts";

const routes = generateFessRoutes(40);

test.each(OBJECTIVES)("reaches the optimum of objective %s on most small boards", (objective) => {
  const optimalCounts = { initial: 0, shortened: 0, iterated: 0 };
  for (const { board, pushes } of routes) {
    const budget = createSearchBudget();
    const { pushes: optimalPushes } = searchExact(board, objective, createSearchResult(0), budget);
    const optimum = createRoute(board, optimalPushes, budget);
    function isOptimal(candidate) {
      expect(isSolution(board, candidate)).toBe(true);
      return compareRoutes(objective, createRoute(board, candidate, budget), optimum) === 0;
    }
    const searchBudget = budget.createChild({ maxWork: 150e6 });
    const search = new IteratedLocalSearch(board, objective, pushes, new Random(1), searchBudget);
    while (!searchBudget.isExhausted && !isOptimal(search.best.pushes)) search.runStep(false);
    optimalCounts.initial += +isOptimal(pushes);
    optimalCounts.iterated += +isOptimal(search.best.pushes);
    optimalCounts.shortened += +isOptimal(shortenRoute(board, objective, pushes, false, budget));
  }
  expect(optimalCounts.initial).toBeLessThan(0.5 * routes.length);
  expect(optimalCounts.shortened).toBeGreaterThan(0.55 * routes.length);
  expect(optimalCounts.iterated).toBeGreaterThan(0.8 * routes.length);
});

test("a restart gives legal routes that differ", () => {
  const random = new Random(1);
  const distinctCounts = routes.map(({ board, pushes }) => {
    const restarts = Array.from({ length: 8 }, () =>
      restartRoute(board, pushes, random, createSearchBudget()),
    );
    for (const restart of restarts) expect(isSolution(board, restart)).toBe(true);
    return new Set(restarts.map(String)).size;
  });
  expect(distinctCounts.filter((count) => count > 1).length).toBeGreaterThan(routes.length / 2);
});
