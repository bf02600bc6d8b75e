import { expect, test } from "vitest";
import { MemoryContentionError, SharedMemoryBudget } from "../../../cli/batch/shared-memory-budget.ts";

const MEGABYTE = 1024 * 1024;

test("a search sees the whole limit, and is abandoned only if the threads together exceed it", () => {
  const total = new Int32Array(1);
  const [first, second] = [0, 1].map(() => new SharedMemoryBudget(total, 100 * MEGABYTE).createChild());
  expect(first.reserveMemory(70 * MEGABYTE)).toBe(true);
  expect([second.availableBytes, second.reserveMemory(30 * MEGABYTE)]).toEqual([100 * MEGABYTE, true]);
  expect(() => second.reserveMemory(MEGABYTE)).toThrow(MemoryContentionError);
  second.releaseMemory();
  expect([first.reserveMemory(30 * MEGABYTE), first.reserveMemory(1)]).toEqual([true, false]);
  first.releaseMemory();
  expect(total[0]).toBe(0);
});
