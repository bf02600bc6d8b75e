import { AssignmentHeuristic } from "../heuristics/assignment.ts";
import type { SearchBudget } from "../search-budget.ts";
import type { Position } from "../state/board.ts";
import type { MacroMoveGenerator } from "../state/macro-moves.ts";
import type { SearchDirection } from "../state/search-direction.ts";
import type { PenaltyBound } from "./penalty-bound.ts";
import { NOT_REFUTED } from "./penalty-search.ts";
import type { PushBound } from "./push-bound.ts";

export const PRUNED = -1;
/** The work that may be spent on refuting one position. */
const MAX_REFUTATION_WORK = 1e5;

/** The cost of a path from the start. */
export interface PathCost {
  readonly pushCount: number;
  /** The penalty of its pushes that end outside the goal zone. None of them is part of a box's suffix. */
  readonly outerPenalty: number;
}

/** Prunes the moves and positions of a forward search that are on no route of at most `maxPushCount` pushes. */
export class PushLimit {
  private readonly assignment: AssignmentHeuristic;
  private readonly prefix: PenaltyBound;
  /** The maximum penalty within the limit, minus the minimum penalty of the suffixes. */
  private readonly maxOuterPenalty: number;
  /** Of the selected position: the penalty that a route may still incur, and the path's outer penalty. */
  private slack = 0;
  private outerPenalty = 0;

  constructor(
    readonly maxPushCount: number,
    private readonly bound: PushBound,
    forward: SearchDirection,
    private readonly budget: SearchBudget,
  ) {
    this.assignment = new AssignmentHeuristic(forward, budget);
    this.prefix = bound.prefix;
    this.maxOuterPenalty = maxPushCount - bound.costs.baseCost - bound.suffix.penalty;
  }

  /** Whether the bound has changed its goal zone, and released the patterns that this limit uses. */
  get isStale(): boolean {
    return this.prefix !== this.bound.prefix;
  }

  /** Selects the position whose moves `evaluateMove` will test. */
  selectPosition(position: Position, { pushCount, outerPenalty }: PathCost): void {
    this.slack = this.getSlack(position, pushCount);
    this.outerPenalty = outerPenalty;
  }

  /** Returns the outer penalty of the path after `move`, or `PRUNED`. */
  evaluateMove(generator: MacroMoveGenerator, move: number): number {
    const { pushCounts, pushStates } = generator;
    const { potentials } = this.bound.costs;
    const penalty = pushCounts[move] + potentials[pushStates[move]] - potentials[pushStates[0]];
    if (penalty > this.slack) return PRUNED;
    if (penalty === 0) return this.outerPenalty;
    const { costs } = this.prefix.relaxation;
    const outerPenalty = generator
      .listPushes(move)
      .reduce((sum, push) => sum + costs[push], this.outerPenalty);
    this.budget.consumeWork(30 + 8 * pushCounts[move]);
    return outerPenalty > this.maxOuterPenalty ? PRUNED : outerPenalty;
  }

  /** `movedBox` is the square of the box that the path moved last. */
  allowsPosition(position: Position, movedBox: number, { pushCount, outerPenalty }: PathCost): boolean {
    if (pushCount + this.assignment.computeCost(position.boxes) > this.maxPushCount) return false;
    const slack = Math.min(this.getSlack(position, pushCount), this.maxOuterPenalty - outerPenalty);
    return this.prefix.search.refutePosition(position, slack, MAX_REFUTATION_WORK, movedBox) === NOT_REFUTED;
  }

  private getSlack({ boxes, player }: Position, pushCount: number): number {
    const { costs } = this.bound;
    return this.maxPushCount - costs.baseCost - costs.getPathPenalty(boxes, player, pushCount);
  }
}
