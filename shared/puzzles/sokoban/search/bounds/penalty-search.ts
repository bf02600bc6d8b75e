import { countBits, getLowestBitIndex } from "../../../../algorithms/bits.ts";
import type { SearchBudget } from "../search-budget.ts";
import { NO_SQUARE, type Position } from "../state/board.ts";
import { OccupancyGrid } from "../state/occupancy-grid.ts";
import { BlockerFinder } from "./blocker-finder.ts";
import { BoxRemover } from "./box-remover.ts";
import { BoxSet, MAX_BOX_COUNT } from "./box-set.ts";
import { PatternPacker } from "./pattern-packer.ts";
import { PenaltyPatterns } from "./penalty-patterns.ts";
import { INFINITE_COST } from "./reduced-costs.ts";
import { getEnteredSquare, type Relaxation } from "./relaxation.ts";

/** The search solved the relaxation within the slack, or reached a limit. */
export const NOT_REFUTED = -1;
const NO_MOVE = -1;
/** Bounds the call stack. */
const MAX_DEPTH = 400;
/** The attempts to remove a box from a core get this much work each, and share a fraction of the core's. */
const MINIMIZATION = { baseWork: 2000, workFraction: 0.3 } as const;

/** For each box, masks of sides: those that the player can reach, and those whose move has been searched. */
type Frame = Readonly<{ reachableSides: Uint8Array; searchedSides: Uint8Array }>;

/**
 * Conflict-directed depth-first search with pattern learning, which proves that a relaxation costs more than a
 * given slack. A refutation has a core: a subset of the boxes that exceeds the slack even alone on the board.
 * Only the moves of the core are searched. The core grows by the cores of its children and by the boxes that
 * block its moves, until every move is refuted; it is then minimized and stored as a pattern.
 */
export class PenaltySearch {
  readonly patterns: PenaltyPatterns;
  /** The mask of the core of the last refutation. */
  private core = 0;
  private workLimit = 0;
  private depth = 0;
  private isMinimizing = false;
  /** During `findSolution`: for each depth of the current path, the boxes before and after each removal. */
  private trail: Uint16Array[][] | undefined;
  private readonly frames: Frame[] = [];
  private readonly boxes: BoxSet;
  private readonly grid: OccupancyGrid;
  private readonly packer = new PatternPacker();
  private readonly remover: BoxRemover;
  private readonly blockerFinder: BlockerFinder;

  constructor(
    private readonly relaxation: Relaxation,
    private readonly budget: SearchBudget,
  ) {
    const { board } = relaxation;
    budget.chargeMemory(20_000 + 40 * board.size);
    budget.chargeWork(100 * board.size);
    this.patterns = new PenaltyPatterns(board.size, budget);
    this.boxes = new BoxSet(board.size);
    this.grid = new OccupancyGrid(board);
    this.remover = new BoxRemover(relaxation, this.boxes, this.grid, budget);
    this.blockerFinder = new BlockerFinder(relaxation, this.boxes, budget);
  }

  /**
   * Returns a lower bound above `slack` on the cost of `position`, or `NOT_REFUTED`. After `maxWork` it stops
   * and keeps its patterns, so that a repeated call resumes. The default initial core is the box on `movedBox`.
   */
  refutePosition({ boxes, player }: Position, slack: number, maxWork: number, movedBox = NO_SQUARE): number {
    const mask = this.boxes.setBoxes(boxes, this.relaxation.isSink);
    this.budget.chargeWork(50 + 5 * boxes.length);
    this.workLimit = this.budget.consumedWork + maxWork;
    return this.refuteSubset(mask, player, slack, this.boxes.bits[movedBox], 0);
  }

  /** The boxes after each move and each removal of a solution within `slack`, if `maxWork` finds one. */
  findSolution(position: Position, slack: number, maxWork: number): Uint16Array[] | undefined {
    this.trail = [];
    this.refutePosition(position, slack, maxWork);
    const solution = this.trail.flat();
    this.trail = undefined;
    return solution.at(-1)?.length === 0 ? solution : undefined;
  }

  private refuteSubset(
    mask: number,
    player: number,
    slack: number,
    moved: number,
    parentCore: number,
  ): number {
    const { packer, budget, grid, boxes } = this;
    packer.clearPatterns(slack, parentCore);
    budget.chargeWork(this.patterns.findMatches(boxes, mask, player, packer) + packer.packPatterns());
    this.core = packer.mask;
    if (packer.penalty > slack) return packer.penalty;
    if (this.depth === MAX_DEPTH || budget.consumedWork > this.workLimit) return NOT_REFUTED;
    grid.loadPosition(boxes.listSquares(mask), player);
    budget.chargeWork(100 + grid.region.work + 15 * countBits(mask));
    const remaining = this.remover.removeBoxes(mask);
    if (this.trail && !this.isMinimizing) this.recordRemovals(this.trail);
    if (remaining === 0) return NOT_REFUTED;
    const candidates = moved & remaining || parentCore & remaining || remaining;
    const initialCore = packer.mask & remaining || candidates & -candidates;
    this.depth++;
    const penalty = this.growCore(remaining, initialCore, player, slack, moved);
    this.depth--;
    return penalty;
  }

