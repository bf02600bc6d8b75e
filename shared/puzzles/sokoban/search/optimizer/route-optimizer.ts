import type { SearchBudget } from "../search-budget.ts";
import { moveBox } from "../state/board.ts";
import type { SearchDirection } from "../state/search-direction.ts";
import { computeFloorDistances } from "../state/walks.ts";
import { type MacroMove, MacroMoveSequence, type MacroMoveTarget } from "./macro-move-sequence.ts";

const MAX_WORK = 120e6;
/** The number of alternative squares that are sampled for a parked box. */
const MAX_PARKING_CANDIDATES = 12;
/** The maximum number of consecutive moves that are reordered together. */
const MAX_BLOCK_LENGTH = 3;

/**
 * Local search over the macro moves of a route: change or eliminate a parking square, swap the destinations
 * of two boxes, or reorder moves. A change is tried only if the distances on the empty board allow an
 * improvement.
 */
export class RouteOptimizer {
  private readonly sequence: MacroMoveSequence;
  /** The list of `sequence`, which mutates it. */
  private readonly moves: readonly MacroMove[];
  private readonly distanceCache = new Map<number, Uint16Array>();
  private readonly workLimit: number;
  private firstIndex = 0;

  constructor(
    private readonly forward: SearchDirection,
    pushes: number[],
    private readonly budget: SearchBudget,
  ) {
    budget.chargeMemory(60 * forward.board.size);
    this.sequence = new MacroMoveSequence(forward, pushes, budget);
    this.moves = this.sequence.moves;
    this.workLimit = budget.consumedWork + MAX_WORK;
  }

  /** The best route so far. It is always valid, so the budget may interrupt the optimizer at any point. */
  get pushes(): number[] {
    return this.moves.flatMap((move) => move.pushes);
  }

  /** Each pass starts at `startFraction` of the route, so that interrupted runs can cover different parts. */
  reducePushes(startFraction = 0): void {
    this.firstIndex = Math.floor(startFraction * this.moves.length);
    const workLimit = this.workLimit - MAX_WORK / 5;
    do while (this.runPass((index) => this.tryReparking(index), workLimit));
    while (this.runPass((index) => this.trySwap(index) || this.tryRemoveDetour(index), workLimit));
  }

  reduceSteps(): void {
    while (this.runPass((index) => this.tryShortenWalk(index), this.workLimit));
  }

  private runPass(tryImprove: (index: number) => boolean, workLimit: number): boolean {
    let hasImproved = false;
    for (let index = 0; index < this.moves.length && this.budget.consumedWork < workLimit; index++) {
      this.budget.chargeWork(200 + 40 * this.moves.length);
      if (tryImprove((this.firstIndex + index) % this.moves.length)) hasImproved = true;
    }
    return hasImproved;
  }

  /** Tries other intermediate squares between the move at `first` and the next move of the same box. */
  private tryReparking(first: number): boolean {
    const { sequence, moves } = this;
    const { generator } = sequence;
    const { from, to, side, pushes } = moves[first];
    const last = moves.findIndex((move, index) => index > first && move.from === to);
    if (last < 0) return from === to && sequence.tryReplace(first, [{ from, to, side }]);
    const nextMove = moves[last];
    const distances = this.getDistances(nextMove.to);
    const pushCount = pushes.length + nextMove.pushes.length;
    sequence.generateMoves(sequence.getPosition(first), from);
    const candidates: { pushState: number; estimate: number }[] = [];
    for (let index = 0; index < generator.count; index++) {
      const pushState = generator.pushStates[index];
      const estimate = generator.pushCounts[index] + distances[pushState >> 2];
      const isMerge = index === 0 || pushState >> 2 === nextMove.to;
      if (isMerge) candidates.push({ pushState, estimate: 0 });
      else if (estimate < pushCount && pushState >> 2 !== to) candidates.push({ pushState, estimate });
    }
    candidates.sort((left, right) => left.estimate - right.estimate);
    const stride = Math.max(1, candidates.length / MAX_PARKING_CANDIDATES);
    for (let index = 0; index < candidates.length; index += index < 2 ? 1 : stride) {
      const { pushState } = candidates[Math.floor(index)];
      const parking = { from, to: pushState >> 2, side: pushState & 3 };
      if (this.tryReplaceEnds(first, last, parking, createTarget(parking.to, nextMove))) return true;
    }
    return false;
  }

