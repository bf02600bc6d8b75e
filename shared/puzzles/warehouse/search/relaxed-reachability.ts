/**
 * Delete relaxation: a topple adds its span and removes nothing, so a crate can topple in every direction and stays
 * walkable. Every real move is possible in the relaxation, and no later. So the cells and topples that it does not
 * reach can be removed, which merges many boards, and its distance to the exit is an admissible heuristic.
 */
import { clearWords, copyWords, hasBit, setBit } from "../../../algorithms/bit-set.ts";
import { getLowestBitIndex } from "../../../algorithms/bits.ts";
import type { Budget } from "../../../core/budget.ts";
import { type Board, type BoardLayout, createBoard, MAX_BOARD_BITS } from "./board-layout.ts";
import { createCellSet, MAX_CELL_COUNT } from "./grid-geometry.ts";

export const UNREACHABLE = 0xffff;

const WORK_PER_CALL = 100;
const WORK_PER_WORD_EXPANDED = 8;
const WORK_PER_TOPPLE = 40;

const END_OF_LIST = 0;
/** Events are at most this many steps ahead, so `step & MAX_DELAY` is a slot in a timing wheel. */
const MAX_DELAY = 15;

export class RelaxedReachability {
  /** The topples that the latest call reached, in order of application. */
  readonly topples = new Uint16Array(MAX_BOARD_BITS);
  toppleCount = 0;
  private step = 0;
  private lastEventStep = 0;
  /** The cells entered and the topples applied. */
  private readonly reached = createBoard();
  private readonly walkable = createCellSet();
  private readonly frontier = createCellSet();
  private readonly frontierTopples = new Uint16Array(MAX_BOARD_BITS);
  /** Indexed by topple: the step at which it was applied. */
  private readonly appliedSteps = new Uint16Array(MAX_BOARD_BITS);
  // A pending topple is in one linked list: that of the cell that blocks it, or of the slot in which it is due.
  private readonly blockedHeads = new Uint16Array(MAX_CELL_COUNT);
  private readonly dueHeads = new Uint16Array(MAX_DELAY + 1);
  private readonly nextInList = new Uint16Array(MAX_BOARD_BITS);
  /** For each slot, the span cells that become walkable then: none sooner than a walk along the span takes. */
  private readonly dueCells = new Int32Array(((MAX_DELAY + 1) * MAX_CELL_COUNT) / 32);

  constructor(private readonly layout: BoardLayout) {}

  /** Removes what `agent` cannot reach from `board`. Returns the relaxed distance to the exit, or `UNREACHABLE`. */
  pruneUnreachable(board: Board, agent: number, budget: Budget): number {
    const { layout, reached, walkable, frontier, frontierTopples, dueHeads, dueCells, nextInList } = this;
    const { grid, warehouse } = layout;
    const { wordCount } = grid;
    clearWords(reached, layout.wordCount);
    clearWords(frontier, wordCount);
    copyWords(walkable, board, wordCount);
    this.blockedHeads.fill(END_OF_LIST, 0, grid.cellCount);
    setBit(reached, agent);
    setBit(frontier, agent);
    this.toppleCount = this.step = this.lastEventStep = 0;
    let exitDistance = UNREACHABLE;
    let scheduledCount = 0;
    do {
      if (hasBit(frontier, warehouse.exit)) exitDistance = this.step;
      const count = layout.listTopples(board, frontier, frontierTopples);
      scheduledCount += count;
      for (let index = 0; index < count; index++) this.scheduleTopple(board, frontierTopples[index]);
      const slot = this.step & MAX_DELAY;
      for (let topple = dueHeads[slot]; topple !== END_OF_LIST; topple = nextInList[topple]) {
        this.applyTopple(board, topple);
      }
      dueHeads[slot] = END_OF_LIST;
      for (let word = 0, index = slot * (MAX_CELL_COUNT >> 5); word < wordCount; word++, index++) {
        walkable[word] |= dueCells[index];
        dueCells[index] = 0;
      }
      this.step++;
    } while (grid.expandFrontier(reached, walkable, frontier) || this.step <= this.lastEventStep);

    for (let word = 0; word < layout.wordCount; word++) board[word] &= reached[word];
    const expansionWork = WORK_PER_WORD_EXPANDED * wordCount * this.step;
    budget.consumeWork(WORK_PER_CALL + expansionWork + WORK_PER_TOPPLE * scheduledCount);
    return exitDistance;
  }

  /** Finds the earliest step for `topple`: the agent must first topple each crate in its span, and walk back. */
  private scheduleTopple(board: Board, topple: number): void {
    const { layout, reached, appliedSteps, blockedHeads, dueHeads, nextInList } = this;
    const stride = layout.getStride(topple);
    const end = layout.getSpanEnd(topple);
    let dueStep = this.step;
    for (let distance = 1, cell = layout.getLanding(topple); cell !== end; distance++, cell += stride) {
      if (!hasBit(board, cell)) continue;
      let clearedStep = UNREACHABLE;
      for (let mask = layout.getClearingDirections(reached, cell, topple); mask !== 0; mask &= mask - 1) {
        clearedStep = Math.min(clearedStep, appliedSteps[layout.getTopple(cell, getLowestBitIndex(mask))]);
      }
      if (clearedStep === UNREACHABLE) {
        nextInList[topple] = blockedHeads[cell];
        blockedHeads[cell] = topple;
        return;
      }
      // Toppling the blocker takes one step, and leaves the agent `distance + 1` steps from the origin.
      dueStep = Math.max(dueStep, clearedStep + distance + 2);
    }
    nextInList[topple] = dueHeads[dueStep & MAX_DELAY];
    dueHeads[dueStep & MAX_DELAY] = topple;
    this.lastEventStep = Math.max(this.lastEventStep, dueStep);
  }

  /** Also reschedules the topples that this crate blocked. None of them becomes due in the current step. */
  private applyTopple(board: Board, topple: number): void {
    const { layout, blockedHeads, dueCells } = this;
    const origin = layout.getOrigin(topple);
    const stride = layout.getStride(topple);
    const end = layout.getSpanEnd(topple);
    let { step } = this;
    this.topples[this.toppleCount++] = topple;
    this.appliedSteps[topple] = step;
    setBit(this.reached, topple);
    for (let cell = origin + stride; cell !== end; step++, cell += stride) {
      setBit(dueCells, MAX_CELL_COUNT * (step & MAX_DELAY) + cell);
    }
    this.lastEventStep = Math.max(this.lastEventStep, step - 1);
    let blocked = blockedHeads[origin];
    blockedHeads[origin] = END_OF_LIST;
    while (blocked !== END_OF_LIST) {
      const next = this.nextInList[blocked];
      this.scheduleTopple(board, blocked);
      blocked = next;
    }
  }
}
