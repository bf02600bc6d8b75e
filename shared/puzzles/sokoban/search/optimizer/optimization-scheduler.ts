import { Random } from "../../../../algorithms/random.ts";
import type { Objective } from "../../../../core/outcome.ts";
import { PushProver } from "../bounds/push-prover.ts";
import { searchExact } from "../exact/search-exact.ts";
import { SearchBudget } from "../search-budget.ts";
import { createSearchResult } from "../search-result.ts";
import type { Board } from "../state/board.ts";
import type { Incumbent } from "./incumbent.ts";
import { IteratedLocalSearch } from "./iterated-local-search.ts";
import { RouteWindow } from "./route-window.ts";

/** The local search runs this much between two turns of the proofs. */
const SLICE_WORK = 40e6;
const PROVER_MEMORY_FRACTION = 0.7;
/** The prover's work, relative to that of the local search, is this divided by the gap in pushes, within the range. */
const PROVER_GAP = 10;
const PROVER_SHARE_RANGE = [0.15, 1.5] as const;
/** The exact search is not resumable, so each run gets this many times the work of the previous one. */
const EXACT_GROWTH_FACTOR = 3;
const FIRST_EXACT_WORK = 50e6;
/** The exact search's work, relative to that of the local search, if the move bound is within `NEAR_BOUND_RATIO` or not. */
const EXACT_SHARES = { near: 1.5, far: 0.3 } as const;
const NEAR_BOUND_RATIO = 0.8;

/**
 * Divides the work among the local search, the push prover and the exact search. While the pushes come first and are
 * not proved, the prover runs; otherwise the exact search does.
 */
export class OptimizationScheduler {
  private readonly random = new Random(1);
  private readonly proverBudget: SearchBudget;
  private prover: PushProver | undefined;
  private localSearch: { search: IteratedLocalSearch; window: RouteWindow; pushes: number[] } | undefined;
  /** The work that the exact search has earned, and the work of its next run. */
  private exactCredit = 0;
  private exactWork = FIRST_EXACT_WORK;

  /** `incumbent` has a route. */
  constructor(
    private readonly board: Board,
    private readonly objective: Objective,
    private readonly incumbent: Incumbent,
    private readonly budget: SearchBudget,
  ) {
    this.proverBudget = budget.createShare(PROVER_MEMORY_FRACTION);
    if (objective === "pushes" && !board.isSolved(board.start.boxes))
      this.prover = new PushProver(board, this.proverBudget);
  }

  private get isFinished(): boolean {
    return this.budget.isExhausted || this.incumbent.isOptimal;
  }

  private get pushes(): number[] {
    return this.incumbent.result.pushes ?? [];
  }

  private get pushGap(): number {
    return this.pushes.length - this.incumbent.result.pushBound;
  }

  /** Runs until the route meets its bounds or the budget is exhausted. The caller releases the budget's memory. */
  runSearches(): void {
    const { budget } = this;
    while (!this.isFinished) {
      const startWork = budget.consumedWork;
      while (!this.isFinished && budget.consumedWork < startWork + SLICE_WORK) this.runLocalSearchStep();
      if (this.pushGap === 0 || this.prover?.isStopped) {
        this.prover = undefined;
        this.proverBudget.releaseMemory();
      }
      if (this.isFinished) return;
      if (this.prover) this.runProver(this.prover, budget.consumedWork - startWork);
      else this.runExactSearch(budget.consumedWork - startWork);
    }
  }

  private runLocalSearchStep(): void {
    const { board, pushes, incumbent } = this;
    if (this.localSearch?.pushes !== pushes) {
      // A route needs a push, so on a board that starts solved the first one is kept.
      const window = new RouteWindow(board, pushes, +board.isSolved(board.start.boxes), pushes.length);
      const searchedBoard = window.pushes.length < pushes.length ? window.board : board;
      const search = new IteratedLocalSearch(
        searchedBoard,
        this.objective,
        window.pushes,
        this.random,
        this.budget,
      );
      this.localSearch = { search, window, pushes };
    }
    const { search, window } = this.localSearch;
    if (!search.runStep(this.pushGap === 0)) return;
    incumbent.submitResult(createSearchResult(0, window.replacePushes(search.best.pushes)));
    this.localSearch.pushes = this.pushes;
  }

  private runProver(prover: PushProver, localWork: number): void {
    const [minShare, maxShare] = PROVER_SHARE_RANGE;
    const share = Math.max(minShare, Math.min(PROVER_GAP / this.pushGap, maxShare));
    const pushes = prover.run(this.pushes, share * localWork);
    this.incumbent.submitResult(createSearchResult(prover.lowerBound, pushes));
  }

  private runExactSearch(localWork: number): void {
    const { incumbent } = this;
    this.exactCredit +=
      localWork * EXACT_SHARES[incumbent.moveBoundRatio >= NEAR_BOUND_RATIO ? "near" : "far"];
    if (this.exactCredit < this.exactWork) return;
    const budget = new SearchBudget({ maxWork: this.exactWork }, this.budget);
    incumbent.submitResult(searchExact(this.board, this.objective, incumbent.result, budget));
    this.exactCredit -= budget.consumedWork;
    this.exactWork *= EXACT_GROWTH_FACTOR;
  }
}
