import { expect, test } from "vitest";
import { Random } from "../../../../../../shared/algorithms/random.ts";
import {
  compareRoutes,
  createRoute,
} from "../../../../../../shared/puzzles/sokoban/search/optimizer/descent.ts";
import { sampleNeighborhood } from "../../../../../../shared/puzzles/sokoban/search/optimizer/neighborhoods.ts";
import { WindowSearch } from "../../../../../../shared/puzzles/sokoban/search/optimizer/window-search.ts";
import { createSearchBudget } from "../levels.ts";
import { isSolution } from "../runners.ts";
import { generateFessRoutes } from "./routes.ts";

const routes = generateFessRoutes(100);

test.each(["pushesOnly", "pushes", "moves"] as const)(
  "replaces any window by legal pushes that are no worse in metric %s, and often better",
  (metric) => {
    const random = new Random(1);
    let improvementCount = 0;
    for (const { board, pushes } of routes) {
      const budget = createSearchBudget();
      let route = createRoute(board, pushes, budget);
      for (let round = 0; round < 6; round++) {
        const { window, parameters } = sampleNeighborhood(board, route.pushes, metric, random);
        const search = new WindowSearch(window, metric, { ...parameters, maxWork: 3e5 }, random, budget);
        const nextPushes = window.replacePushes(search.findPushes());
        expect(isSolution(board, nextPushes)).toBe(true);
        const nextRoute = createRoute(board, nextPushes, budget);
        const change = compareRoutes(metric, nextRoute, route);
        expect(change).toBeLessThanOrEqual(0);
        if (change < 0) improvementCount++;
        route = nextRoute;
      }
    }
    expect(improvementCount).toBeGreaterThan(20);
  },
);
