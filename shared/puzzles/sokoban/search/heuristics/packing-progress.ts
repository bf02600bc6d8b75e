import { TargetReachability } from "../deadlocks/target-reachability.ts";
import type { SearchBudget } from "../search-budget.ts";
import { NO_SQUARE } from "../state/board.ts";
import type { SearchDirection } from "../state/search-direction.ts";
import type { PackingStage } from "./packing-planner.ts";

/**
 * A box's contribution to the score of a stage. A score starts at minus the weight of the required squares,
 * so it is positive only if they are all occupied, and then equals the number of boxes on added squares.
 */
const REQUIRED_WEIGHT = 1 << 10;
const ADDED_WEIGHT = 1;

/** Scores positions against a packing order. Call `setBoxes`, then `selectBox`, then `evaluateMove`. */
export class PackingProgress {
  /** The number of completed steps of the packing order. */
  packedCount = 0;
  /** Boxes on squares that no remaining stage uses, and from which the last goals are unreachable. */
  outOfPlanCount = 0;
  /** These two are indexed by `square * stages.length + stage`. */
  private readonly weights: Uint16Array;
  private readonly isOutOfPlan: Uint8Array;
  private readonly isPlanned: Uint8Array;
  /** Prefix sums of the stages' steps. */
  private readonly stepOffsets: Int32Array;
  private readonly scores: Int32Array;
  private readonly outOfPlanCounts: Int32Array;
  private stage = 0;
  private selectedBox = NO_SQUARE;
  /** `packedCount` and `stage` without the selected box. */
  private basePackedCount = 0;
  private baseStage = 0;

  constructor(
    direction: SearchDirection,
    private readonly stages: PackingStage[],
    budget: SearchBudget,
  ) {
    const { size } = direction.board;
    const stageCount = stages.length;
    this.weights = budget.allocateArray(Uint16Array, size * stageCount);
    this.isOutOfPlan = budget.allocateArray(Uint8Array, size * stageCount);
    this.isPlanned = new Uint8Array(size);
    this.stepOffsets = new Int32Array(stageCount + 1);
    this.scores = new Int32Array(stageCount);
    this.outOfPlanCounts = new Int32Array(stageCount);
    const lastStages = new Int32Array(size).fill(-2);
    stages.forEach(({ required, added }, stage) => {
      this.stepOffsets[stage + 1] = this.stepOffsets[stage] + added.length;
      for (const square of required) this.weights[square * stageCount + stage] = REQUIRED_WEIGHT;
      for (const square of added) this.weights[square * stageCount + stage] = ADDED_WEIGHT;
      for (const square of added) this.isPlanned[square] = 1;
      for (const square of [...required, ...added]) lastStages[square] = stage;
    });
    const finalStage = stages.findLast((stage) => stage.hasNewBoxes) ?? stages[0];
    const basin = new TargetReachability(direction, budget);
    basin.computeMasks(finalStage.required, finalStage.added);
    for (let square = 0; square < size; square++) {
      if (basin.masks[square]) continue;
      this.isOutOfPlan.fill(1, square * stageCount + lastStages[square] + 2, (square + 1) * stageCount);
    }
  }

  /** Returns the work. */
  setBoxes(boxes: Uint16Array): number {
    const { scores, outOfPlanCounts, weights, isOutOfPlan, stages } = this;
    const stageCount = stages.length;
    for (let stage = 0; stage < stageCount; stage++) {
      scores[stage] = -stages[stage].required.length * REQUIRED_WEIGHT;
      outOfPlanCounts[stage] = 0;
      for (let index = 0; index < boxes.length; index++) {
        scores[stage] += weights[boxes[index] * stageCount + stage];
        outOfPlanCounts[stage] += isOutOfPlan[boxes[index] * stageCount + stage];
      }
    }
    this.selectBox(NO_SQUARE);
    this.evaluateMove(NO_SQUARE);
    return 50 + 3 * boxes.length * stageCount;
  }

  selectBox(box: number): void {
    this.selectedBox = box;
    this.findStage(NO_SQUARE);
    this.basePackedCount = this.packedCount;
    this.baseStage = this.stage;
  }

  /** Sets `packedCount` and `outOfPlanCount` for the position with the selected box on `to`. */
  evaluateMove(to: number): void {
    if (this.isPlanned[to]) this.findStage(to);
    else {
      this.packedCount = this.basePackedCount;
      this.stage = this.baseStage;
    }
    const { stage, isOutOfPlan, selectedBox, stages } = this;
    const delta = isOutOfPlan[to * stages.length + stage] - isOutOfPlan[selectedBox * stages.length + stage];
    this.outOfPlanCount = this.outOfPlanCounts[stage] + delta;
  }

  /** Selects the last stage with a positive score, even if the position skipped earlier stages. */
  private findStage(to: number): void {
    const { scores, weights, selectedBox, stepOffsets } = this;
    const stageCount = this.stages.length;
    for (let stage = stageCount - 1; stage >= 0; stage--) {
      const score =
        scores[stage] - weights[selectedBox * stageCount + stage] + weights[to * stageCount + stage];
      if (score <= 0) continue;
      this.packedCount = stepOffsets[stage] + score;
      this.stage = this.packedCount === stepOffsets[stage + 1] && stage + 1 < stageCount ? stage + 1 : stage;
      return;
    }
    this.packedCount = this.stage = 0;
  }
}
