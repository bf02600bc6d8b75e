import { PRUNED, type PushLimit } from "../bounds/push-limit.ts";
import { PiCorralPruner } from "../deadlocks/pi-corrals.ts";
import type { SearchBudget } from "../search-budget.ts";
import { MacroMoveGenerator } from "../state/macro-moves.ts";
import type { SearchDirection } from "../state/search-direction.ts";
import { ADVISOR } from "./advisors.ts";
import type { Hotspots } from "./hotspots.ts";
import type { PackingProgress } from "./packing-progress.ts";

/** Exclusive upper bounds of `rank` and `tieBreak`. */
export const RANK_RANGE = 2 ** 28;
export const TIE_BREAK_RANGE = 2 ** 18;

/** A macro move, and the features of the resulting position. Lower values are better. */
export class ScoredMove {
  from = 0;
  /** The push state after the move. */
  pushState = 0;
  pushCount = 0;
  /** Under a push limit: that of the path which ends with the move. */
  outerPenalty = 0;
  regionCount = 0;
  /** The cell. Most significant first: out-of-plan boxes, remaining steps, regions, blocked links. */
  rank = 0;
  /** Orders moves of equal rank: by hotspot score, then by the `TieBreaker`. */
  tieBreak = 0;
  /** The mask of the advisors for which the move is a candidate. */
  advisors = 0;

  get score(): number {
    return this.rank * TIE_BREAK_RANGE + this.tieBreak;
  }
}

/** The preference when all features are equal: more free sides of boxes, or less distance to targets. */
export type TieBreaker = "mobility" | "distance";

/** Beyond this many moves of one box, only those that advance the packing order are listed. */
const MAX_MOVES_PER_BOX = 200;
/** After this much work on one position, the advisor pass stops as soon as it has a packing move. */
const EARLY_EXIT_WORK = 300_000;

/** Lists the macro moves of a position, and computes the features of each incrementally, in constant time. */
export class FeatureEvaluator {
  /** An object pool: the first `count` are the moves of the last position. */
  readonly moves: ScoredMove[] = [];
  count = 0;
  private readonly generator: MacroMoveGenerator;
  private readonly pruner: PiCorralPruner;
  /** The features of the position before the move. */
  private readonly parent = {
    packedCount: 0,
    outOfPlanCount: 0,
    regionCount: 0,
    hotspotScore: 0,
    blockedSideCount: 0,
    distance: 0,
  };
  private hasPackingMove = false;

  constructor(
    private readonly direction: SearchDirection,
    private readonly packing: PackingProgress,
    private readonly hotspots: Hotspots,
    private readonly tieBreaker: TieBreaker,
    private readonly budget: SearchBudget,
    /** If present, only the moves that it allows from its selected position are listed. */
    readonly limit?: PushLimit,
  ) {
    budget.chargeMemory(60 * direction.board.size);
    this.generator = new MacroMoveGenerator(direction);
    this.pruner = new PiCorralPruner(this.generator.grid, direction);
  }

  /** A node's first pass is for the advisors, and its second for all moves. False after an early exit. */
  listMoves(boxes: Uint16Array, player: number, regionCount: number, isAdvisorPass: boolean): boolean {
    const { generator, pruner, budget } = this;
    const workLimit = budget.consumedWork + EARLY_EXIT_WORK;
    generator.loadPosition(boxes, player);
    const loadWork = generator.grid.region.work + 2 * generator.obstacles.work;
    budget.chargeWork(loadWork + pruner.selectPushes(boxes) + this.evaluateParent(boxes, regionCount));
    this.count = 0;
    this.hasPackingMove = false;
    for (let index = 0; index < boxes.length; index++) {
      const box = boxes[index];
      if (pruner.sides[box] === 0) continue;
      budget.chargeWork(generator.generateMoves(box, undefined, pruner.sides[box]));
      if (generator.count > 0) budget.chargeWork(this.evaluateMoves(box));
      if (isAdvisorPass && this.hasPackingMove && budget.consumedWork > workLimit) return false;
    }
    return true;
  }

