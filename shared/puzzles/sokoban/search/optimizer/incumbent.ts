import type { Budget } from "../../../../core/budget.ts";
import { type Objective, type Solved, type SolverOutcome, UNDECIDED } from "../../../../core/outcome.ts";
import { getLowerBounds } from "../../../../core/ranking.ts";
import type { Level, LevelSolution } from "../../types.ts";
import { createOutcome, createSearchResult, type SearchResult } from "../search-result.ts";
import type { Board } from "../state/board.ts";
import { compareRoutes, createRoute, type Route } from "./descent.ts";

/** The best route and the highest bounds that any search has submitted. */
export class Incumbent {
  result: SearchResult = createSearchResult(0);
  /** The verified form of `result`. */
  outcome: SolverOutcome<LevelSolution> = UNDECIDED;
  private route: Route | undefined;

  constructor(
    private readonly level: Level,
    private readonly board: Board,
    private readonly objective: Objective,
    private readonly budget: Budget,
    private readonly onImprove: (best: Solved<LevelSolution>) => void,
  ) {}

  /** The bound on the moves, as a fraction of the moves of the route. */
  get moveBoundRatio(): number {
    return getLowerBounds(this.outcome).moves / (this.route?.moveCount ?? Infinity);
  }

  /** Whether the route meets both bounds. */
  get isOptimal(): boolean {
    const { pushes, moves } = getLowerBounds(this.outcome);
    return pushes === this.route?.pushes.length && moves === this.route.moveCount;
  }

  submitResult({ pushes, pushBound, lowerBounds }: SearchResult): void {
    const { result, board, budget } = this;
    const route = pushes && pushes !== result.pushes ? createRoute(board, pushes, budget) : undefined;
    const isBetter =
      route !== undefined && (!this.route || compareRoutes(this.objective, route, this.route) < 0);
    if (isBetter) this.route = route;
    this.result = {
      pushes: this.route?.pushes,
      pushBound: Math.max(pushBound, result.pushBound),
      lowerBounds: {
        pushes: Math.max(lowerBounds.pushes, result.lowerBounds.pushes),
        moves: Math.max(lowerBounds.moves, result.lowerBounds.moves),
      },
    };
    this.outcome = createOutcome(this.level, board, this.result, budget);
    if (isBetter && this.outcome.status === "solved") this.onImprove(this.outcome);
  }
}
