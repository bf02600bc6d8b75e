import { NodeExporter } from "../bitboard/node-exporter.ts";
import type { SharedTable } from "../bitboard/shared-table.ts";
import type { PathCost } from "../bounds/push-limit.ts";
import type { DeadlockDetector } from "../deadlocks/detector.ts";
import {
  type FeatureEvaluator,
  RANK_RANGE,
  type ScoredMove,
  TIE_BREAK_RANGE,
} from "../heuristics/features.ts";
import type { SearchBudget } from "../search-budget.ts";
import { moveBox, NO_SQUARE } from "../state/board.ts";
import type { SearchDirection } from "../state/search-direction.ts";
import { hashBoxes, NO_NODE, TranspositionTable } from "../state/transposition-table.ts";
import { FeatureSpace } from "./feature-space.ts";
import type { FrontierIntersection, Search } from "./frontier-intersection.ts";
import type { RepetitionCounter } from "./repetition-counter.ts";

interface FessNode extends PathCost {
  /** The sum of `getMoveWeight` over the unadvised moves on the path from the root. */
  readonly weight: number;
  /** Its cell: the minimum rank of itself and its ancestors, so that a worsening move creates no cell. */
  readonly rank: number;
  readonly regionCount: number;
  /** The squares that the last move took its box from and to. */
  readonly from: number;
  readonly to: number;
  /** The number of patterns that it has been checked against, or `DEADLOCKED` if one matched. */
  patternCount: number;
}

/** The field offsets of a record in `pending`. */
const [PARENT, FROM, PUSH_STATE, PUSH_COUNT, OUTER_PENALTY, REGION_COUNT, RANK, WEIGHT] = [
  0, 1, 2, 3, 4, 5, 6, 7,
];
const RECORD_LENGTH = 8;
const SCORE_RANGE = RANK_RANGE * TIE_BREAK_RANGE;
const DEADLOCKED = -1;
const DUPLICATE = -2;
/** The number of deadlocked moves after which an advisor recommends nothing. */
const MAX_ADVISOR_ATTEMPTS = 8;
/** A box at a greater Manhattan distance from the last move is taken to be unrelated to it. */
const RELEVANCE_RADIUS = 3;

/**
 * Feature space search (Shoham and Schaeffer, 2020). A state is the boxes and the player's region, and an
 * edge is a macro move. Positions are projected onto cells by a few coarse features; the cells are scheduled
 * in turn, and each expands its pending move of minimum weight. Routes are not optimal, but progress in any
 * feature creates a cell, so long routes take few nodes. Advisors only order the moves, so the search is
 * complete. A node's cost is linear in its moves: tens of microseconds on a classic level.
 *
 * If the evaluator has a push limit, a node is reopened when its push count decreases, so the search is
 * complete for the routes within that limit.
 */
export class FessSearch implements Search {
  readonly table: TranspositionTable;
  /** An item is an offset in `pending`, or `~node` for a node whose unadvised moves are not listed yet. */
  private readonly featureSpace: FeatureSpace;
  private readonly exporter: NodeExporter | undefined;
  private readonly nodes: FessNode[] = [];
  /** Records of the enqueued moves. */
  private pending: Int32Array;
  private pendingLength = 0;
  private readonly boxes: Uint16Array;
  private readonly childBoxes: Uint16Array;
  private rootCount = 0;

  constructor(
    readonly direction: SearchDirection,
    private readonly evaluator: FeatureEvaluator,
    private readonly advisors: number,
    private readonly detector: DeadlockDetector,
    private readonly intersection: FrontierIntersection,
    private readonly budget: SearchBudget,
    private readonly repetitions: RepetitionCounter,
    sharedTable?: SharedTable,
  ) {
    this.table = new TranspositionTable(direction.targets.length, budget);
    this.exporter = sharedTable && new NodeExporter(this.table, direction.sign, sharedTable);
    this.featureSpace = new FeatureSpace(budget);
    this.pending = budget.allocateArray(Int32Array, 64 * RECORD_LENGTH);
    this.boxes = new Uint16Array(direction.targets.length);
    this.childBoxes = new Uint16Array(direction.targets.length);
    intersection.addSearch(this);
  }

