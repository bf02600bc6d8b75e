import type { Partition } from "../../../../core/outcome.ts";
import { MemoryLimitError, type SearchBudget, tryWithinBudget } from "../search-budget.ts";
import type { Board } from "../state/board.ts";
import type { SearchDirection } from "../state/search-direction.ts";
import { AStarSearch } from "./a-star.ts";
import type { FrontierIntersection, Search } from "./frontier-intersection.ts";
import { GapSearch } from "./gap-search.ts";
import { RouteSearches } from "./route-searches.ts";
import { SearchFactory } from "./search-factory.ts";
import { GAP_STRATEGY, STRATEGIES, type Strategy } from "./strategy-table.ts";

const SLICE_WORK = 2e5;
/** A level with fewer box configurations than this is small. */
const SMALL_LEVEL_LIMIT = 1e11;
const MAX_PROOF_WORK = { smallLevel: 200e6, largeLevel: 60e6 };
/** The fractions of the memory that each A*, and the gap search, may reserve. */
const MEMORY_FRACTIONS = { aStar: 0.25, gap: 0.5 };
/** If a route search fills its memory again within this much work, the memory is too small for it. */
const MIN_ATTEMPT_WORK = 20e6;
/** A discarded FESS is garbage, and V8 lets 64 MB of that accumulate: too much beside a Worker's small budget. */
const MIN_FESS_RESTART_BYTES = 128e6;
/** A* is seldom first to find a route, so until there is one it gets this fraction of its share. */
const A_STAR_ROUTE_FACTOR = 0.15;

interface Task {
  readonly strategy: Strategy;
  search?: Pick<Search, "runStep">;
  /** `delay` plus its consumed work divided by its share; `Infinity` once it has ended. */
  virtualTime: number;
  /** The portfolio's consumed work at each time that its memory was full. */
  readonly restarts: number[];
}

/** Interleaves searches in slices of work, by stride scheduling: first for a route, then for a proof. */
export class Portfolio {
  readonly intersection: FrontierIntersection;
  readonly forward: SearchDirection;
  private readonly factory: SearchFactory;
  /** The number of ways to put the boxes on live squares: an estimate of the state space of A*. */
  private readonly configurationCount: number;
  private readonly routeSearches: RouteSearches;
  private tasks: Task[];

  constructor(
    board: Board,
    private readonly budget: SearchBudget,
    { index: threadIndex, count: threadCount }: Partition = { index: 0, count: 1 },
  ) {
    this.factory = new SearchFactory(board, budget);
    this.forward = this.factory.forward;
    this.intersection = this.factory.intersection;
    const liveCount = this.forward.liveSides.reduce((count, sides) => count + Math.sign(sides), 0);
    this.configurationCount = board.goals.reduce(
      (count, _, index) => (count * (liveCount - index)) / (index + 1),
      1,
    );
    this.routeSearches = new RouteSearches(this.factory, budget);
    const strategies = STRATEGIES.filter((_, index) => index % threadCount === threadIndex);
    this.tasks = strategies.map((strategy) => this.createTask(strategy, 0));
  }

  /** A proved lower bound on the push count, also after an interruption; `Infinity` if no route exists. */
  get lowerBound(): number {
    return this.intersection.lowerBound;
  }

  /** Whether `intersection.pushCount` is proved optimal or, if there is no route, that none exists. */
  get isProved(): boolean {
    return this.lowerBound === this.intersection.pushCount;
  }

  private get isSmallLevel(): boolean {
    return this.configurationCount < SMALL_LEVEL_LIMIT;
  }

  /** Runs until there is a route or a proof, and then discards the route searches. */
  findRoute(): void {
    while (!this.intersection.path && this.runSlice());
    this.discardRouteSearches();
  }

  /** Raises `lowerBound`, and may find a better route. Returns whether another call could make progress. */
  proveOptimality(maxWork = MAX_PROOF_WORK[this.isSmallLevel ? "smallLevel" : "largeLevel"]): boolean {
    this.discardRouteSearches();
    if (this.intersection.pushCount < Infinity && !this.tasks.some((task) => task.strategy === GAP_STRATEGY))
      this.tasks.push(this.createTask(GAP_STRATEGY, this.selectTask()?.virtualTime ?? 0));
    const workLimit = this.budget.consumedWork + maxWork;
    while (this.budget.consumedWork < workLimit) if (!this.runSlice()) return false;
    return !this.isProved;
  }

