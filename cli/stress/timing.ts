import type { TestCase } from "./test-cases.ts";
import type { TestRun, TestRunner } from "./test-runner.ts";

const MAX_BISECTION_MS = 2_000;

/** Bisects `slowestRun`, keeping the half with more time for each case, and returns the run of the remaining case. */
export async function findSlowestCase(runner: TestRunner, slowestRun: TestRun): Promise<TestRun> {
  if (slowestRun.testCases.length === 1) return slowestRun;
  const deadlineMs = performance.now() + MAX_BISECTION_MS;
  // In descending order of length, so that the largest case remains if time runs out.
  let testCases: TestCase[] = runner.factory.sortByLength(slowestRun.testCases).reverse();
  let totalMs = slowestRun.solvingMs;
  while (testCases.length > 1 && performance.now() < deadlineMs) {
    const firstHalf = testCases.slice(0, testCases.length >> 1);
    const { solvingMs } = await runner.runCases(firstHalf);
    const isSlower = solvingMs / firstHalf.length >= totalMs / testCases.length;
    [testCases, totalMs] = isSlower
      ? [firstHalf, solvingMs]
      : [testCases.slice(firstHalf.length), totalMs - solvingMs];
  }
  return runner.runCases(testCases.slice(0, 1));
}
