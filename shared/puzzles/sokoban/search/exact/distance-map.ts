import type { SearchBudget } from "../search-budget.ts";
import type { Board } from "../state/board.ts";
import { type MoveSign, PUSH } from "../state/sides.ts";

const UNREACHED = -1;
const BLOCKED = 0;

/** The length of the player's shortest walk to every square, by breadth-first search. */
export class DistanceMap {
  /** For each square: `BLOCKED`, `UNREACHED`, or its distance plus one. */
  private readonly labels: Int16Array;
  private readonly emptyLabels: Int16Array;
  private readonly queue: Int16Array;
  private readonly width: number;

  constructor({ floor, size, width }: Board, budget: SearchBudget) {
    this.width = width;
    this.labels = budget.allocateArray(Int16Array, size);
    this.queue = budget.allocateArray(Int16Array, size);
    this.emptyLabels = budget.allocateArray(Int16Array, size);
    for (let square = 0; square < size; square++)
      this.emptyLabels[square] = floor[square] ? UNREACHED : BLOCKED;
  }

  /** Negative if the player cannot reach `square`. */
  getDistance(square: number): number {
    return this.labels[square] - 1;
  }

  /** The mask of the sides from which the player can push or pull `box` to a square that `isLive` marks with 1. */
  getMovableSides(box: number, sign: MoveSign, isLive: Uint8Array): number {
    const { width } = this;
    return (
      this.canMoveBox(box, -width, sign, isLive) |
      (this.canMoveBox(box, 1, sign, isLive) << 1) |
      (this.canMoveBox(box, width, sign, isLive) << 2) |
      (this.canMoveBox(box, -1, sign, isLive) << 3)
    );
  }

  /** Returns the work. Branchless: every neighbor is written to the queue, and `count` advances if it was unreached. */
  computeDistances(boxes: Uint16Array, player: number): number {
    const { labels, queue, width } = this;
    labels.set(this.emptyLabels);
    for (let index = 0; index < boxes.length; index++) labels[boxes[index]] = BLOCKED;
    labels[player] = 1;
    queue[0] = player;
    let count = 1;
    for (let head = 0; head < count; head++) {
      const square = queue[head];
      const invertedLabel = ~(labels[square] + 1);
      count += this.visitSquare(square - width, invertedLabel, count);
      count += this.visitSquare(square - 1, invertedLabel, count);
      count += this.visitSquare(square + 1, invertedLabel, count);
      count += this.visitSquare(square + width, invertedLabel, count);
    }
    return 30 + 8 * count + (labels.length >> 4);
  }

  /** 1 or 0, without an unpredictable branch. The square that must be free is the box's next or the player's next. */
  private canMoveBox(box: number, offset: number, sign: MoveSign, isLive: Uint8Array): number {
    const { labels } = this;
    const canEnter = isLive[box + sign * offset] & ((0 - labels[box + offset]) >>> 31);
    const label = labels[box + (sign === PUSH ? -offset : 2 * offset * canEnter)];
    return canEnter & ((label | (0 - label)) >>> 31);
  }

  /** Labels `square` if it is unreached, and returns 1 if so. */
  private visitSquare(square: number, invertedLabel: number, queueIndex: number): number {
    const label = this.labels[square];
    this.labels[square] = label ^ ((label >> 31) & invertedLabel);
    this.queue[queueIndex] = square;
    return label >>> 31;
  }
}
