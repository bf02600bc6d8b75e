import { hasBit } from "../../../../algorithms/bit-set.ts";
import { FreezeDetector } from "../deadlocks/freeze.ts";
import type { SearchBudget } from "../search-budget.ts";
import type { Position } from "../state/board.ts";
import type { SearchDirection } from "../state/search-direction.ts";
import { PUSH } from "../state/sides.ts";
import { NO_NODE } from "../state/transposition-table.ts";
import type { BitboardLayout } from "./layout.ts";
import { BitboardMoveGenerator, getMoveCell, OPENS_CORRAL } from "./move-generator.ts";
import type { FeatureCell, OpenList } from "./open-list.ts";
import { BitboardPosition } from "./position.ts";
import { CELL_OFFSETS, createBitboard } from "./rows.ts";
import type { SharedTable } from "./shared-table.ts";
import { getOffTargetCount, getPotential } from "./target-weights.ts";

export interface BestFirstOptions {
  /** The second feature: the number of corrals, or the logarithm of their area. */
  readonly corralFeature: "count" | "area";
  /** Whether a cell is ordered by potential and detours. Otherwise it is first in, first out. */
  readonly isInformed: boolean;
}

// The data of an item is a move, these flags, and a history. Without `IS_APPLIED`, the item's node is the move's parent.
const IS_APPLIED = 1 << 13;
const MOVE_MASK = IS_APPLIED - 1;
const HISTORY_SHIFT = 14;
const NO_MOVE = 0;
/** A history is the minimum feature sum on the path, times this, plus the cost of the detours since that minimum. */
const DETOUR_RANGE = 1 << 9;
const MAX_FEATURE_SUM = 255;
/** Keeps a key positive where the potential is below zero. */
const KEY_OFFSET = 32;

/**
 * Greedy best-first search over single pushes or pulls, at about a microsecond a node. It has no plan and few
 * deadlock tests, so it suits the dense levels on which a macro move is a single push anyway. It ends only by meeting
 * another search in the table, which must hold the opposite roots.
 */
export class BestFirstSearch {
  /** The visited node with the best features, and then the minimum potential. */
  bestNode = NO_NODE;
  private bestScore = Infinity;
  private readonly layout: BitboardLayout;
  private readonly position: BitboardPosition;
  private readonly generator: BitboardMoveGenerator;
  private readonly freeze: FreezeDetector;
  private readonly parentRegion = createBitboard();
  private readonly eagerItems: Int32Array;

  /** `weights` come from `computeTargetWeights`, and `flag` from `table`, in which no node may have it. */
  constructor(
    private readonly direction: SearchDirection,
    private readonly weights: Int32Array,
    private readonly options: BestFirstOptions,
    private readonly table: SharedTable,
    private readonly flag: number,
    private readonly open: OpenList,
    private readonly budget: SearchBudget,
  ) {
    this.layout = table.layout;
    this.position = new BitboardPosition(this.layout, weights);
    this.generator = new BitboardMoveGenerator(this.layout, direction, this.position);
    this.freeze = new FreezeDetector(this.position.grid, direction.liveSides);
    open.clearItems();
    this.eagerItems = new Int32Array(this.generator.moves.length);
  }

  /** Adds a root of the direction, or a position that the table has for this direction. */
  addStart(start: Position): void {
    const { position, table } = this;
    const node = table.addPosition(this.direction.sign, start, NO_NODE);
    if (!table.markNode(node, this.flag)) return;
    position.loadKey(table.records, table.getKeyOffset(node));
    position.findRegion(table.getPlayer(node));
    const cell = this.open.getCell(getOffTargetCount(position.totalWeight), this.computeCorralScore());
    this.enqueueItem(cell, position.totalWeight, node, NO_MOVE | IS_APPLIED, MAX_FEATURE_SUM * DETOUR_RANGE);
  }

  /** Processes one item. Returns false if there is none, which proves that no route exists. */
  runStep(): boolean {
    const { open, position, table } = this;
    const cell = open.extractItem();
    if (!cell) return false;
    const { node, data } = open;
    position.work = 70;
    position.loadKey(table.records, table.getKeyOffset(node));
    if (data & IS_APPLIED) {
      position.findRegion(table.getPlayer(node));
      this.expandNode(node, cell, data & MOVE_MASK, data >> HISTORY_SHIFT);
    } else this.visitChild(node, data, cell);
    this.budget.chargeWork(position.work);
    return true;
  }