  private createTask(strategy: Strategy, startTime: number): Task {
    // Only FESS can do without the distance table, which a very large level lacks.
    const { kind } = strategy;
    const canRun =
      kind === "meet" ? this.routeSearches.hasBitboards : kind === "fess" || !this.forward.board.isVeryLarge;
    return { strategy, restarts: [], virtualTime: canRun ? startTime + strategy.delay : Infinity };
  }

  private discardRouteSearches(): void {
    this.routeSearches.discardSearches();
    this.tasks = this.tasks.filter(({ strategy }) => !isRouteSearch(strategy));
  }

  /** Lets a route search start again with another seed. Packing orders and learned deadlock patterns are kept. */
  private restartTask(task: Task): void {
    const { consumedWork } = this.budget;
    if (consumedWork - (task.restarts.at(-1) ?? -Infinity) < MIN_ATTEMPT_WORK) task.virtualTime = Infinity;
    else if (task.strategy.kind === "meet") this.routeSearches.clearTable();
    else if (this.budget.maxBytes < MIN_FESS_RESTART_BYTES) task.virtualTime = Infinity;
    else {
      this.routeSearches.discardFess(task.strategy);
      task.search = undefined;
    }
    task.restarts.push(consumedWork);
  }

  /** The task with the minimum virtual time, unless all have ended. */
  private selectTask(): Task | undefined {
    let first: Task | undefined;
    for (const task of this.tasks) if (task.virtualTime < (first?.virtualTime ?? Infinity)) first = task;
    return first;
  }

  /** Returns false if no task can run. */
  private runSlice(): boolean {
    const { budget, intersection } = this;
    const task = this.selectTask();
    // A search that was interrupted within a step has lost nodes, so it must not resume and report a proof.
    if (this.isProved || budget.isExhausted || !task) return false;
    const startWork = budget.consumedWork;
    const stopsAtRoute = isRouteSearch(task.strategy);
    const canContinue = tryWithinBudget(() => {
      task.search ??= this.createSearch(task);
      while (
        !(stopsAtRoute && this.routeSearches.collectRoute()) &&
        budget.consumedWork < startWork + SLICE_WORK
      )
        if (!task.search.runStep()) return false;
      return true;
    }, MemoryLimitError);
    // A meeting may have been the last event before the search ended.
    if (stopsAtRoute && this.routeSearches.collectRoute()) return true;
    task.virtualTime += (budget.consumedWork - startWork) / this.getShare(task);
    if (canContinue === false) intersection.raiseLowerBound(intersection.pushCount);
    if (canContinue === undefined && stopsAtRoute) this.restartTask(task);
    // A search that has ended keeps its table, for the opposite searches to intersect.
    else if (!canContinue) task.virtualTime = Infinity;
    return true;
  }

  /** A* gets more on a smaller level, and most in the direction whose higher bound is nearer a proof. */
  private getShare({ strategy, search }: Task): number {
    const share = strategy.shares[this.isSmallLevel ? 0 : 1];
    if (!(search instanceof AStarSearch)) return share;
    if (this.intersection.pushCount === Infinity) return share * A_STAR_ROUTE_FACTOR;
    const sizeFactor = Math.min(8, Math.max(0.3, (1e9 / this.configurationCount) ** 0.3));
    const isDominated = this.tasks.some(
      ({ search: other, virtualTime }) =>
        other instanceof AStarSearch && virtualTime < Infinity && other.lowerBound > search.lowerBound,
    );
    return share * sizeFactor * (isDominated ? 0.3 : 1.7);
  }

  private createSearch({ strategy, restarts }: Task): NonNullable<Task["search"]> {
    const { factory, routeSearches } = this;
    if (strategy.kind === "fess") return routeSearches.createFess(strategy, restarts.length);
    if (strategy.kind === "meet") return routeSearches.createMeetSearch(strategy.options);
    const budget = this.budget.createShare(MEMORY_FRACTIONS[strategy.kind]);
    if (strategy.kind === "gap") return new GapSearch(factory, budget);
    return new AStarSearch(factory.getDirection(strategy.sign), this.intersection, budget);
  }
}

function isRouteSearch({ kind }: Strategy): boolean {
  return kind === "fess" || kind === "meet";
}
