import { expect, test } from "vitest";
import { fillRegion } from "../../../shared/algorithms/flood-fill.ts";
import { searchStates } from "../../../shared/algorithms/state-search.ts";

const INTEGERS = {
  getKey: (value) => value,
  getSuccessors: (value) => [(value + 1) % 100, (value * 2) % 100],
};

test("breadth-first search returns the shortest distance to a goal", () => {
  expect(searchStates(1, INTEGERS, (value) => value === 10).goal).toEqual({ state: 10, depth: 4 });
});

test.each([false, true])("a traversal visits each state once (isDepthFirst: %s)", (isDepthFirst) => {
  const visited = [];
  const result = searchStates(1, { ...INTEGERS, isDepthFirst }, (value) => visited.push(value) < 0);
  expect([result, visited.length, new Set(visited).size]).toEqual([{ isComplete: true }, 100, 100]);
});

test("a traversal reports that it stopped at maxStateCount", () => {
  expect(searchStates(1, { ...INTEGERS, maxStateCount: 99 }).isComplete).toBe(false);
  expect(searchStates(1, { ...INTEGERS, maxStateCount: 100 }).isComplete).toBe(true);
});

test("a flood fill lists cells by distance, and skips visited ones", () => {
  const row = "#....#..#";
  const visited = new Uint8Array(row.length);
  const isOpen = (cell) => row[cell] === ".";
  expect(fillRegion([2], [-1, 1], visited, isOpen)).toEqual([2, 1, 3, 4]);
  expect(fillRegion([4, 6], [-1, 1], visited, isOpen)).toEqual([6, 7]);
});
