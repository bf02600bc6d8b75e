import { expect, test } from "vitest";
import { LoadPlanner } from "../../../cli/batch/load-planner.ts";

const createResult = (caseCount, elapsedMs, reason) => ({
  records: [{ caseCount }],
  elapsedMs,
  abandoned: reason && { reason },
});

test.each([
  [1000, 1],
  [100_000, 4],
])("after 1,000 cases in 100 ms, %i more get %i jobs", (remainingCount, expected) => {
  const planner = new LoadPlanner(4);
  planner.recordTask(createResult(1000, 100), remainingCount, 0);
  expect(planner.concurrency).toBe(expected);
});

test("hard cases add jobs while other cases wait", () => {
  const planner = new LoadPlanner(8);
  planner.recordTask(createResult(1000, 250, "time-slice"), 10, 0);
  expect(planner.concurrency).toBe(2);
  planner.recordWait();
  planner.recordWait();
  expect(planner.concurrency).toBe(4);
});

test("contention for memory lowers the jobs, and finished tasks restore them", () => {
  const planner = new LoadPlanner(8);
  planner.recordTask(createResult(0, 5000, "memory"), 100, 2);
  expect(planner.concurrency).toBe(2);
  planner.recordTask(createResult(1, 5000), 99, 1);
  expect(planner.concurrency).toBe(3);
});