  /**
   * Adds a root or visits one cell. Call only while no route within the limit is known: false proves that none
   * exists.
   */
  runStep(): boolean {
    if (this.rootCount < this.direction.roots.length) return this.addRoot();
    const queue = this.featureSpace.selectQueue();
    if (!queue) return false;
    while (queue.size > 0) {
      const key = queue.minKey;
      const item = queue.extractMin();
      const delay = item < 0 ? 0 : this.countAttempt(item, Math.floor(key / SCORE_RANGE));
      if (delay > 0) {
        queue.insertItem(key + delay * SCORE_RANGE, item);
        continue;
      }
      const parent = item < 0 ? ~item : this.pending[item + PARENT];
      const player = this.table.readNode(parent, this.boxes);
      this.budget.chargeWork(200);
      if (this.hasPatternDeadlock(this.nodes[parent], player)) continue;
      if (item < 0) this.enqueueAllMoves(parent, player);
      else if (this.addChild(item, parent)) break;
    }
    return true;
  }

  /** Returns how much more weight than `queuedWeight` the move has by now. If none, counts it as tried. */
  private countAttempt(item: number, queuedWeight: number): number {
    const { pending } = this;
    const { weight, rank } = this.nodes[pending[item + PARENT]];
    if (pending[item + WEIGHT] === weight) return 0;
    this.budget.chargeWork(80);
    const slot = this.repetitions.getSlot(rank, pending[item + FROM], pending[item + PUSH_STATE] >> 2);
    const delay = pending[item + WEIGHT] + this.repetitions.getPenalty(slot) - queuedWeight;
    if (delay <= 0) this.repetitions.countMove(slot);
    return delay;
  }

  private addRoot(): true {
    const { boxes, player } = this.direction.roots[this.rootCount++];
    const { detector } = this;
    detector.grid.loadPosition(boxes, player);
    if (detector.hasInitialDeadlock(boxes, player)) return true;
    this.boxes.set(boxes);
    const regionCount = detector.grid.region.listRegions(detector.grid.free).length;
    const patternCount = detector.patterns.count;
    const rank = RANK_RANGE - 1;
    this.addNode(player, NO_NODE, {
      pushCount: 0,
      outerPenalty: 0,
      weight: 0,
      rank,
      regionCount,
      from: NO_SQUARE,
      to: NO_SQUARE,
      patternCount,
    });
    return true;
  }

  private addChild(item: number, parent: number): boolean {
    const { pending } = this;
    const weight = pending[item + WEIGHT];
    const isAdvised = weight === this.nodes[parent].weight;
    const pushCount = this.table.pushCounts[parent] + pending[item + PUSH_COUNT];
    const outerPenalty = pending[item + OUTER_PENALTY];
    const cost = { pushCount, outerPenalty };
    const player = this.applyMove(pending[item + FROM], pending[item + PUSH_STATE], cost, !isAdvised);
    if (player < 0) return false;
    const rank = Math.min(pending[item + RANK], this.nodes[parent].rank);
    const regionCount = pending[item + REGION_COUNT];
    this.boxes.set(this.childBoxes);
    const patternCount = this.detector.patterns.count;
    const from = pending[item + FROM];
    const to = pending[item + PUSH_STATE] >> 2;
    this.addNode(player, parent, {
      pushCount,
      outerPenalty,
      weight,
      rank,
      regionCount,
      from,
      to,
      patternCount,
    });
    return true;
  }

  /** Partial expansion: most nodes need only their advised moves, so one item represents the rest. */
  private addNode(player: number, parent: number, data: FessNode): void {
    const { boxes, evaluator, featureSpace, table } = this;
    const { pushCount, weight, rank, regionCount } = data;
    const hash = hashBoxes(boxes);
    this.budget.chargeMemory(150);
    let node = evaluator.limit ? table.findNode(hash, boxes, player) : NO_NODE;
    if (node === NO_NODE) node = table.addNode(hash, boxes, player, parent, pushCount);
    table.parents[node] = parent;
    table.pushCounts[node] = pushCount;
    this.nodes[node] = data;
    this.intersection.checkNode(this, node, hash, boxes, player);
    this.exporter?.exportNode(node);
    evaluator.limit?.selectPosition({ boxes, player }, data);
    const isComplete = evaluator.listMoves(boxes, player, regionCount, true);
    const triedMoves: ScoredMove[] = [];
    for (let advisor = 1; advisor <= this.advisors; advisor *= 2) {
      for (let attempt = 0; advisor & this.advisors && attempt < MAX_ADVISOR_ATTEMPTS; attempt++) {
        const move = this.findBestMove(advisor);
        if (!move || triedMoves.includes(move)) break;
        triedMoves.push(move);
        const cost = { pushCount: pushCount + move.pushCount, outerPenalty: move.outerPenalty };
        const result = this.applyMove(move.from, move.pushState, cost, true);
        if (result >= 0) this.enqueueMove(node, move, weight);
        if (result !== DEADLOCKED) break;
        move.advisors = 0;
      }
    }
    let minScore = isComplete ? Infinity : SCORE_RANGE - 1;
    for (let index = 0; index < evaluator.count; index++) {
      const move = evaluator.moves[index];
      if (move.score < minScore && !triedMoves.includes(move)) minScore = move.score;
    }
    if (minScore < Infinity)
      featureSpace.getQueue(rank).insertItem((weight + 1) * SCORE_RANGE + minScore, ~node);
  }

