import type { SearchBudget } from "../search-budget.ts";
import { type Board, NO_SQUARE } from "../state/board.ts";
import type { MacroMoveGenerator } from "../state/macro-moves.ts";
import { OccupancyGrid } from "../state/occupancy-grid.ts";
import { type MoveSign, PUSH } from "../state/sides.ts";
import type { Pair, Pairing } from "./pairing.ts";

/** The work, for each square of the board, after which no further box is tried for one target. */
const MAX_TARGET_WORK_PER_SQUARE = 150;
/** If a move adds at most this many pushes to the cost of the pairs, no further box is tried. */
const MAX_ACCEPTED_EXCESS = 6;
/** A move must leave this fraction of the player's region, since unmoved boxes may trap the player in a small one. */
const MIN_REGION_FRACTION = 1 / 8;

export interface PassContext {
  readonly board: Board;
  readonly pairing: Pairing;
  /** Generates pushes. A sequence of pulls is found as the pushes that undo it. */
  readonly generator: MacroMoveGenerator;
  readonly budget: SearchBudget;
}

interface Move {
  /** The pending pair whose box moves. */
  readonly pairIndex: number;
  readonly pushes: number[];
  /** The player's square afterward. */
  readonly player: number;
}

/**
 * Moves each box once, from a source to a target, where it stays: by pushes from the start to the goals, or by pulls
 * from the goals to the start. The targets are filled in the order of `pairs` as far as possible, and the pairs
 * exchange their sources as needed.
 */
export class GreedyPass {
  /** The pairs, in the order in which their boxes moved. */
  readonly order: Pair[] = [];
  /** For each of `order`, the push state before each push. */
  readonly moves: number[][] = [];
  private readonly source: keyof Pair;
  private readonly target: keyof Pair;
  /** The indexes of the pairs whose targets are not filled. */
  private readonly pending: Set<number>;
  /** The square of each pair's box; in `placedBoxes`, `NO_SQUARE` while the pair is pending. */
  private readonly boxes: Uint16Array;
  private readonly placedBoxes: Uint16Array;
  /** `boxes`, with the region of `player`. */
  private readonly current: OccupancyGrid;
  /** `placedBoxes` and a box on the target being tried, with the region of `finalPlayer`. */
  private readonly placed: OccupancyGrid;
  private readonly stopSides: Uint8Array;

  constructor(
    private readonly context: PassContext,
    private readonly sign: MoveSign,
    private readonly pairs: readonly Pair[],
    private player: number,
    private readonly finalPlayer: number,
  ) {
    [this.source, this.target] = sign === PUSH ? ["start", "goal"] : ["goal", "start"];
    this.pending = new Set(pairs.keys());
    this.boxes = Uint16Array.from(pairs, (pair) => pair[this.source]);
    this.placedBoxes = new Uint16Array(pairs.length);
    this.current = new OccupancyGrid(context.board);
    this.placed = new OccupancyGrid(context.board);
    this.stopSides = new Uint8Array(context.board.size);
  }

  /**
   * Returns whether `moves` is a route. Whenever no target can be filled, it removes the placed boxes from the board
   * and continues, so that `order` is an order in which the boxes can leave their sources.
   */
  moveBoxes(): boolean {
    const { pending, boxes, placedBoxes } = this;
    const isRoute = this.fillTargets();
    while (pending.size > 0 && placedBoxes.some(Boolean)) {
      for (const index of boxes.keys()) if (!pending.has(index)) boxes[index] = NO_SQUARE;
      placedBoxes.fill(NO_SQUARE);
      this.fillTargets();
    }
    for (const index of pending) this.order.push(this.pairs[index]);
    return isRoute;
  }

  /** Returns whether all targets are filled. */
  private fillTargets(): boolean {
    const { pending } = this;
    this.loadPosition(this.current, this.boxes, this.player);
    for (let previousCount = Infinity; pending.size < previousCount; ) {
      previousCount = pending.size;
      for (const index of pending) {
        const move = this.findBestMove(index);
        if (move) this.tryMove(index, move);
      }
    }
    return pending.size === 0;
  }

  /** Fills the target of pair `index` by `move`, unless that confines the player. */
  private tryMove(index: number, { pairIndex, pushes, player }: Move): void {
    const { source, current, boxes } = this;
    const [pair, other] = [this.pairs[index], this.pairs[pairIndex]];
    const minRegionSize = MIN_REGION_FRACTION * current.region.count;
    this.loadPosition(current, boxes.with(pairIndex, pair[this.target]), player);
    if (current.region.count < minRegionSize || !this.placed.isReachable(player)) {
      this.loadPosition(current, boxes, this.player);
      return;
    }
    [pair[source], other[source]] = [other[source], pair[source]];
    boxes[pairIndex] = other[source];
    boxes[index] = this.placedBoxes[index] = pair[this.target];
    this.player = player;
    this.pending.delete(index);
    this.order.push(pair);
    this.moves.push(pushes);
  }

