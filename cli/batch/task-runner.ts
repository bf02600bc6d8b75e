import { type Budget, WORK_PER_MILLISECOND } from "../../shared/core/budget.ts";
import { DiagnosticError, isInvalidCase } from "../../shared/core/diagnostic.ts";
import {
  INVALID,
  type Optimizer,
  type Outcome,
  type ParallelSearch,
  type Solver,
} from "../../shared/core/outcome.ts";
import { getEngine } from "../../shared/puzzles/engines.ts";
import { ALL_CASES } from "../../shared/services/case-selection.ts";
import { parseSelectedCases } from "../../shared/services/case-stream.ts";
import { continueOptimization, createOptimizer } from "../../shared/services/optimize.ts";
import { claimWin, hasLost } from "./race.ts";
import { addRecord, createRecords } from "./records.ts";
import { MemoryContentionError, SharedMemoryBudget } from "./shared-memory-budget.ts";
import {
  type CaseEntry,
  isSection,
  type Records,
  type RunnerSettings,
  type Task,
  type TaskResult,
} from "./tasks.ts";

type AbandonReason = NonNullable<TaskResult["abandoned"]>["reason"];

/** A case is hard if its strategies use this much work without a route. Work is counted, so an easy one never races. */
const HARD_CASE_WORK = 150 * WORK_PER_MILLISECOND;
/** A race restarts the search on threads that must compile it, which pays only if this much of the time limit is left. */
const MIN_RACE_TIME_FRACTION = 2 / 3;

/** Parses, solves and formats the cases of tasks. Each thread has one, the main thread included. */
export class TaskRunner {
  private readonly budget: Budget;
  private solver?: Solver;
  private optimizer?: Optimizer;
  private sliceEndMs = 0;
  private caseEndMs = 0;
  /** The work of the current case from which it may be abandoned for a race. */
  private raceStartWork = Infinity;
  private abandonReason?: AbandonReason;

  constructor(
    private readonly settings: RunnerSettings,
    private readonly onCheckpoint?: () => void,
  ) {
    this.budget = new SharedMemoryBudget(settings.reservedMegabytes);
  }

  /** Stops before a case that cannot be parsed: the main thread reports the error when it parses the rest. */
  runTask(task: Task): TaskResult {
    const { blocks, timeSliceMs, race } = task;
    const { type, sourceOptions, timeLimitMs } = this.settings;
    const startMs = Date.now();
    const records: Records[] = [];
    const finishTask = (abandoned?: TaskResult["abandoned"]): TaskResult => ({
      records,
      elapsedMs: Date.now() - startMs,
      abandoned,
    });
    this.abandonReason = undefined;
    try {
      for (const block of blocks) {
        const blockRecords = createRecords();
        records.push(blockRecords);
        const entries: Iterable<CaseEntry> = isSection(block)
          ? parseSelectedCases(type.kind, block, sourceOptions, ALL_CASES)
          : block;
        for (const entry of entries) {
          const nowMs = Date.now();
          if (nowMs - startMs >= timeSliceMs) return finishTask();
          this.sliceEndMs = nowMs + timeSliceMs;
          this.caseEndMs = race?.endMs ?? nowMs + timeLimitMs;
          this.raceStartWork = Infinity;
          const outcome = this.solveEntry(entry, task);
          if (!outcome || this.abandonReason)
            return finishTask({
              reason: this.abandonReason ?? "memory",
              endMs: this.caseEndMs,
              optimization: entry.optimization,
            });
          addRecord(blockRecords, this.settings, entry, outcome);
        }
      }
    } catch (error) {
      if (!(error instanceof DiagnosticError)) throw error;
      return finishTask({ reason: "syntax" });
    }
    return finishTask();
  }

  /** Returns undefined if other threads hold the memory that the search needs. */
  private solveEntry({ puzzleCase, optimization }: CaseEntry, task: Task): Outcome | undefined {
    if (isInvalidCase(puzzleCase)) return INVALID;
    const { type } = this.settings;
    const { race } = task;
    const budget = this.budget.createChild({
      maxBytes: race && this.budget.maxBytes / race.partition.count,
      shouldContinue: (consumedWork) => this.shouldContinue(consumedWork, task),
    });
    try {
      if (optimization) {
        this.optimizer ??= createOptimizer(type);
        return continueOptimization(this.optimizer, puzzleCase, optimization, budget);
      }
      this.solver ??= getEngine(type.kind).createSolver(type.objective);
      const outcome = this.solver.solve(puzzleCase, budget, false, this.createParallelSearch(task, budget));
      if (race && outcome.status !== "undecided") claimWin(race);
      return outcome;
    } catch (error) {
      if (!(error instanceof MemoryContentionError)) throw error;
      // The search was left midway, so its scratch buffers are not reused.
      this.solver = this.optimizer = undefined;
    } finally {
      budget.releaseMemory();
    }
  }

  private createParallelSearch({ race, timeSliceMs }: Task, budget: Budget): ParallelSearch | undefined {
    if (race) return { partition: race.partition, onStart: () => {}, onRoute: () => claimWin(race) };
    if (timeSliceMs < Infinity) return undefined;
    return {
      onStart: () => {
        this.raceStartWork = budget.consumedWork + HARD_CASE_WORK;
      },
      onRoute: () => {
        this.raceStartWork = Infinity;
      },
    };
  }

  private shouldContinue(consumedWork: number, { race }: Task): boolean {
    this.onCheckpoint?.();
    const nowMs = Date.now();
    if (nowMs >= this.caseEndMs) return false;
    if (Atomics.load(this.settings.stopFlag, 0) !== 0 || (race && hasLost(race))) this.abandonReason = "stop";
    else if (nowMs >= this.sliceEndMs) this.abandonReason = "time-slice";
    else if (consumedWork >= this.raceStartWork && this.canRace(nowMs)) this.abandonReason = "race";
    return this.abandonReason === undefined;
  }

  private canRace(nowMs: number): boolean {
    const { raceFlag, timeLimitMs } = this.settings;
    return Atomics.load(raceFlag, 0) !== 0 && this.caseEndMs - nowMs >= MIN_RACE_TIME_FRACTION * timeLimitMs;
  }
}
