import { setImmediate } from "node:timers/promises";
import { Budget, WORK_PER_MILLISECOND, WORK_PER_SECOND } from "../../shared/core/budget.ts";
import { DEFAULT_TIME_LIMIT_SECONDS, MEMORY_LIMITS } from "../../shared/core/limits.ts";
import { type Solver, type SolverOutcome, solveCase } from "../../shared/core/outcome.ts";
import type { Kind } from "../../shared/puzzles/definitions.ts";
import { getEngine } from "../../shared/puzzles/engines.ts";
import { type PuzzleFile, serializeCases } from "../../shared/services/puzzle-file.ts";

/** The work for a generated or shrunk case. One that needs more would slow the test down, and is skipped. */
const QUICK_WORK = 250 * WORK_PER_MILLISECOND;
const MAX_WORK = DEFAULT_TIME_LIMIT_SECONDS * WORK_PER_SECOND;

export type TestCase = { puzzleCase: unknown; expected: SolverOutcome };

/** Creates the test cases of one kind, by solving them, and formats them as input. */
export class TestCaseFactory {
  private readonly solver: Solver;

  constructor(
    readonly kind: Kind,
    protected readonly signal: AbortSignal,
  ) {
    this.solver = getEngine(kind).createSolver();
  }

  /** Returns undefined unless the solver finishes `puzzleCase` within `QUICK_WORK`. */
  createQuickCase(puzzleCase: unknown): TestCase | undefined {
    const budget = createBudget(QUICK_WORK);
    const expected = solveCase(this.solver, puzzleCase, budget);
    return budget.isExhausted || expected.status === "undecided" ? undefined : { puzzleCase, expected };
  }

  /** Omits each case that is undecided after `MAX_WORK`.  */
  async createCases(puzzleCases: readonly unknown[]): Promise<TestCase[]> {
    const testCases: TestCase[] = [];
    for (const puzzleCase of puzzleCases) {
      await this.pollInterrupt();
      const testCase = createTestCase(this.solver, puzzleCase, createBudget(Infinity));
      if (testCase) testCases.push(testCase);
    }
    return testCases;
  }

  /** Lets the event loop deliver a signal, which it cannot during a solve, and rejects after an interrupt. */
  pollInterrupt(): Promise<void> {
    return setImmediate(undefined, { signal: this.signal });
  }

  createFile(testCases: readonly TestCase[]): PuzzleFile {
    return { kind: this.kind, cases: testCases.map(({ puzzleCase }) => puzzleCase) };
  }

  formatInput(testCases: readonly TestCase[]): string {
    return serializeCases(this.createFile(testCases));
  }

  /** Sorts `items` by the length of their case's text, shortest first. */
  sortByLength<Item extends TestCase>(items: readonly Item[]): Item[] {
    return items
      .map((item) => ({ item, length: this.formatInput([item]).length }))
      .sort((first, second) => first.length - second.length)
      .map(({ item }) => item);
  }
}

/** Returns undefined if the case is undecided after `MAX_WORK`. */
export function createTestCase(solver: Solver, puzzleCase: unknown, budget: Budget): TestCase | undefined {
  // A solver may use its whole budget to improve a route, so the budget grows only while the case is undecided.
  for (let maxWork = 4 * QUICK_WORK; maxWork <= MAX_WORK; maxWork *= 7) {
    const expected = solveCase(solver, puzzleCase, budget.createChild({ maxWork }));
    if (expected.status !== "undecided") return { puzzleCase, expected };
  }
  return undefined;
}

export function createBudget(maxWork: number): Budget {
  return new Budget({ maxWork, maxBytes: MEMORY_LIMITS.local });
}