  private recordRemovals(trail: Uint16Array[][]): void {
    const { masks, maskCount } = this.remover;
    trail.length = this.depth;
    trail.push(Array.from(masks.subarray(0, maskCount), (mask) => this.boxes.listSquares(mask).slice()));
    this.budget.chargeWork(300 * maskCount);
  }

  /** `grid` holds the boxes in `mask`. */
  private growCore(mask: number, initialCore: number, player: number, slack: number, moved: number): number {
    const { blockerFinder, boxes } = this;
    const startWork = this.budget.consumedWork;
    const frame = this.loadFrame(mask);
    let core = initialCore;
    let minPenalty = INFINITE_COST;
    for (;;) {
      const move = this.selectMove(frame, mask, core, slack);
      if (move === NO_MOVE) {
        const blockers = blockerFinder.findBlockers(mask, core, player, slack, frame.searchedSides);
        if (blockers === 0) break;
        core |= blockers;
        continue;
      }
      const index = move >> 2;
      const cost = this.relaxation.costs[4 * boxes.squares[index] + (move & 3)];
      frame.searchedSides[index] |= 1 << (move & 3);
      const penalty = this.refuteMove(mask, core, move, slack - cost);
      // Backjumping: a core without the moved box refutes this position too.
      if (penalty === NOT_REFUTED || (penalty > slack && !(this.core & (1 << index)))) return penalty;
      core |= this.core;
      minPenalty = Math.min(minPenalty, cost + penalty);
    }
    minPenalty = Math.min(minPenalty, blockerFinder.minExcessCost);
    this.patterns.addPattern(boxes.listSquares(core).sort(), blockerFinder.coreGrid.region, minPenalty);
    this.core = core;
    if (this.isMinimizing) return minPenalty;
    return this.minimizeCore(minPenalty, player, slack, moved, this.budget.consumedWork - startWork);
  }

  private loadFrame(mask: number): Frame {
    if (this.frames.length < this.depth) {
      this.budget.chargeMemory(500);
      const createSides = (): Uint8Array => new Uint8Array(MAX_BOX_COUNT);
      this.frames.push({ reachableSides: createSides(), searchedSides: createSides() });
    }
    const frame = this.frames[this.depth - 1];
    for (let rest = mask; rest !== 0; rest &= rest - 1) {
      const index = getLowestBitIndex(rest);
      frame.reachableSides[index] = this.grid.getReachableSides(this.boxes.squares[index]);
      frame.searchedSides[index] = 0;
    }
    return frame;
  }

  /** The cheapest legal move of `core` within `slack` that has not been searched, as `boxIndex * 4 + side`. */
  private selectMove(
    { reachableSides, searchedSides }: Frame,
    mask: number,
    core: number,
    slack: number,
  ): number {
    const { squares, bits } = this.boxes;
    const { costs, sign, board } = this.relaxation;
    let move = NO_MOVE;
    let minCost = slack + 1;
    for (let rest = core; rest !== 0; rest &= rest - 1) {
      const index = getLowestBitIndex(rest);
      for (let sides = reachableSides[index] & ~searchedSides[index]; sides !== 0; sides &= sides - 1) {
        const side = getLowestBitIndex(sides);
        const cost = costs[4 * squares[index] + side];
        if (cost >= minCost || bits[getEnteredSquare(sign, squares[index], board.offsets[side])] & mask)
          continue;
        minCost = cost;
        move = 4 * index + side;
      }
    }
    this.budget.chargeWork(20 + 10 * countBits(core));
    return move;
  }

  private refuteMove(mask: number, core: number, move: number, slack: number): number {
    const { squares, bits } = this.boxes;
    const { sign, isSink, board } = this.relaxation;
    const index = move >> 2;
    const bit = 1 << index;
    const offset = board.offsets[move & 3];
    const from = squares[index];
    const to = from + sign * offset;
    // A box outside `mask` may be on `to`.
    const coveredBit = bits[to];
    bits[from] = 0;
    bits[to] = bit;
    squares[index] = to;
    const penalty = this.refuteSubset(isSink[to] ? mask ^ bit : mask, to + offset, slack, bit, core);
    bits[from] = bit;
    bits[to] = coveredBit;
    squares[index] = from;
    return penalty;
  }

  /** Tries to refute `core` without each of its boxes but `moved`. Returns the penalty of the final core. */
  private minimizeCore(
    penalty: number,
    player: number,
    slack: number,
    moved: number,
    coreWork: number,
  ): number {
    const { workLimit, budget } = this;
    let { core } = this;
    let corePenalty = penalty;
    this.isMinimizing = true;
    for (let rest = core & ~moved; rest !== 0; rest &= (rest - 1) & core) {
      const maxWork = MINIMIZATION.baseWork + (MINIMIZATION.workFraction * coreWork) / countBits(core);
      this.workLimit = Math.min(workLimit, budget.consumedWork + maxWork);
      const subsetPenalty = this.refuteSubset(core & ~(rest & -rest), player, slack, moved, 0);
      if (subsetPenalty === NOT_REFUTED) continue;
      core = this.core;
      corePenalty = subsetPenalty;
    }
    this.isMinimizing = false;
    this.workLimit = workLimit;
    this.core = core;
    return corePenalty;
  }
}
