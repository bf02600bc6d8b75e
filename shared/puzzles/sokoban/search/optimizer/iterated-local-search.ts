import type { Random } from "../../../../algorithms/random.ts";
import type { Budget } from "../../../../core/budget.ts";
import type { Objective } from "../../../../core/outcome.ts";
import type { Board } from "../state/board.ts";
import { compareRoutes, createRoute, Descent, type Route, runInChildBudget } from "./descent.ts";
import { getWorkScale } from "./neighborhoods.ts";
import { restartRoute } from "./restart.ts";
import type { Metric } from "./window-search.ts";

/** A descent stagnates after this much work without a gain, or after this fraction of all work if that is more. */
const MIN_STAGNANT_WORK = 70e6;
const STAGNANT_WORK_FRACTION = 0.02;
/** The maximum work of a restart, relative to the work after which a descent stagnates. */
const RESTART_WORK_FACTOR = 2.5;
/** The refiner's fraction of the work: by the first measure that may still fall, and once it stagnates. */
const REFINER_SHARES = { pushes: 0.3, moves: 0.6, stagnant: 0.15 } as const;

/**
 * Interleaves two descents. The refiner improves the best route in both measures. The explorer reduces the pushes of a
 * route, then its moves if that can beat the best route, and restarts from another route when it stagnates.
 */
export class IteratedLocalSearch {
  private refiner: Descent;
  private explorer: Descent;
  /** The work of the refiner, minus its share of all work. */
  private refinerSurplus = 0;

  /** `board` is not solved at the start. */
  constructor(
    private readonly board: Board,
    private readonly objective: Objective,
    pushes: number[],
    private readonly random: Random,
    private readonly budget: Budget,
  ) {
    this.refiner = this.createDescent(createRoute(board, pushes, budget), objective);
    this.explorer = this.createDescent(this.best, "pushesOnly");
  }

  get best(): Route {
    return this.refiner.route;
  }

  private get maxStagnantWork(): number {
    return Math.max(
      MIN_STAGNANT_WORK * getWorkScale(this.board),
      STAGNANT_WORK_FRACTION * this.budget.consumedWork,
    );
  }

  /** Returns whether `best` has improved. `isPushOptimal` is whether its push count is proved minimal. */
  runStep(isPushOptimal: boolean): boolean {
    const { budget, best, objective, refiner } = this;
    const measure = isPushOptimal ? "moves" : objective;
    const share = REFINER_SHARES[refiner.stagnantWork > this.maxStagnantWork ? "stagnant" : measure];
    const isRefining = this.refinerSurplus < 0;
    const startWork = budget.consumedWork;
    if (isRefining) refiner.runStep();
    else {
      this.explorer = this.selectExplorer(isPushOptimal);
      this.explorer.runStep();
      const { route } = this.explorer;
      if (compareRoutes(objective, route, best) < 0) this.refiner = this.createDescent(route, objective);
    }
    this.refinerSurplus += (budget.consumedWork - startWork) * (+isRefining - share);
    return compareRoutes(objective, this.best, best) < 0;
  }

  /** The current descent, or the one that follows it. */
  private selectExplorer(isPushOptimal: boolean): Descent {
    const { board, objective, explorer, best, budget, maxStagnantWork } = this;
    const { route, metric } = explorer;
    const isStagnant = explorer.stagnantWork > maxStagnantWork;
    const hasMinPushes = isPushOptimal && route.pushes.length === best.pushes.length;
    if (metric === "pushesOnly" && (hasMinPushes || (isStagnant && objective === "moves")))
      return this.createDescent(route, objective);
    if (!isStagnant) return explorer;
    const pushes = runInChildBudget(budget, RESTART_WORK_FACTOR * maxStagnantWork, (childBudget) =>
      restartRoute(board, best.pushes, this.random, childBudget),
    );
    return this.createDescent(pushes ? createRoute(board, pushes, budget) : best, "pushesOnly");
  }

  private createDescent(route: Route, metric: Metric): Descent {
    return new Descent(this.board, route, metric, this.random, this.budget);
  }
}
