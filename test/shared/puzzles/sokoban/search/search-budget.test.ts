import { expect, test } from "vitest";
import {
  BudgetError,
  MemoryLimitError,
  SearchBudget,
  tryWithinBudget,
} from "../../../../../shared/puzzles/sokoban/search/search-budget.ts";

test("a share limits its own memory, and counts against its parent", () => {
  const parent = new SearchBudget({ maxBytes: 1000 });
  const share = parent.createShare(0.25);
  const array = share.growArray(share.allocateArray(Int32Array, 10).fill(7), 20);
  expect([array.length, array[9], array[10], parent.availableBytes]).toEqual([20, 7, 0, 920]);
  expect(() => share.chargeMemory(171)).toThrow(MemoryLimitError);
  share.releaseMemory();
  expect(parent.availableBytes).toBe(1000);
});

test("tryWithinBudget catches only the given error type", () => {
  const exhaustWork = () => new SearchBudget({ maxWork: 10 }).chargeWork(10);
  expect(tryWithinBudget(exhaustWork)).toBeUndefined();
  expect(() => tryWithinBudget(exhaustWork, MemoryLimitError)).toThrow(BudgetError);
  expect(() => tryWithinBudget(() => JSON.parse(""))).toThrow(SyntaxError);
});
