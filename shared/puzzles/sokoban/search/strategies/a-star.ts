import { getLowestBitIndex } from "../../../../algorithms/bits.ts";
import { FreezeDetector } from "../deadlocks/freeze.ts";
import { PiCorralPruner } from "../deadlocks/pi-corrals.ts";
import { AssignmentHeuristic } from "../heuristics/assignment.ts";
import type { SearchBudget } from "../search-budget.ts";
import { moveBox } from "../state/board.ts";
import { OccupancyGrid } from "../state/occupancy-grid.ts";
import { PriorityQueue } from "../state/priority-queue.ts";
import { RegionFinder } from "../state/region-finder.ts";
import type { SearchDirection } from "../state/search-direction.ts";
import { PUSH } from "../state/sides.ts";
import { hashBoxes, hashSquare, NO_NODE, TranspositionTable } from "../state/transposition-table.ts";
import type { FrontierIntersection, Search } from "./frontier-intersection.ts";

/** A key is `bound * DEPTH_RANGE - pushCount`, so the deepest node is first among equal bounds. */
const DEPTH_RANGE = 2 ** 24;

/**
 * A* over single pushes or single pulls. A state is the boxes and the player's region; its bound is its push
 * count plus the minimum-cost assignment. The heuristic is admissible, and a node is reopened when its push
 * count decreases, so the best route is optimal once no open node has a lower bound.
 */
export class AStarSearch implements Search {
  readonly table: TranspositionTable;
  /** A lower bound on the push count of every route that has not been found. */
  lowerBound = 0;
  private readonly open: PriorityQueue;
  private readonly grid: OccupancyGrid;
  private readonly childRegion: RegionFinder;
  private readonly heuristic: AssignmentHeuristic;
  private readonly freeze: FreezeDetector;
  private readonly pruner: PiCorralPruner;
  private readonly boxes: Uint16Array;
  private readonly childBoxes: Uint16Array;

  constructor(
    readonly direction: SearchDirection,
    private readonly intersection: FrontierIntersection,
    private readonly budget: SearchBudget,
  ) {
    const { board, targets, liveSides, roots } = direction;
    budget.chargeMemory(20 * board.size);
    this.table = new TranspositionTable(targets.length, budget);
    this.open = new PriorityQueue(budget);
    this.grid = new OccupancyGrid(board);
    this.childRegion = new RegionFinder(board);
    this.heuristic = new AssignmentHeuristic(direction, budget);
    this.freeze = new FreezeDetector(this.grid, liveSides);
    this.pruner = new PiCorralPruner(this.grid, direction);
    this.boxes = new Uint16Array(targets.length);
    this.childBoxes = new Uint16Array(targets.length);
    for (const { boxes, player } of roots) this.relaxNode(hashBoxes(boxes), boxes, player, NO_NODE, 0);
    intersection.addSearch(this);
  }

  /** Processes one open node. */
  runStep(): boolean {
    const { open, table, boxes } = this;
    const key = open.minKey;
    const queuedBound = Math.ceil(key / DEPTH_RANGE);
    this.lowerBound = queuedBound;
    this.intersection.raiseLowerBound(queuedBound);
    if (queuedBound >= this.intersection.pushCount) return false;
    const node = open.extractMin();
    const pushCount = table.pushCounts[node];
    this.budget.chargeWork(150 + 10 * boxes.length);
    if (queuedBound * DEPTH_RANGE - key !== pushCount) return true;
    const player = table.readNode(node, boxes);
    const bound = pushCount + this.heuristic.computeCost(boxes);
    if (bound <= queuedBound) this.expandNode(node, player, bound, queuedBound);
    else if (bound < this.intersection.pushCount) open.insertItem(bound * DEPTH_RANGE - pushCount, node);
    return true;
  }

  /** Lazy evaluation: a child is enqueued with an estimate, and its assignment is solved on dequeue. */
  private expandNode(node: number, player: number, bound: number, queuedBound: number): void {
    const { grid, boxes, childBoxes, pruner, budget } = this;
    const { sign, liveSides, board } = this.direction;
    const hash = hashBoxes(boxes);
    grid.loadPosition(boxes, player);
    budget.chargeWork(grid.region.work + pruner.selectPushes(boxes));
    for (let index = 0; index < boxes.length; index++) {
      const from = boxes[index];
      for (let sides = pruner.sides[from]; sides !== 0; sides &= sides - 1) {
        const side = getLowestBitIndex(sides);
        const to = from + sign * board.offsets[side];
        const playerTo = to + board.offsets[side];
        if (!(liveSides[to] & (1 << side)) || !grid.free[to] || !(playerTo === from || grid.free[playerTo]))
          continue;
        const childBound = Math.max(queuedBound, bound + 1 + this.heuristic.estimateCostChange(from, to));
        budget.chargeWork(40 + 2 * boxes.length);
        if (childBound >= this.intersection.pushCount) continue;
        grid.moveBox(from, to);
        if (sign !== PUSH || !this.freeze.isDeadlocked(to)) {
          const childPlayer = this.normalizePlayer(from, to, playerTo, player);
          moveBox(boxes, from, to, childBoxes);
          this.relaxNode(hash ^ hashSquare(from) ^ hashSquare(to), childBoxes, childPlayer, node, childBound);
          budget.chargeWork(120 + 4 * boxes.length);
        }
        grid.moveBox(to, from);
      }
    }
  }

  /** Skips the flood fill if no regions merge or split: the move then only exchanges `to` for `from`. */
  private normalizePlayer(from: number, to: number, player: number, parentPlayer: number): number {
    const { grid, childRegion } = this;
    if (to !== parentPlayer && !grid.isNextToCorral(from) && grid.isLocallyConnected(to))
      return Math.min(parentPlayer, from);
    const normalizedPlayer = childRegion.findRegion(grid.free, player);
    this.budget.chargeWork(childRegion.work);
    return normalizedPlayer;
  }

  private relaxNode(hash: number, boxes: Uint16Array, player: number, parent: number, bound: number): void {
    const { table } = this;
    const pushCount = parent === NO_NODE ? 0 : table.pushCounts[parent] + 1;
    let node = table.findNode(hash, boxes, player);
    if (node === NO_NODE) node = table.addNode(hash, boxes, player, parent, pushCount);
    else if (pushCount >= table.pushCounts[node]) return;
    table.parents[node] = parent;
    table.pushCounts[node] = pushCount;
    this.open.insertItem(bound * DEPTH_RANGE - pushCount, node);
    this.intersection.checkNode(this, node, hash, boxes, player);
  }
}
