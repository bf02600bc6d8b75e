/**
 * Dead-move pruning: finds topples that no solution uses. Assume that a solution uses one; then its crate topples in
 * no other direction, and no other crate covers its span. The topple is dead if, in the delete relaxation without
 * those mutually exclusive topples, it cannot be applied, or the exit is unreachable, or the agent cannot return to
 * it after clearing a crate from its span. Each assumption is one bit of a mask, so 32 are tested in parallel.
 */
import { clearBit, clearWords, hasBit } from "../../../algorithms/bit-set.ts";
import { getLowestBitIndex } from "../../../algorithms/bits.ts";
import type { Budget } from "../../../core/budget.ts";
import { type Board, type BoardLayout, MAX_BOARD_BITS } from "./board-layout.ts";
import { ConnectedComponents, NO_COMPONENT } from "./connected-components.ts";
import { MAX_CELL_COUNT } from "./grid-geometry.ts";
import type { RelaxedReachability } from "./relaxed-reachability.ts";

const BATCH_SIZE = 32;
const WORK_PER_CELL = 15;
const WORK_PER_TOPPLE = 70;
const WORK_PER_TOPPLE_PROPAGATED = 20;

export class DeadMovePruner {
  private readonly components = new ConnectedComponents();
  private readonly queue = new Uint8Array(MAX_CELL_COUNT);
  private readonly visited = new Uint8Array(MAX_CELL_COUNT);
  // Assumption masks by cell: the assumed topple starts there; covers it; can be preceded by a walk over it.
  private readonly originMasks = new Int32Array(MAX_CELL_COUNT);
  private readonly spanMasks = new Int32Array(MAX_CELL_COUNT);
  private readonly walkableMasks = new Int32Array(MAX_CELL_COUNT);
  // By component: the agent reaches it.
  private readonly reachedMasks = new Int32Array(MAX_CELL_COUNT);
  // By topple: it is allowed; is allowed before the assumed topple; has been applied.
  private readonly allowedMasks = new Int32Array(MAX_BOARD_BITS);
  private readonly allowedBeforeMasks = new Int32Array(MAX_BOARD_BITS);
  private readonly appliedMasks = new Int32Array(MAX_BOARD_BITS);

  constructor(
    private readonly layout: BoardLayout,
    private readonly relaxation: RelaxedReachability,
  ) {}

  /** Returns whether it removed any topple. `board` must be the one that `relaxation` pruned last. */
  removeDeadTopples(board: Board, agent: number, budget: Budget): boolean {
    const { components, reachedMasks, appliedMasks } = this;
    const { grid, warehouse } = this.layout;
    const { topples, toppleCount } = this.relaxation;
    const componentCount = components.assignLabels(grid, board);
    let hasRemoved = false;
    for (let batchStart = 0; batchStart < toppleCount; batchStart += BATCH_SIZE) {
      const batchEnd = Math.min(batchStart + BATCH_SIZE, toppleCount);
      budget.consumeWork(WORK_PER_CELL * grid.cellCount + WORK_PER_TOPPLE * toppleCount);
      this.initializeMasks(batchStart, batchEnd);
      clearWords(reachedMasks, componentCount + 1);
      reachedMasks[components.labels[agent]] = ~0;
      do budget.consumeWork(WORK_PER_TOPPLE_PROPAGATED * toppleCount);
      while (this.propagateMasks(board));
      const exitMask = reachedMasks[components.labels[warehouse.exit]];
      for (let index = batchStart; index < batchEnd; index++) {
        const topple = topples[index];
        const assumptionMask = (1 << index) & appliedMasks[topple] & exitMask;
        if (assumptionMask !== 0 && this.canClearSpan(board, topple, assumptionMask)) continue;
        clearBit(board, topple);
        hasRemoved = true;
      }
    }
    return hasRemoved;
  }

