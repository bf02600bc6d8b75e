import { expect, test } from "vitest";
import { Random } from "../../../../../shared/algorithms/random.ts";
import { createCrowdedWarehouse } from "../../../../../shared/puzzles/warehouse/search/crowded-board.ts";
import { getVerifiedSteps, isOverStateLimit, parseBoard, serializeBoard } from "../helpers.ts";

test("crowded boards are valid and deterministic at every size", () => {
  for (let size = 3; size <= 16; size++) {
    const board = createCrowdedWarehouse(new Random(size), size);
    expect(createCrowdedWarehouse(new Random(size), size)).toEqual(board);
    expect(parseBoard(serializeBoard(board))).toEqual(board);
    expect(board.heights[board.agent]).toBeGreaterThan(1);
    expect(board.heights.filter((height) => height === 1 || height > 4)).toHaveLength(1);
  }
});

test("crowded boards are mostly solvable, and often have over 100,000 states", () => {
  const random = new Random(6);
  const boards = Array.from({ length: 8 }, () => createCrowdedWarehouse(random, 8));
  expect(boards.filter((board) => getVerifiedSteps(board) !== undefined).length).toBeGreaterThan(4);
  expect(boards.filter((board) => isOverStateLimit(board, 100_000)).length).toBeGreaterThan(1);
});
