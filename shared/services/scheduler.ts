import { type Budget, type ResourceLimits, WORK_PER_MILLISECOND } from "../core/budget.ts";
import { getInitialOutcome, getRoute, type LowerBounds, OBJECTIVES, type Outcome } from "../core/outcome.ts";

/** The first round uses at most this fraction of the work, and leaves the rest to the cases that need more. */
const FIRST_ROUND_FRACTION = 1 / 4;
/** The minimum fraction of the work for a task in a later round: a smaller share would decide nothing. */
const MIN_TASK_FRACTION = 1 / 250;
/** While more work may decide a case, this fraction of each later round improves the cases that are solved. */
const REFINING_FRACTION = 1 / 8;
/** With a smaller share than this, the first round asks for drafts. */
const MIN_REFINING_WORK = WORK_PER_MILLISECOND;
/** With `initialTaskWork`, the factor by which a case's work limit grows from one attempt to the next. */
const TASK_GROWTH_FACTOR = 4;
/** A move is held in the outcome, in the response's text and in its JSON. */
const BYTES_PER_MOVE = 3;

export interface SolveTask {
  readonly caseIndex: number;
  readonly maxWork: number;
  /** Whether other cases need the work more than this one needs the best answer. See `Solver.solve`. */
  readonly isDraft: boolean;
  /** A child of the round's budget, limited to `maxWork`. */
  readonly budget: Budget;
}

interface Round {
  readonly caseIndexes: readonly number[];
  /** The work that the cases share equally. What one does not use goes to those after it. */
  readonly work: number;
  /** Where present, a task gets at least this and twice its last limit, so the last cases may get none. */
  readonly minTaskWork?: number;
  readonly isDraft: boolean;
}

export interface SchedulerOptions {
  /** Cases that are decided here are not solved again. */
  knownOutcomes?: readonly Outcome[];
  /** Bounds a case's first attempt, and makes later ones grow geometrically, so that easy cases finish first. */
  initialTaskWork?: number;
}

/**
 * Divides a budget among a file's cases in rounds, so that a hard case cannot starve the cases after it, and
 * undecided cases come before better routes. It does no search and no I/O: a driver takes each task, solves it, and
 * submits the outcome. With unlimited work there is one round, in input order.
 */
export class CaseScheduler {
  readonly outcomes: Outcome[] = [];
  /** For each case that more work could improve: the work that its last attempt could or did use. */
  private readonly pendingCases = new Map<number, number>();
  private readonly initialTaskWork: number | undefined;

  constructor(cases: readonly unknown[], { knownOutcomes = [], initialTaskWork }: SchedulerOptions = {}) {
    this.initialTaskWork = initialTaskWork;
    for (let caseIndex = 0; caseIndex < cases.length; caseIndex++) {
      this.outcomes.push(knownOutcomes[caseIndex] ?? getInitialOutcome(cases[caseIndex]));
      if (this.outcomes[caseIndex].status === "undecided") this.pendingCases.set(caseIndex, 0);
    }
  }

  /** Whether more work would change no outcome. */
  get isFinished(): boolean {
    return this.pendingCases.size === 0;
  }

  /**
   * Yields tasks until no case can get twice its last limit from `budget`. Call again with another budget to resume.
   * `shouldContinue` cancels the current task alone, as a time limit for each case requires.
   */
  *iterateTasks(budget: Budget, shouldContinue?: ResourceLimits["shouldContinue"]): Iterable<SolveTask> {
    const { pendingCases } = this;
    const totalWork = budget.remainingWork;
    const minTaskWork = totalWork * MIN_TASK_FRACTION;
    const iterateRound = (round: Round) => this.iterateRound(round, budget, shouldContinue);
    const canDraft = pendingCases.size > 1 && totalWork < Infinity && !this.initialTaskWork;
    if (pendingCases.size > 1) {
      const work = totalWork * FIRST_ROUND_FRACTION;
      const isDraft = canDraft && work < pendingCases.size * MIN_REFINING_WORK;
      yield* iterateRound({ caseIndexes: [...pendingCases.keys()], work, isDraft });
    }
    for (let hasProgress = true; hasProgress; ) {
      const undecided = this.listPendingCases(false);
      const refiningWork = budget.remainingWork * REFINING_FRACTION;
      const fraction = undecided.length < pendingCases.size ? 1 - REFINING_FRACTION : 1;
      const work = budget.remainingWork * fraction;
      const hasSearched = yield* iterateRound({
        caseIndexes: undecided,
        work,
        minTaskWork,
        isDraft: canDraft,
      });
      const isContended = hasSearched && this.listPendingCases(false).length > 0;
      const hasRefined = yield* iterateRound({
        caseIndexes: this.listPendingCases(true),
        work: isContended ? refiningWork : budget.remainingWork,
        minTaskWork,
        isDraft: false,
      });
      hasProgress = hasSearched || hasRefined;
    }
  }