  /** Sets `parent`, and returns the work. */
  private evaluateParent(boxes: Uint16Array, regionCount: number): number {
    const { parent, packing, hotspots } = this;
    const { scores } = hotspots;
    let work = 300 + 20 * boxes.length + packing.setBoxes(boxes);
    scores.fill(0);
    for (let index = 0; index < boxes.length; index++) work += hotspots.updateScores(boxes[index], 1);
    parent.packedCount = packing.packedCount;
    parent.outOfPlanCount = packing.outOfPlanCount;
    parent.regionCount = regionCount;
    parent.hotspotScore = parent.blockedSideCount = parent.distance = 0;
    for (let index = 0; index < boxes.length; index++) {
      const box = boxes[index];
      parent.hotspotScore += scores[box];
      parent.blockedSideCount += this.countBlockedSides(box, 0);
      parent.distance += this.direction.minDistances[box];
    }
    return work;
  }

  /** Appends the generated moves of the box on `from` to `moves`, and returns the work. */
  private evaluateMoves(from: number): number {
    const { parent, packing, hotspots, generator, limit } = this;
    const { grid, obstacles, regionCounts, linkCounts } = generator;
    const { minDistances } = this.direction;
    let work = 100 + 10 * generator.count + 2 * hotspots.updateScores(from, -1);
    const parentLinkCount = obstacles.blockedLinkCount + linkCounts[0];
    const otherBlockedCount = parent.blockedSideCount - this.countBlockedSides(from, 1);
    packing.selectBox(from);
    for (let index = 1; index < generator.count; index++) {
      const outerPenalty = limit ? limit.evaluateMove(generator, index) : 0;
      if (outerPenalty === PRUNED) continue;
      const pushState = generator.pushStates[index];
      const to = pushState >> 2;
      packing.evaluateMove(to);
      const isPacking = packing.packedCount > parent.packedCount;
      if (index > MAX_MOVES_PER_BOX && !isPacking) continue;
      const pushCount = generator.pushCounts[index];
      const regionCount = parent.regionCount - regionCounts[0] + regionCounts[index];
      const linkCount = obstacles.blockedLinkCount + linkCounts[index];
      const hotspotScore = parent.hotspotScore - hotspots.scores[from] + hotspots.scores[to];
      const distanceGain = minDistances[from] - minDistances[to];

      let advisors = isPacking ? ADVISOR.packing : 0;
      if (regionCount < parent.regionCount) advisors |= ADVISOR.connectivity;
      if (linkCount < parentLinkCount) advisors |= ADVISOR.roomConnectivity;
      if (hotspotScore < parent.hotspotScore) advisors |= ADVISOR.hotspot;
      if (packing.outOfPlanCount < parent.outOfPlanCount) advisors |= ADVISOR.outOfPlan;
      if (regionCount <= parent.regionCount) {
        if (distanceGain > 0 && linkCount <= parentLinkCount) advisors |= ADVISOR.distance;
        this.hasPackingMove ||= isPacking;
      }

      let tieBreak = Math.min(4095, parent.distance - distanceGain);
      if (this.tieBreaker === "mobility") {
        grid.free[from] = 1;
        const blockedCount = otherBlockedCount + this.countBlockedSides(to, 1);
        tieBreak = Math.min(255, blockedCount) * 16 + Math.min(15, pushCount - distanceGain);
        grid.free[from] = 0;
      }
      const move = this.acquireMove();
      move.from = from;
      move.pushState = pushState;
      move.pushCount = pushCount;
      move.outerPenalty = outerPenalty;
      move.regionCount = regionCount;
      move.rank =
        (Math.min(31, packing.outOfPlanCount) << 23) |
        ((2047 - Math.min(2047, packing.packedCount)) << 12) |
        (Math.min(63, regionCount) << 6) |
        Math.min(63, linkCount);
      move.tieBreak = (Math.min(63, hotspotScore) << 12) | tieBreak;
      move.advisors = advisors;
      work += 35;
    }
    hotspots.updateScores(from, 1);
    return work;
  }

  /** A box on `square` also blocks one side of each adjacent box, which adds `adjacentBoxWeight` each. */
  private countBlockedSides(square: number, adjacentBoxWeight: number): number {
    const { free, board } = this.generator.grid;
    let count = 0;
    for (let side = 0; side < 4; side++) {
      const neighbor = square + board.offsets[side];
      count += (1 - free[neighbor]) * (1 + adjacentBoxWeight * board.floor[neighbor]);
    }
    return count;
  }

  private acquireMove(): ScoredMove {
    if (this.count === this.moves.length) {
      this.budget.chargeMemory(100);
      this.moves.push(new ScoredMove());
    }
    return this.moves[this.count++];
  }
}
