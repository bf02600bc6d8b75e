import { expect, test } from "vitest";
import { Random } from "../../../../shared/algorithms/random.ts";
import { replayRoute } from "../../../../shared/core/rules.ts";
import { solve } from "../../../../shared/index.ts";
import { createRandomMaze } from "../../../../shared/puzzles/boxes/generator.ts";
import { boxesRules } from "../../../../shared/puzzles/boxes/rules.ts";
import { MazeSolver } from "../../../../shared/puzzles/boxes/solver.ts";
import { generateCases } from "../../../../shared/services/generate.ts";
import { LARGE_MAZES } from "../../../bench/inputs.ts";
import { findOptimalRoute } from "../../../reference/boxes.ts";
import { createUnlimitedBudget, solveWithUsage, toLines } from "../../../support/puzzles.ts";

test.each([
  ["the box visits a cell twice", "2 5/TSB../##...", "EseenWWW"],
  ["the first route to reach a state is not the shortest", "5 3/.../..T/S../.B./#..", "sEseNN"],
  ["pushes break a tie before walks do", "3 5/....S/..B../.T...", "wwSesW"],
  ["a maze has one column", "4 1/T/./B/S", "NN"],
  ["the box cannot be pulled", "1 4/BS.T", "Impossible."],
])("%s", (_, maze, answer) => {
  expect(solve(toLines(maze)).output).toBe(`Maze #1\n${answer}\n\n`);
});

test("returns the reference solver's exact route on thousands of mazes", () => {
  const random = new Random(589);
  const mazes = [
    ...Array.from({ length: 4000 }, () =>
      createRandomMaze(random, random.sampleInteger(1, 7), random.sampleInteger(3, 7), 0.35),
    ),
    ...generateCases("boxes", { count: 600, style: "doorway", size: 6 }),
    ...generateCases("boxes", { count: 150, style: "largest", size: 9 }),
  ];
  const solver = new MazeSolver();
  const routes = mazes.map((maze) => solver.solve(maze, createUnlimitedBudget()).route);
  expect(routes).toEqual(mazes.map(findOptimalRoute));
  expect(routes.filter(Boolean).length).toBeGreaterThan(1500);
});

test.each(Object.keys(LARGE_MAZES))("the route for a large %s maze is legal and solves it", (name) => {
  const maze = LARGE_MAZES[name](new Random(3), 120);
  const { route, moves } = new MazeSolver().solve(maze, createUnlimitedBudget());
  const { position, illegalMove } = replayRoute(boxesRules, maze, route);
  expect([illegalMove, position.box, moves]).toEqual([undefined, maze.target, route.length]);
});

test("a maze that exceeds the memory limit is undecided", () => {
  const maze = LARGE_MAZES.open(new Random(3), 300);
  expect(solveWithUsage(new MazeSolver(), maze, 1e6).outcome.status).toBe("undecided");
});

test("outcome and work do not depend on earlier cases, at any memory limit", () => {
  const random = new Random(4);
  const solver = new MazeSolver();
  const statuses = new Set();
  for (let index = 0; index < 400; index++) {
    const side = random.pickItem([3, 5, 12, 40, 70]);
    const maze = createRandomMaze(random, side, side, 0.3);
    const maxBytes = random.pickItem([2 ** 30, random.sampleInteger(0, 100 * side * side)]);
    const { outcome, work } = solveWithUsage(new MazeSolver(), maze, maxBytes);
    expect(solveWithUsage(solver, maze, maxBytes)).toMatchObject({ outcome, work });
    statuses.add(outcome.status);
  }
  expect(statuses.size).toBe(3);
});

test("retained tables count against the budget, and large tables are not retained", () => {
  const solver = new MazeSolver();
  const [small, medium, smallAfterMedium, , smallAfterLarge] = [5, 60, 5, 300, 5].map(
    (side) => solveWithUsage(solver, LARGE_MAZES.open(new Random(3), side)).reservedBytes,
  );
  expect(small).toBeLessThan(2000);
  expect(smallAfterMedium).toBeGreaterThan(0.99 * medium);
  expect(smallAfterLarge).toBe(small);
});
