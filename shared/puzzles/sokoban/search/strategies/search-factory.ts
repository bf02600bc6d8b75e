import type { SharedTable } from "../bitboard/shared-table.ts";
import type { PushLimit } from "../bounds/push-limit.ts";
import { DeadlockDetector } from "../deadlocks/detector.ts";
import { ADVISOR, ALL_ADVISORS } from "../heuristics/advisors.ts";
import { FeatureEvaluator, type TieBreaker } from "../heuristics/features.ts";
import { Hotspots } from "../heuristics/hotspots.ts";
import { PackingPlanner, type PackingStage, type SinkPolicy } from "../heuristics/packing-planner.ts";
import { PackingProgress } from "../heuristics/packing-progress.ts";
import type { SearchBudget } from "../search-budget.ts";
import type { Board } from "../state/board.ts";
import { SearchDirection } from "../state/search-direction.ts";
import { type MoveSign, PULL, PUSH } from "../state/sides.ts";
import { FessSearch } from "./fess.ts";
import { FrontierIntersection } from "./frontier-intersection.ts";
import { RepetitionCounter } from "./repetition-counter.ts";

export type FessOptions = Readonly<{ sinkPolicy: SinkPolicy; tieBreaker: TieBreaker; advisors: number }>;

export const DISTANCE: FessOptions = { sinkPolicy: "basin", tieBreaker: "distance", advisors: ALL_ADVISORS };
export const MOBILITY: FessOptions = {
  ...DISTANCE,
  tieBreaker: "mobility",
  advisors: ALL_ADVISORS - ADVISOR.distance,
};

export const EXCLUSIVE: FessOptions = { ...MOBILITY, sinkPolicy: "exclusive" };

interface FessContext {
  readonly limit?: PushLimit;
  /** By default, the packing order comes from the `sinkPolicy` of the options. */
  readonly plan?: PackingStage[];
  readonly sharedTable?: SharedTable;
  /** Searches with different seeds try the unadvised moves in different orders. */
  readonly seed?: number;
}

/** What the FESS searches of one direction share. */
interface Analysis {
  readonly hotspots: Hotspots;
  readonly detector: DeadlockDetector;
  readonly plans: Partial<Record<SinkPolicy, PackingStage[]>>;
}

/** Creates the searches of one board, and computes what they share when it is first needed. */
export class SearchFactory {
  readonly forward: SearchDirection;
  readonly intersection: FrontierIntersection;
  private backward: SearchDirection | undefined;
  private readonly analyses = new Map<MoveSign, Analysis>();

  constructor(
    board: Board,
    private readonly budget: SearchBudget,
  ) {
    this.forward = new SearchDirection(board, PUSH, budget);
    this.intersection = new FrontierIntersection(this.forward);
  }

  getDirection(sign: number): SearchDirection {
    if (sign === PUSH) return this.forward;
    this.backward ??= new SearchDirection(this.forward.board, PULL, this.budget);
    return this.backward;
  }

  createFess(
    sign: MoveSign,
    options: FessOptions,
    budget: SearchBudget,
    { limit, plan, sharedTable, seed = 0 }: FessContext,
  ): FessSearch {
    const { sinkPolicy, tieBreaker, advisors } = options;
    const direction = this.getDirection(sign);
    const { hotspots, detector } = this.getAnalysis(sign);
    const packing = new PackingProgress(direction, plan ?? this.getPlan(sign, sinkPolicy, budget), budget);
    const evaluator = new FeatureEvaluator(direction, packing, hotspots, tieBreaker, budget, limit);
    return new FessSearch(
      direction,
      evaluator,
      advisors,
      detector,
      this.intersection,
      budget,
      new RepetitionCounter(seed, budget),
      sharedTable,
    );
  }

  private getAnalysis(sign: MoveSign): Analysis {
    const analysis = this.analyses.get(sign) ?? {
      hotspots: new Hotspots(this.getDirection(sign), this.budget),
      detector: new DeadlockDetector(this.getDirection(sign), this.budget),
      plans: {},
    };
    this.analyses.set(sign, analysis);
    return analysis;
  }

  private getPlan(sign: MoveSign, sinkPolicy: SinkPolicy, budget: SearchBudget): PackingStage[] {
    const { plans } = this.getAnalysis(sign);
    const planBudget = budget.createShare(1);
    plans[sinkPolicy] ??= new PackingPlanner(this.getDirection(-sign), sinkPolicy, planBudget).planStages();
    planBudget.releaseMemory();
    return plans[sinkPolicy];
  }
}
