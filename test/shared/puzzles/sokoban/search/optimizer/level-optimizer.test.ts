import { describe, expect, test } from "vitest";
import { Random } from "../../../../../../shared/algorithms/random.ts";
import { Budget, type ResourceLimits } from "../../../../../../shared/core/budget.ts";
import { OBJECTIVES } from "../../../../../../shared/core/outcome.ts";
import { countUpperCase } from "../../../../../../shared/core/rules.ts";
import { LevelOptimizer } from "../../../../../../shared/puzzles/sokoban/search/optimizer/level-optimizer.ts";
import { LevelSolver } from "../../../../../../shared/puzzles/sokoban/solver.ts";
import { parsePuzzle } from "../../../../../../shared/services/parse.ts";
import { generateScramble, solvesLevel } from "./routes.ts";

const parseLevel = (...rows: string[]) => parsePuzzle(rows.join("\n"), { kind: "sokoban" }).cases[0];

describe.each(OBJECTIVES)("objective %s", (objective) => {
  function getCost(route: string) {
    const counts = [countUpperCase(route), route.length];
    const [first, second] = objective === "pushes" ? counts : counts.reverse();
    return first * 1e6 + second;
  }

  /** Checks the contract: each report is a better solution, the last is the result, and no memory stays reserved. */
  function optimizeLevel(level, route: string | undefined, limits: ResourceLimits = {}) {
    const budget = new Budget({ maxBytes: 1e8, ...limits });
    let bestCost = route === undefined ? Infinity : getCost(route);
    const outcome = new LevelOptimizer(objective).optimize(level, route, budget, (best) => {
      expect(solvesLevel(level, best.route)).toBe(true);
      expect(getCost(best.route)).toBeLessThan(bestCost);
      bestCost = getCost(best.route);
    });
    expect(budget.availableBytes).toBe(budget.maxBytes);
    expect(solvesLevel(level, outcome.route)).toBe(true);
    expect(getCost(outcome.route)).toBe(bestCost);
    expect(outcome).toMatchObject({ pushes: countUpperCase(outcome.route), moves: outcome.route.length });
    return { ...outcome, consumedWork: budget.consumedWork };
  }

  test("stops on a small level with the optimal counts, with or without a route and with no work limit", () => {
    const random = new Random(1);
    for (let round = 0; round < 60; round++) {
      const { level, route } = generateScramble(random, 5, 3, 300);
      if (!solvesLevel(level, route)) continue;
      const { pushes, moves } = new LevelSolver(objective).solve(level, new Budget());
      const expected = { pushes, moves, lowerBounds: { pushes, moves } };
      expect(optimizeLevel(level, round % 2 ? route : undefined)).toMatchObject(expected);
    }
  });

  test.each([0, 1e6, 30e6, 250e6])("returns the best route so far when cancelled after %d units", (work) => {
    const { level, route } = generateScramble(new Random(2), 14, 20, 20_000);
    const limits = work > 0 ? { shouldContinue: (consumedWork) => consumedWork < work } : { maxWork: 0 };
    const outcome = optimizeLevel(level, route, limits);
    expect(outcome.moves).toBeLessThan(route.length);
    expect(outcome.consumedWork).toBeLessThan(work + 20e6);
  });

  test.each([0, 2e4, 3e5])("keeps a legal route within %d bytes", (maxBytes) => {
    const { level, route } = generateScramble(new Random(3), 10, 10, 3000);
    expect(optimizeLevel(level, route, { maxWork: 150e6, maxBytes }).moves).toBeLessThan(route.length);
  });

  test("removes cycles and trailing pushes from a route of 100,000 moves, without any search", () => {
    const level = parseLevel("#########", "#       #", "# @$  . #", "#       #", "#########");
    const route = `${"RurrdLulld".repeat(10_000)}RRRurrdLulldR`;
    expect(optimizeLevel(level, route, { maxWork: 0 }).route).toBe("RRR");
  });

  test("keeps a push on a level that starts solved", () => {
    const level = parseLevel("########", "#      #", "# @*   #", "#      #", "########");
    for (const limits of [{}, { maxWork: 0 }])
      expect(optimizeLevel(level, "RurrdLulld".repeat(3), limits)).toMatchObject({ pushes: 2, moves: 6 });
    expect(optimizeLevel(level, "RRurrdLL")).toMatchObject({ pushes: 2, moves: 6, optimal: true });
  });

  test("returns the solver's outcome if there is no route", () => {
    const optimize = (level, maxWork) =>
      new LevelOptimizer(objective).optimize(level, undefined, new Budget({ maxWork }));
    expect(optimize(parseLevel("######", "#$@ .#", "######"), 1e9)).toEqual({ status: "impossible" });
    expect(optimize(parseLevel("#######", "#.@$  #", "#######"), 1e9)).toEqual({ status: "impossible" });
    expect(optimize(parseLevel("######", "#@$ .#", "######"), 0).status).toBe("undecided");
  });
});