  /** The move to the target of pair `index` that adds the fewest pushes, among the boxes that are tried. */
  private findBestMove(index: number): Move | undefined {
    const { board, budget, pairing } = this.context;
    const { source, pairs, placed } = this;
    const pair = pairs[index];
    const target = pair[this.target];
    this.loadPosition(placed, this.placedBoxes.with(index, target), this.finalPlayer);
    if (this.isolatesPair(target)) return undefined;
    if (this.current.hasBox(target))
      return { pairIndex: this.boxes.indexOf(target), pushes: [], player: this.player };
    if (!canMoveBox(placed, target, -this.sign)) return undefined;
    const workLimit = budget.consumedWork + MAX_TARGET_WORK_PER_SQUARE * board.size;
    let bestMove: Move | undefined;
    let minExcess = Infinity;
    for (const otherIndex of this.iterateSources(index)) {
      const other = pairs[otherIndex];
      const move = this.findMove(otherIndex, target);
      const cost =
        (move?.pushes.length ?? Infinity) + pairing.getDistance({ ...other, [source]: pair[source] });
      const excess = cost - pairing.getDistance(pair) - pairing.getDistance(other);
      if (excess < minExcess) [bestMove, minExcess] = [move, excess];
      if (minExcess <= MAX_ACCEPTED_EXCESS || budget.consumedWork > workLimit) break;
    }
    return bestMove;
  }

  /** Whether a box on `target` cuts a square of a pending pair off from the player for the rest of the pass. */
  private isolatesPair(target: number): boolean {
    const isIsolated = (square: number): boolean => square !== target && !this.placed.isReachable(square);
    for (const index of this.pending)
      if (isIsolated(this.pairs[index].start) || isIsolated(this.pairs[index].goal)) return true;
    return false;
  }

  /** The pending pairs whose boxes can move: `index`, and then by the cost of an exchange with it, nearest first. */
  private *iterateSources(index: number): Iterable<number> {
    const { pairing, board, budget } = this.context;
    const { pairs, boxes, current, sign } = this;
    if (canMoveBox(current, boxes[index], sign)) yield index;
    budget.chargeWork(400 * this.pending.size);
    const getCost = (other: number): number =>
      pairing.getExchangeCost(pairs[index], pairs[other]) +
      board.getManhattanDistance(boxes[other], pairs[index][this.target]) / board.size;
    yield* [...this.pending]
      .filter((other) => other !== index && canMoveBox(current, boxes[other], sign))
      .map((other) => ({ other, cost: getCost(other) }))
      .filter(({ cost }) => cost < Infinity)
      .sort((first, second) => first.cost - second.cost)
      .map(({ other }) => other);
  }

  /** The move of fewest pushes that brings the box of pair `pairIndex` to `target`. */
  private findMove(pairIndex: number, target: number): Move | undefined {
    const { stopSides } = this;
    const { generator, budget, board } = this.context;
    const isForward = this.sign === PUSH;
    const source = this.boxes[pairIndex];
    const ends = [
      { square: source, sides: this.current.getReachableSides(source) },
      { square: target, sides: this.placed.getReachableSides(target) },
    ];
    const [from, to] = isForward ? ends : ends.reverse();
    const boxes = this.boxes.with(pairIndex, from.square);
    generator.grid.setBoxes(boxes);
    generator.obstacles.setBoxes(boxes);
    for (const [side, offset] of board.offsets.entries())
      if (!generator.grid.free[from.square + offset]) from.sides &= ~(1 << side);
    stopSides[to.square] = to.sides;
    const work = generator.generateMoves(from.square, stopSides, from.sides);
    stopSides[to.square] = 0;
    budget.chargeWork(500 + work + 25 * boxes.length);
    if (!generator.hasStopped) return undefined;
    const pushes = generator.listPushes(generator.count - 1);
    const player = isForward ? pushes[pushes.length - 1] >> 2 : board.getPlayerSquare(pushes[0]);
    return { pairIndex, pushes, player };
  }

  private loadPosition(grid: OccupancyGrid, boxes: Uint16Array, player: number): void {
    grid.loadPosition(boxes, player);
    this.context.budget.chargeWork(grid.region.work + 10 * boxes.length);
  }
}

/** Whether the player can push or pull `box` by one square. */
function canMoveBox(grid: OccupancyGrid, box: number, sign: number): boolean {
  return grid.board.offsets.some(
    (offset) => grid.isReachable(box + offset) && grid.free[box + (sign === PUSH ? -offset : 2 * offset)],
  );
}
