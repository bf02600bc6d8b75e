/** The Web Worker's methods. Their arguments and results are structured-cloneable, apart from `onProgress`. */
import { CHECK_MESSAGES } from "#messages/checker.ts";
import { GENERATOR_MESSAGES } from "#messages/generator.ts";
import { INPUT_MESSAGES } from "#messages/input.ts";
import { Budget, WORK_PER_SECOND } from "../../shared/core/budget.ts";
import { DEFAULT_TIME_LIMIT_SECONDS, MEMORY_LIMITS, REQUEST_LIMITS } from "../../shared/core/limits.ts";
import type { Optimizer, Outcome } from "../../shared/core/outcome.ts";
import type { Kind } from "../../shared/puzzles/definitions.ts";
import { getEngine } from "../../shared/puzzles/engines.ts";
import { type CheckReport, checkOutput } from "../../shared/services/check.ts";
import { type GenerateOptions, generateCases } from "../../shared/services/generate.ts";
import { formatError, InputError } from "../../shared/services/input-error.ts";
import { type PuzzleFile, serializeCases } from "../../shared/services/puzzle-file.ts";
import { CaseScheduler } from "../../shared/services/scheduler.ts";
import { solveFile } from "../../shared/services/solve.ts";

/** `fraction` is the consumed part of the work limit. `partialResult` is present if it has changed. */
export type ProgressListener<Result> = (fraction: number, partialResult?: Result) => void;

/** A search may spend its whole limit on proving optimality, so the first attempts share a small one. */
const FIRST_ROUND_WORK = 0.5 * WORK_PER_SECOND;
/** Five attempts at one case, each with four times the work of the last: 0.5 + 2 + 8 + 32 + 128 seconds. */
const SOLVE_LIMITS = { maxWork: 170.5 * WORK_PER_SECOND, maxBytes: MEMORY_LIMITS.browser };
const CHECK_LIMITS = { ...SOLVE_LIMITS, maxWork: 30 * WORK_PER_SECOND };
const IMPROVE_LIMITS = { ...SOLVE_LIMITS, maxWork: DEFAULT_TIME_LIMIT_SECONDS * WORK_PER_SECOND };
const PROGRESS_INTERVAL_MS = 200;

export const JOBS = {
  /** Searches until every case is decided, optimally or not, or until the work limit. */
  async solveFile(file: PuzzleFile, onProgress: ProgressListener<Outcome[]>): Promise<Outcome[]> {
    const reportProgress = await connectProgress(onProgress, SOLVE_LIMITS.maxWork);
    const caseCount = file.cases.length;
    const scheduler = new CaseScheduler(file.cases, { initialTaskWork: FIRST_ROUND_WORK / caseCount });
    const { outcomes } = scheduler;
    let reportedCount = caseCount;
    let finalOutcomes: Outcome[] | undefined;
    const shouldContinue = (consumedWork: number): boolean => {
      const undecidedCount = outcomes.filter(({ status }) => status === "undecided").length;
      // A copy, because the attempt that is cancelled here may yet submit a worse route than the last one.
      if (undecidedCount === 0) finalOutcomes ??= [...outcomes];
      if (reportProgress(consumedWork, undecidedCount < reportedCount ? outcomes : undefined))
        reportedCount = undecidedCount;
      return undecidedCount > 0;
    };
    solveFile(file, new Budget({ ...SOLVE_LIMITS, shouldContinue }), scheduler);
    return finalOutcomes ?? outcomes;
  },

  /** Optimizes `route`, a solution of the file's only case, until it is proved optimal or until the work limit. */
  async improveRoute(
    file: PuzzleFile,
    route: string,
    onProgress: ProgressListener<Outcome>,
  ): Promise<Outcome> {
    const reportProgress = await connectProgress(onProgress, IMPROVE_LIMITS.maxWork);
    let best: Outcome | undefined;
    const shouldContinue = (consumedWork: number): boolean => {
      if (reportProgress(consumedWork, best)) best = undefined;
      return true;
    };
    const optimizer = getEngine(file.kind).createOptimizer?.(file.objective) as Optimizer;
    return optimizer.optimize(
      file.cases[0],
      route,
      new Budget({ ...IMPROVE_LIMITS, shouldContinue }),
      (outcome) => {
        best = outcome;
      },
    );
  },

  checkOutput(file: PuzzleFile, outcomes: Outcome[], output: string, hasStrictTies: boolean): CheckReport {
    const budget = new Budget(CHECK_LIMITS);
    return checkOutput(file, output, { budget, messages: CHECK_MESSAGES, hasStrictTies, outcomes });
  },

  /** Throws `InputError` for an invalid option, or for more text than one request may hold. */
  generateInput(kind: Kind, options: GenerateOptions): string {
    try {
      return serializeCases({ kind, cases: generateBoundedCases(kind, options) });
    } catch (error) {
      throw formatError(error, INPUT_MESSAGES);
    }
  },
};

/** Returns a function that calls `onProgress` at most every `PROGRESS_INTERVAL_MS`, and returns whether it did. */
async function connectProgress<Result>(
  onProgress: ProgressListener<Result>,
  maxWork: number,
): Promise<(consumedWork: number, partialResult?: Result) => boolean> {
  // A browser may finish connecting the callback's port only on the event loop, which a search blocks.
  await onProgress(0);
  let reportTimeMs = performance.now();
  return (consumedWork, partialResult) => {
    if (performance.now() - reportTimeMs < PROGRESS_INTERVAL_MS) return false;
    onProgress(consumedWork / maxWork, partialResult);
    reportTimeMs = performance.now();
    return true;
  };
}

/** Stops at the first case that takes the text past `REQUEST_LIMITS`. */
function generateBoundedCases(kind: Kind, options: GenerateOptions): unknown[] {
  const { maxBytes, maxCaseCount } = REQUEST_LIMITS;
  if ((options.count ?? 1) > maxCaseCount)
    throw new InputError("too-large", GENERATOR_MESSAGES.countTooLarge(maxCaseCount));
  const cases = [];
  let byteCount = 0;
  for (const puzzleCase of generateCases(kind, options)) {
    cases.push(puzzleCase);
    byteCount += serializeCases({ kind, cases: [puzzleCase] }).length;
    if (byteCount > maxBytes) throw new InputError("too-large", GENERATOR_MESSAGES.textTooLarge(maxBytes));
  }
  return cases;
}
