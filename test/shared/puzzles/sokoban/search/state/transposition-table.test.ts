import { expect, test } from "vitest";
import {
  NO_NODE,
  TranspositionTable,
} from "../../../../../../shared/puzzles/sokoban/search/state/transposition-table.ts";
import { createSearchBudget } from "../levels.ts";

test("distinguishes positions whose hashes collide", () => {
  const table = new TranspositionTable(1, createSearchBudget());
  const keys = Array.from({ length: 100 }, (_, square) => Uint16Array.of(square));
  for (const boxes of keys) table.addNode(7, boxes, 1, NO_NODE, 0);
  expect(keys.map((boxes) => table.findNode(7, boxes, 1))).toEqual([...keys.keys()]);
  expect(table.findNode(7, keys[0], 2)).toBe(NO_NODE);
});