  private findBestMove(advisor: number): ScoredMove | undefined {
    const { moves, count } = this.evaluator;
    let bestMove: ScoredMove | undefined;
    for (let index = 0; index < count; index++) {
      const move = moves[index];
      if (move.advisors & advisor && (!bestMove || move.score < bestMove.score)) bestMove = move;
    }
    this.budget.chargeWork(20 + 2 * count);
    return bestMove;
  }

  private enqueueAllMoves(node: number, player: number): void {
    const { evaluator } = this;
    const { weight, regionCount } = this.nodes[node];
    evaluator.limit?.selectPosition({ boxes: this.boxes, player }, this.nodes[node]);
    evaluator.listMoves(this.boxes, player, regionCount, false);
    for (let index = 0; index < evaluator.count; index++) {
      const move = evaluator.moves[index];
      this.enqueueMove(node, move, weight + this.getMoveWeight(move, this.nodes[node]));
    }
  }

  /** More than 1 if the move is unrelated to the last, closes a corral, or continues the last, as one move of the grandparent could. */
  private getMoveWeight({ from, regionCount }: ScoredMove, parent: FessNode): number {
    const { board } = this.direction;
    const distance = Math.min(
      board.getManhattanDistance(from, parent.from),
      board.getManhattanDistance(from, parent.to),
    );
    const isUnrelated = parent.from !== NO_SQUARE && distance > RELEVANCE_RADIUS;
    return 1 + Number(isUnrelated) + Number(regionCount > parent.regionCount) + (from === parent.to ? 3 : 0);
  }

  private enqueueMove(node: number, move: ScoredMove, weight: number): void {
    const item = this.pendingLength;
    if (item === this.pending.length) this.pending = this.budget.growArray(this.pending, 2 * item);
    const { pending } = this;
    pending[item + PARENT] = node;
    pending[item + FROM] = move.from;
    pending[item + PUSH_STATE] = move.pushState;
    pending[item + PUSH_COUNT] = move.pushCount;
    pending[item + OUTER_PENALTY] = move.outerPenalty;
    pending[item + REGION_COUNT] = move.regionCount;
    pending[item + RANK] = move.rank;
    pending[item + WEIGHT] = weight;
    this.pendingLength += RECORD_LENGTH;
    this.featureSpace.getQueue(this.nodes[node].rank).insertItem(weight * SCORE_RANGE + move.score, item);
    this.budget.chargeWork(60);
  }

  /** Moves from `boxes` to `childBoxes`. Returns the normalized player, `DEADLOCKED` or `DUPLICATE`. */
  private applyMove(from: number, pushState: number, cost: PathCost, canBeDeadlocked: boolean): number {
    const { detector, childBoxes, budget } = this;
    const { grid } = detector;
    const { limit } = this.evaluator;
    const to = pushState >> 2;
    const playerTo = grid.board.getPlayerSquare(pushState);
    grid.setBoxes(moveBox(this.boxes, from, to, childBoxes));
    budget.chargeWork(100 + 4 * childBoxes.length);
    if (canBeDeadlocked && detector.hasLocalDeadlock(to, playerTo)) return DEADLOCKED;
    const player = grid.region.findRegion(grid.free, playerTo);
    budget.chargeWork(100 + grid.region.work + 6 * childBoxes.length);
    const node = this.table.findNode(hashBoxes(childBoxes), childBoxes, player);
    if (node !== NO_NODE && !(limit && cost.pushCount < this.table.pushCounts[node])) return DUPLICATE;
    if (!canBeDeadlocked) return player;
    if (limit && !limit.allowsPosition({ boxes: childBoxes, player }, to, cost)) return DEADLOCKED;
    return detector.hasGlobalDeadlock(childBoxes, to, player) ? DEADLOCKED : player;
  }

  /** Checks `node`, whose position is in `boxes`, against the patterns learned since its last check. */
  private hasPatternDeadlock(node: FessNode, player: number): boolean {
    const { patterns, grid } = this.detector;
    if (node.patternCount !== DEADLOCKED && node.patternCount < patterns.count) {
      grid.setBoxes(this.boxes);
      const hasMatch = patterns.hasMatchSince(node.patternCount, grid.free, player);
      node.patternCount = hasMatch ? DEADLOCKED : patterns.count;
    }
    return node.patternCount === DEADLOCKED;
  }
}