  /** Releases the search's memory, and keeps the outcome if the memory for its route can be reserved. */
  submitOutcome({ caseIndex, maxWork, isDraft, budget }: SolveTask, outcome: Outcome): void {
    budget.releaseMemory();
    const previous = this.outcomes[caseIndex];
    // A retry that is cancelled before its limit may have got less far than the attempt before it.
    if (previous.status === "solved" && budget.isExhausted && budget.remainingWork > 0) return;
    const addedMoveCount = (getRoute(outcome)?.length ?? 0) - (getRoute(previous)?.length ?? 0);
    if (
      outcome.status !== "undecided" &&
      budget.reserveMemory(Math.max(0, addedMoveCount) * BYTES_PER_MOVE)
    ) {
      this.outcomes[caseIndex] = outcome;
    } else if (previous.status === "undecided" && "lowerBounds" in outcome && outcome.lowerBounds) {
      const lowerBounds = mergeLowerBounds(outcome.lowerBounds, previous.lowerBounds);
      this.outcomes[caseIndex] = { status: "undecided", lowerBounds };
    }
    if (budget.isExhausted) this.pendingCases.set(caseIndex, maxWork);
    else if (isDraft && isImprovable(outcome)) this.pendingCases.set(caseIndex, budget.consumedWork);
    else this.pendingCases.delete(caseIndex);
  }

  private listPendingCases(isDecided: boolean): number[] {
    return [...this.pendingCases.keys()].filter(
      (caseIndex) => (this.outcomes[caseIndex].status !== "undecided") === isDecided,
    );
  }

  /** Returns whether it yielded a task. */
  private *iterateRound(
    { caseIndexes, work, minTaskWork, isDraft }: Round,
    budget: Budget,
    shouldContinue: ResourceLimits["shouldContinue"],
  ): Generator<SolveTask, boolean> {
    const { initialTaskWork } = this;
    const endWork = budget.consumedWork + work;
    let hasTask = false;
    for (let position = 0; position < caseIndexes.length && !budget.isExhausted; position++) {
      const caseIndex = caseIndexes[position];
      const lastWork = this.pendingCases.get(caseIndex) ?? 0;
      const remainingWork = endWork - budget.consumedWork;
      let maxWork = remainingWork / (caseIndexes.length - position);
      if (minTaskWork !== undefined) maxWork = Math.max(maxWork, minTaskWork, 2 * lastWork);
      if (initialTaskWork) maxWork = Math.min(maxWork, TASK_GROWTH_FACTOR * lastWork || initialTaskWork);
      maxWork = Math.min(maxWork, remainingWork);
      if (maxWork <= lastWork || maxWork < 2 * lastWork) continue;
      hasTask = true;
      yield { caseIndex, maxWork, isDraft, budget: budget.createChild({ maxWork, shouldContinue }) };
    }
    return hasTask;
  }
}

/** Whether `outcome` has a route with a count above its bound. */
function isImprovable(outcome: Outcome): boolean {
  const { lowerBounds, ...counts } = outcome as { lowerBounds?: LowerBounds } & Partial<LowerBounds>;
  return (
    lowerBounds !== undefined && OBJECTIVES.some((measure) => lowerBounds[measure] < (counts[measure] ?? 0))
  );
}

function mergeLowerBounds(first: LowerBounds, second = first): LowerBounds {
  return { pushes: Math.max(first.pushes, second.pushes), moves: Math.max(first.moves, second.moves) };
}
