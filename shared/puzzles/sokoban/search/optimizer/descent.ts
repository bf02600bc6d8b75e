import type { Random } from "../../../../algorithms/random.ts";
import type { Budget } from "../../../../core/budget.ts";
import { SearchBudget, tryWithinBudget } from "../search-budget.ts";
import type { Board } from "../state/board.ts";
import { SearchDirection } from "../state/search-direction.ts";
import { PUSH } from "../state/sides.ts";
import { encodeCost } from "./move-model.ts";
import { sampleNeighborhood } from "./neighborhoods.ts";
import { reconstructRoute } from "./reconstruction.ts";
import { RouteOptimizer } from "./route-optimizer.ts";
import { type Metric, WindowSearch } from "./window-search.ts";

export interface Route {
  /** The push state before each push. */
  readonly pushes: number[];
  readonly moveCount: number;
}

/** The work of a step, for each push of the route. It keeps the cost of counting the moves small in comparison. */
const STEP_WORK_PER_PUSH = 10_000;
const MIN_EDIT_WORK = 20e6;
/** The probability of editing the macro moves in a step that follows one without a gain. */
const EDIT_PROBABILITY = 0.1;

export function createRoute(board: Board, pushes: number[], budget: Budget): Route {
  return { pushes, moveCount: reconstructRoute(board, pushes, budget).length };
}

/** Negative if `first` is the better route. */
export function compareRoutes(metric: Metric, first: Route, second: Route): number {
  const pushChange = first.pushes.length - second.pushes.length;
  return metric === "pushesOnly"
    ? pushChange
    : encodeCost(metric, pushChange, first.moveCount - second.moveCount);
}

/** Runs `search` in a child of `budget`, and releases its memory. Returns undefined if the child is exhausted. */
export function runInChildBudget<Result>(
  budget: Budget,
  maxWork: number,
  search: (childBudget: SearchBudget) => Result,
): Result | undefined {
  const childBudget = new SearchBudget({ maxWork }, budget);
  const result = tryWithinBudget(() => search(childBudget));
  childBudget.releaseMemory();
  return result;
}

/** Large neighborhood search: replaces `route` only by routes that are no worse in `metric`. */
export class Descent {
  /** The work since the last strict improvement. */
  stagnantWork = 0;

  constructor(
    private readonly board: Board,
    public route: Route,
    readonly metric: Metric,
    private readonly random: Random,
    private readonly budget: Budget,
  ) {}

  runStep(): void {
    const { board, route, metric, budget } = this;
    const startWork = budget.consumedWork;
    const shouldEdit = this.stagnantWork === 0 || this.random.sampleBoolean(EDIT_PROBABILITY);
    if (shouldEdit && metric === "pushesOnly") this.submitPushes(this.editMacroMoves());
    const workLimit = budget.consumedWork + STEP_WORK_PER_PUSH * route.pushes.length;
    let { pushes } = this.route;
    while (budget.consumedWork < workLimit && budget.consumeWork(60_000 + 30 * (pushes.length + board.size)))
      pushes = this.searchWindow(pushes) ?? pushes;
    this.submitPushes(pushes);
    const hasImproved = compareRoutes(metric, this.route, route) < 0;
    this.stagnantWork = hasImproved ? 0 : this.stagnantWork + budget.consumedWork - startWork;
  }

  private submitPushes(pushes: number[] | undefined): void {
    const route = pushes && createRoute(this.board, pushes, this.budget);
    if (route && compareRoutes(this.metric, route, this.route) <= 0) this.route = route;
  }

  private editMacroMoves(): number[] | undefined {
    return runInChildBudget(
      this.budget,
      Math.max(MIN_EDIT_WORK, STEP_WORK_PER_PUSH * this.route.pushes.length),
      (budget) => {
        const optimizer = new RouteOptimizer(
          new SearchDirection(this.board, PUSH, budget),
          this.route.pushes,
          budget,
        );
        tryWithinBudget(() => optimizer.reducePushes(this.random.sampleFraction()));
        return optimizer.pushes;
      },
    );
  }

  private searchWindow(pushes: number[]): number[] | undefined {
    const { board, metric, random } = this;
    const { window, parameters } = sampleNeighborhood(board, pushes, metric, random);
    return runInChildBudget(this.budget, Infinity, (budget) =>
      window.replacePushes(new WindowSearch(window, metric, parameters, random, budget).findPushes()),
    );
  }
}