  /** Assumes each of the relaxation's topples with an index in [`batchStart`, `batchEnd`). */
  private initializeMasks(batchStart: number, batchEnd: number): void {
    const { layout, originMasks, spanMasks, walkableMasks, allowedMasks, allowedBeforeMasks } = this;
    const { topples, toppleCount } = this.relaxation;
    const { labels } = this.components;
    for (let cell = layout.grid.cellCount - 1; cell >= 0; cell--) {
      originMasks[cell] = spanMasks[cell] = 0;
      walkableMasks[cell] = labels[cell] === NO_COMPONENT ? 0 : ~0;
    }
    for (let index = batchStart; index < batchEnd; index++) {
      const topple = topples[index];
      const stride = layout.getStride(topple);
      const end = layout.getSpanEnd(topple);
      originMasks[layout.getOrigin(topple)] |= 1 << index;
      for (let cell = layout.getLanding(topple); cell !== end; cell += stride) spanMasks[cell] |= 1 << index;
    }
    const batchMask = ~0 >>> (BATCH_SIZE - (batchEnd - batchStart));
    for (let index = 0; index < toppleCount; index++) {
      const topple = topples[index];
      const stride = layout.getStride(topple);
      const end = layout.getSpanEnd(topple);
      let mutexMask = originMasks[layout.getOrigin(topple)];
      let blockerMask = 0;
      for (let cell = layout.getLanding(topple); cell !== end; cell += stride) {
        mutexMask |= spanMasks[cell];
        blockerMask |= originMasks[cell];
      }
      const ownMask = index >= batchStart && index < batchEnd ? 1 << index : 0;
      allowedMasks[topple] = (batchMask & ~mutexMask) | ownMask;
      allowedBeforeMasks[topple] = ~mutexMask & ~blockerMask;
      this.appliedMasks[topple] = 0;
    }
  }

  /** One fixed-point iteration: applies each topple wherever it is possible. Returns whether a mask changed. */
  private propagateMasks(board: Board): boolean {
    const { layout, reachedMasks, walkableMasks, allowedMasks, allowedBeforeMasks, appliedMasks } = this;
    const { neighbors } = layout.grid;
    const { labels } = this.components;
    const { topples, toppleCount } = this.relaxation;
    let hasChanged = false;
    for (let index = 0; index < toppleCount; index++) {
      const topple = topples[index];
      const origin = layout.getOrigin(topple);
      let mask = reachedMasks[labels[origin]] & allowedMasks[topple] & ~appliedMasks[topple];
      if (mask !== 0) mask &= this.getClearedMask(board, topple);
      if (mask === 0) continue;
      hasChanged = true;
      appliedMasks[topple] |= mask;
      const stride = layout.getStride(topple);
      const end = layout.getSpanEnd(topple);
      for (let cell = layout.getLanding(topple); cell !== end; cell += stride) {
        walkableMasks[cell] |= mask & allowedBeforeMasks[topple];
        for (let side = 0; side < 4; side++) reachedMasks[labels[neighbors[4 * cell + side]]] |= mask;
      }
    }
    return hasChanged;
  }

  /** The assumptions under which every crate in the span of `topple` has toppled out of it. */
  private getClearedMask(board: Board, topple: number): number {
    const { layout, appliedMasks } = this;
    const { labels } = this.components;
    const stride = layout.getStride(topple);
    const end = layout.getSpanEnd(topple);
    let clearedMask = ~0;
    for (let cell = layout.getLanding(topple); cell !== end; cell += stride) {
      if (labels[cell] === NO_COMPONENT) continue;
      let toppledMask = 0;
      for (let bits = layout.getClearingDirections(board, cell, topple); bits !== 0; bits &= bits - 1) {
        toppledMask |= appliedMasks[layout.getTopple(cell, getLowestBitIndex(bits))];
      }
      clearedMask &= toppledMask;
    }
    return clearedMask;
  }

  private canClearSpan(board: Board, topple: number, assumptionMask: number): boolean {
    const { layout } = this;
    const stride = layout.getStride(topple);
    for (let cell = layout.getLanding(topple); cell !== layout.getSpanEnd(topple); cell += stride) {
      if (this.components.labels[cell] === NO_COMPONENT) continue;
      if (!this.canReturn(board, cell, layout.getOrigin(topple), assumptionMask)) return false;
    }
    return true;
  }

  /** Whether some topple of `blocker` lands the agent on a cell with a walk to `origin` that avoids `blocker`. */
  private canReturn(board: Board, blocker: number, origin: number, assumptionMask: number): boolean {
    const { layout, queue, visited, walkableMasks } = this;
    const { neighbors } = layout.grid;
    let isFound = false;
    let tail = 1;
    queue[0] = origin;
    visited[origin] = 1;
    for (let head = 0; head < tail && !isFound; head++) {
      for (let direction = 0, current = queue[head]; direction < 4; direction++) {
        const cell = neighbors[4 * current + direction];
        if (cell === blocker) {
          const topple = layout.getTopple(blocker, direction ^ 1);
          const mask = this.appliedMasks[topple] & this.allowedBeforeMasks[topple] & assumptionMask;
          isFound = mask !== 0 && hasBit(board, topple);
        } else if ((walkableMasks[cell] & assumptionMask) !== 0 && visited[cell] === 0) {
          visited[cell] = 1;
          queue[tail++] = cell;
        }
      }
    }
    while (tail > 0) visited[queue[--tail]] = 0;
    return isFound;
  }
}
