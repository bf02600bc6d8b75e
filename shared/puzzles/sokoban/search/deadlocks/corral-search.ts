import { getLowestBitIndex } from "../../../../algorithms/bits.ts";
import type { SearchBudget } from "../search-budget.ts";
import { moveBox, NO_SQUARE } from "../state/board.ts";
import { OccupancyGrid } from "../state/occupancy-grid.ts";
import { PriorityQueue } from "../state/priority-queue.ts";
import type { SearchDirection } from "../state/search-direction.ts";
import { hashBoxes, NO_NODE, TranspositionTable } from "../state/transposition-table.ts";
import { FreezeDetector } from "./freeze.ts";
import type { DeadlockPatterns } from "./patterns.ts";
import { PiCorralPruner } from "./pi-corrals.ts";

/** Most deadlocks are proved within a few nodes, and a longer search costs more than it prunes. */
const MAX_NODES = 16;
/** A queue item is `node * NODE_STRIDE + pushState`. */
const NODE_STRIDE = 0x10000;

/**
 * A bounded search of a relaxation: only the boxes of one corral are on the board, and a box that can be
 * pushed out of the corral is removed. Removing boxes never makes a position harder, so if these cannot all
 * be removed or reach goals, every position that contains them is deadlocked.
 */
export class CorralDeadlockSearch {
  /** 1 for each square of the corral. The caller sets it. */
  readonly isInCorral: Uint8Array;
  private readonly grid: OccupancyGrid;
  private readonly freeze: FreezeDetector;
  private readonly pruner: PiCorralPruner;
  private readonly table: TranspositionTable;
  private readonly open: PriorityQueue;

  constructor(
    private readonly direction: SearchDirection,
    private readonly patterns: DeadlockPatterns,
    private readonly budget: SearchBudget,
  ) {
    this.isInCorral = new Uint8Array(direction.board.size);
    this.grid = new OccupancyGrid(direction.board);
    this.freeze = new FreezeDetector(this.grid, direction.liveSides);
    this.pruner = new PiCorralPruner(this.grid, direction, false);
    this.table = new TranspositionTable(direction.targets.length, budget);
    this.open = new PriorityQueue(budget);
  }

  /** Whether `boxes` are proved deadlocked. If so, adds a greedily minimized subset of them to `patterns`. */
  proveDeadlock(boxes: Uint16Array, player: number): boolean {
    if (!this.isDeadlocked(boxes, player, MAX_NODES)) return false;
    const maxNodes = 10 + 3 * this.table.count;
    let pattern = boxes;
    for (let index = boxes.length - 1; index >= 0; index--) {
      const subset = pattern.filter((box) => box !== boxes[index]);
      if (this.isDeadlocked(subset, player, maxNodes)) pattern = subset;
    }
    this.grid.loadPosition(pattern, player);
    this.patterns.addPattern(pattern, this.grid);
    return true;
  }

  private isDeadlocked(rootBoxes: Uint16Array, rootPlayer: number, maxNodes: number): boolean {
    const { grid, table, open, budget } = this;
    const { isGoal, offsets } = grid.board;
    const boxes = rootBoxes.slice();
    const parentBoxes = rootBoxes.slice();
    let player = rootPlayer;
    table.clearNodes(boxes.length);
    open.size = 0;
    budget.chargeWork(300);
    for (let nodeCount = 0; nodeCount < maxNodes; nodeCount++) {
      player = this.removeExitingBoxes(boxes, grid.loadPosition(boxes, player));
      budget.chargeWork(150 + grid.region.work + 25 * boxes.length);
      let offGoalCount = 0;
      for (let index = 0; index < boxes.length; index++)
        offGoalCount += +(boxes[index] !== NO_SQUARE && !isGoal[boxes[index]]);
      if (offGoalCount === 0) return false;
      const hash = hashBoxes(boxes);
      if (table.findNode(hash, boxes, player) === NO_NODE)
        this.enqueuePushes(table.addNode(hash, boxes, player, NO_NODE, 0), boxes);
      if (open.size === 0) return true;
      const item = open.extractMin();
      table.readNode(Math.floor(item / NODE_STRIDE), parentBoxes);
      player = (item % NODE_STRIDE) >> 2;
      moveBox(parentBoxes, player, player - offsets[item & 3], boxes);
    }
    return false;
  }

  /** Nodes with fewer boxes have priority, and then those with a larger player region. */
  private enqueuePushes(node: number, boxes: Uint16Array): void {
    const { pruner, grid, open } = this;
    this.budget.chargeWork(100 + pruner.selectPushes(boxes));
    const removedCount = boxes.lastIndexOf(NO_SQUARE) + 1;
    const key = -removedCount * grid.board.size - grid.region.count;
    for (let index = removedCount; index < boxes.length; index++) {
      for (let sides = pruner.sides[boxes[index]]; sides !== 0; sides &= sides - 1) {
        const side = getLowestBitIndex(sides);
        if (this.canPush(boxes[index], side))
          open.insertItem(key, node * NODE_STRIDE + boxes[index] * 4 + side);
      }
    }
  }

  /** Removes boxes that can exit the corral, to a fixed point. Returns the new normalized player. */
  private removeExitingBoxes(boxes: Uint16Array, initialPlayer: number): number {
    const { free, region } = this.grid;
    let player = initialPlayer;
    let regionSize = region.count;
    for (let hasChanged = true; hasChanged; ) {
      hasChanged = false;
      for (let index = 0; index < boxes.length; index++) {
        const box = boxes[index];
        if (box === NO_SQUARE || !this.canExit(box)) continue;
        for (let other = index; other > 0; other--) boxes[other] = boxes[other - 1];
        boxes[0] = NO_SQUARE;
        free[box] = 1;
        player = Math.min(player, region.fillFrom(box));
        regionSize += region.count;
        hasChanged = true;
      }
    }
    region.count = regionSize;
    return player;
  }

  private canExit(box: number): boolean {
    for (let sides = this.grid.getReachableSides(box); sides !== 0; sides &= sides - 1) {
      const side = getLowestBitIndex(sides);
      if (!this.isInCorral[box - this.grid.board.offsets[side]] && this.canPush(box, side)) return true;
    }
    return false;
  }

  private canPush(from: number, side: number): boolean {
    const { grid } = this;
    const to = from - grid.board.offsets[side];
    if (!grid.free[to] || !(this.direction.liveSides[to] & (1 << side))) return false;
    this.budget.chargeWork(80);
    grid.moveBox(from, to);
    const isDeadlocked = this.freeze.isDeadlocked(to) || this.patterns.hasMatchAt(to, grid.free, from);
    grid.moveBox(to, from);
    return !isDeadlocked;
  }
}
