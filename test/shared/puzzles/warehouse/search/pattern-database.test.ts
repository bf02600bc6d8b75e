import { expect, test } from "vitest";
import { Random } from "../../../../../shared/algorithms/random.ts";
import { Budget } from "../../../../../shared/core/budget.ts";
import { BoardLayout } from "../../../../../shared/puzzles/warehouse/search/board-layout.ts";
import { createCrowdedWarehouse } from "../../../../../shared/puzzles/warehouse/search/crowded-board.ts";
import {
  PatternBuffers,
  PatternDatabase,
} from "../../../../../shared/puzzles/warehouse/search/pattern-database.ts";
import { UNREACHABLE } from "../../../../../shared/puzzles/warehouse/search/relaxed-reachability.ts";
import { findMinimumSteps } from "../../../../reference/warehouse.ts";
import { createRandomBoard, EDGE_LIMITS, isOverStateLimit, serializeBoard } from "../helpers.ts";

/** The lower bounds at the start, as the crates are added to the pattern one by one in a random order. */
function listStartBounds(random, board) {
  const layout = new BoardLayout();
  layout.loadCase(board);
  const buffers = new PatternBuffers();
  const cells = random.sampleDistinct(board.heights.length, board.heights.length);
  const crates = cells.filter((cell) => board.heights[cell] > 0);
  let coarser: PatternDatabase | undefined;
  return crates.map((_, index) => {
    const pattern = crates.slice(0, index + 1);
    const database = new PatternDatabase(
      layout,
      buffers,
      new Budget(EDGE_LIMITS),
      layout.startBoard,
      pattern,
    );
    expect(database.computeDistances(coarser)).toBe(true);
    coarser = database;
    return database.getDistance(database.findEntry(database.startBoard), board.agent);
  });
}

test("distances are admissible, and exact when the pattern contains every crate", () => {
  const random = new Random(7);
  let improvedCount = 0;
  for (let index = 0; index < 400; index++) {
    const board =
      index % 2 === 0
        ? createCrowdedWarehouse(random, random.sampleInteger(5, 6))
        : createRandomBoard(random, random.sampleInteger(4, 16), [1, 1, 1, 2, 2, 3, 5], 0.35);
    if (board.heights.filter((height) => height > 1).length > 16 || isOverStateLimit(board, 2000)) continue;
    const expected = findMinimumSteps(board) ?? UNREACHABLE;
    const bounds = listStartBounds(random, board);
    expect([Math.max(...bounds), bounds.at(-1)], serializeBoard(board)).toEqual([expected, expected]);
    if (bounds[0] < expected) improvedCount++;
  }
  expect(improvedCount).toBeGreaterThan(50);
});