  private trySwap(first: number): boolean {
    const { moves } = this;
    const move = moves[first];
    const originDistances = this.getDistances(move.from);
    const destinationDistances = this.getDistances(move.to);
    for (let last = first + 1; last < moves.length; last++) {
      const other = moves[last];
      const estimate = originDistances[other.to] + destinationDistances[other.from];
      if (other.from === move.to || estimate >= move.pushes.length + other.pushes.length) continue;
      const target = createTarget(move.from, other);
      const otherTarget = createTarget(other.from, move);
      if (this.tryReplaceEnds(first, last, target, otherTarget)) return true;
      if (this.tryReplaceEnds(first, last, otherTarget, target)) return true;
    }
    return false;
  }

  /** A move that is longer than its distance on the empty board may be shorter at another index. */
  private tryRemoveDetour(index: number): boolean {
    const { sequence, moves } = this;
    const { from, to, pushes } = moves[index];
    if (this.getDistances(from)[to] >= pushes.length) return false;
    return this.tryReorder(index, index + 1, (insertionIndex) => {
      const { boxes, player } = sequence.getPosition(insertionIndex);
      if (player === from) return false;
      const boxesBefore = insertionIndex > index ? moveBox(boxes, to, from, boxes.slice()) : boxes;
      const move = sequence.findMacroMove({ boxes: boxesBefore, player }, moves[index]);
      return move !== undefined && move.pushes.length < pushes.length;
    });
  }

  private tryShortenWalk(start: number): boolean {
    const { sequence, moves } = this;
    // A lower bound on the walk from the position before move `origin` to the first push of move `next`.
    const estimateWalk = (origin: number, next: number): number => {
      if (next === moves.length) return 0;
      const distances = this.getDistances(sequence.getPosition(origin).player);
      return distances[this.forward.board.getPlayerSquare(moves[next].pushes[0])];
    };
    const getWalk = (index: number): number => (index === moves.length ? 0 : moves[index].initialStepCount);
    for (let end = start + 1; end <= Math.min(moves.length, start + MAX_BLOCK_LENGTH); end++) {
      const savedStepCount = getWalk(start) + getWalk(end) - estimateWalk(start, end);
      const canImprove = (index: number): boolean =>
        estimateWalk(index, start) + estimateWalk(end, index) - getWalk(index) < savedStepCount;
      if (this.tryReorder(start, end, canImprove)) return true;
    }
    return false;
  }

  /**
   * Tries the block [`start`, `end`) at each earlier and then each later insertion index that `canImprove`
   * accepts. The block cannot pass a move that starts where one of its moves ends, or ends where one starts.
   */
  private tryReorder(start: number, end: number, canImprove: (insertionIndex: number) => boolean): boolean {
    const { sequence, moves } = this;
    const block = moves.slice(start, end);
    const canPass = ({ from, to }: MacroMove): boolean =>
      block.every((move) => move.to !== from && move.from !== to);
    for (let index = start - 1; index >= 0 && canPass(moves[index]); index--)
      if (canImprove(index) && sequence.tryReplace(index, [...block, ...moves.slice(index, start)]))
        return true;
    for (let index = end + 1; index <= moves.length && canPass(moves[index - 1]); index++)
      if (canImprove(index) && sequence.tryReplace(start, [...moves.slice(end, index), ...block]))
        return true;
    return false;
  }

  private tryReplaceEnds(first: number, last: number, head: MacroMoveTarget, tail: MacroMoveTarget): boolean {
    return this.sequence.tryReplace(first, [head, ...this.moves.slice(first + 1, last), tail]);
  }

  private getDistances(source: number): Uint16Array {
    let distances = this.distanceCache.get(source);
    if (distances) return distances;
    distances = computeFloorDistances(this.forward.board, [source], this.budget);
    this.distanceCache.set(source, distances);
    return distances;
  }
}

/** A target that starts on `from`, and has the destination and side of another. */
function createTarget(from: number, { to, side }: MacroMoveTarget): MacroMoveTarget {
  return { from, to, side };
}
