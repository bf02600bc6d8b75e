import { expect, test } from "vitest";
import { Random } from "../../../../shared/algorithms/random.ts";
import { findReachableCells } from "../../../../shared/puzzles/boxes/analysis.ts";
import { createRandomMaze } from "../../../../shared/puzzles/boxes/generator.ts";
import { listReachableBoxCells } from "../../../reference/boxes.ts";

test("finds the same reachable cells as exhaustive search", () => {
  const random = new Random(7);
  const mazes = Array.from({ length: 1000 }, () =>
    createRandomMaze(random, random.sampleInteger(3, 7), random.sampleInteger(1, 7), 0.4),
  );
  const cellLists = mazes.map((maze) => {
    const { cells } = findReachableCells(maze);
    return [...cells.keys()].filter((cell) => cells[cell]);
  });
  expect(cellLists).toEqual(mazes.map(listReachableBoxCells));
  expect(cellLists.filter((cells) => cells.length > 5).length).toBeGreaterThan(100);
});