  /**
   * Applies the move of `data` to the loaded position of `parent`. A new child is expanded at once if it is as good
   * as `estimatedCell`, and is otherwise enqueued.
   */
  private visitChild(parent: number, data: number, estimatedCell?: FeatureCell): void {
    const { position, table, layout } = this;
    const move = data & MOVE_MASK;
    const from = getMoveCell(move);
    const to = this.generator.getDestination(move);
    const toSquare = layout.squaresByCell[to];
    const { sign } = this.direction;
    this.toggleMove(move);
    position.work += 130;
    if (sign === PUSH && this.freeze.isDeadlocked(toSquare)) return;
    // If no regions merge or split, the move only exchanges `to` for `from` in the player's region.
    const parentPlayer = table.getPlayer(parent);
    const isLocal = estimatedCell && to !== parentPlayer && position.grid.isLocallyConnected(toSquare);
    const player = isLocal ? Math.min(parentPlayer, from) : position.findRegion(to + CELL_OFFSETS[move & 3]);
    const node = table.addNode(sign, position.key, position.hash, player, parent);
    if (!table.markNode(node, this.flag) || table.path) return;
    if (isLocal) position.findRegion(player);
    const { totalWeight } = position;
    const cell = isLocal
      ? estimatedCell
      : this.open.getCell(getOffTargetCount(totalWeight), this.computeCorralScore());
    const featureSum = cell.offTargetCount + cell.corralScore;
    const score = featureSum * 1000 + getPotential(totalWeight);
    if (score < this.bestScore) {
      this.bestScore = score;
      this.bestNode = node;
    }
    const parentHistory = data >> HISTORY_SHIFT;
    const history =
      parentHistory >= (featureSum + 1) * DETOUR_RANGE ? featureSum * DETOUR_RANGE : parentHistory;
    if (estimatedCell && cell.priority <= estimatedCell.priority) this.expandNode(node, cell, move, history);
    else this.enqueueItem(cell, totalWeight, node, move | IS_APPLIED, history);
  }

  /** Lazy evaluation: only a move that opens a corral is applied now, because its features are hard to estimate. */
  private expandNode(node: number, cell: FeatureCell, lastMove: number, history: number): void {
    const { position, generator, eagerItems, weights } = this;
    const { bitsByCell } = this.layout;
    const { isInformed } = this.options;
    if (isInformed && lastMove & OPENS_CORRAL) this.findParentRegion(lastMove);
    generator.generateMoves(cell.corralScore > 0);
    let eagerCount = 0;
    for (let index = 0; index < generator.count; index++) {
      const move = generator.moves[index];
      const isSaturated = (history & (DETOUR_RANGE - 1)) >= DETOUR_RANGE - 2;
      const childHistory = history + (isInformed && !isSaturated ? this.getDetourCost(move, lastMove) : 0);
      if (move & OPENS_CORRAL) {
        eagerItems[eagerCount++] = move | (childHistory << HISTORY_SHIFT);
        continue;
      }
      const weightChange =
        weights[bitsByCell[generator.getDestination(move)]] - weights[bitsByCell[getMoveCell(move)]];
      const childWeight = position.totalWeight + weightChange;
      const childCell = this.open.getCell(getOffTargetCount(childWeight), cell.corralScore);
      this.enqueueItem(childCell, childWeight, node, move, childHistory);
    }
    for (let index = 0; index < eagerCount; index++) {
      this.visitChild(node, eagerItems[index]);
      this.toggleMove(eagerItems[index] & MOVE_MASK);
    }
  }

  /** A move that does not depend on `lastMove` multiplies the positions without progress, so it costs more. */
  private getDetourCost(move: number, lastMove: number): number {
    const { generator } = this;
    const from = getMoveCell(move);
    const lastFrom = getMoveCell(lastMove);
    if (lastMove === NO_MOVE || from === generator.getDestination(lastMove)) return 0;
    const player = from + CELL_OFFSETS[move & 3];
    if (player === lastFrom || generator.getDestination(move) === lastFrom) return 0;
    if (lastMove & OPENS_CORRAL && !hasBit(this.parentRegion, player)) return 0;
    return Math.abs((from & 31) - (lastFrom & 31)) + Math.abs((from >> 5) - (lastFrom >> 5)) <= 2 ? 1 : 2;
  }

  private findParentRegion(lastMove: number): void {
    this.toggleMove(lastMove);
    this.position.findRegion(getMoveCell(lastMove) + CELL_OFFSETS[lastMove & 3], this.parentRegion);
    this.toggleMove(lastMove);
  }

  /** Applies `move`, or undoes it. */
  private toggleMove(move: number): void {
    const { bitsByCell } = this.layout;
    this.position.toggleBox(bitsByCell[getMoveCell(move)]);
    this.position.toggleBox(bitsByCell[this.generator.getDestination(move)]);
  }

  private enqueueItem(cell: FeatureCell, weight: number, node: number, move: number, history: number): void {
    const key = this.options.isInformed
      ? KEY_OFFSET + getPotential(weight) + (history & (DETOUR_RANGE - 1))
      : 0;
    this.open.insertItem(cell, key, node, move | (history << HISTORY_SHIFT));
    this.position.work += 25;
  }

  private computeCorralScore(): number {
    const { position } = this;
    if (this.options.corralFeature === "count") return position.countCorrals();
    return 32 - Math.clz32(position.countUnreachableCells());
  }
}
