import type { Kind } from "../../shared/puzzles/definitions.ts";
import { getEngine } from "../../shared/puzzles/engines.ts";
import { MemoryContentionError, SharedMemoryBudget } from "../batch/shared-memory-budget.ts";
import { createTestCase, type TestCase } from "../stress/test-cases.ts";

export interface TestCaseTask {
  kind: Kind;
  puzzleCases: readonly unknown[];
  reservedMegabytes: Int32Array;
}

/** Runs on a thread. Returns undefined if other threads hold the memory that a search needs. */
export function solveTestCases({
  kind,
  puzzleCases,
  reservedMegabytes,
}: TestCaseTask): TestCase[] | undefined {
  const solver = getEngine(kind).createSolver();
  const budget = new SharedMemoryBudget(reservedMegabytes);
  try {
    return puzzleCases.flatMap((puzzleCase) => createTestCase(solver, puzzleCase, budget) ?? []);
  } catch (error) {
    if (!(error instanceof MemoryContentionError)) throw error;
  } finally {
    budget.releaseMemory();
  }
}
