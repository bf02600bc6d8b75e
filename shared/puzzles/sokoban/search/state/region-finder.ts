import type { Board } from "./board.ts";

/** Flood fill of a region: the squares that the player can reach without moving a box. */
export class RegionFinder {
  /** 1 for each free square that no fill has reached since the last `findRegion` or `listRegions` began. */
  readonly unreached: Uint8Array;
  /** The first `count` are the squares of the last fill, in breadth-first order. */
  readonly squares: Uint16Array;
  count = 0;
  private readonly width: number;

  constructor(board: Board) {
    this.width = board.width;
    this.unreached = new Uint8Array(board.size);
    this.squares = new Uint16Array(board.size);
  }

  /** The work of the last fill. */
  get work(): number {
    return 30 + 6 * this.count + (this.unreached.length >> 5);
  }

  /** Fills the region of `player`, and returns its minimum square, which is its canonical representative. */
  findRegion(free: Uint8Array, player: number): number {
    this.unreached.set(free);
    return this.fillFrom(player);
  }

  /** The minimum square of each region. */
  listRegions(free: Uint8Array): number[] {
    this.unreached.set(free);
    const minimumSquares: number[] = [];
    for (let square = 0; square < free.length; square++)
      if (this.unreached[square]) minimumSquares.push(this.fillFrom(square));
    return minimumSquares;
  }

  /** Branchless: every neighbor is written to the queue, and `count` advances only if it was unreached. */
  fillFrom(start: number): number {
    const { unreached, squares, width } = this;
    let minimum = start;
    let count = 1;
    squares[0] = start;
    unreached[start] = 0;
    for (let head = 0; head < count; head++) {
      const square = squares[head];
      const difference = square - minimum;
      minimum += difference & (difference >> 31);
      squares[count] = square - width;
      count += unreached[square - width];
      unreached[square - width] = 0;
      squares[count] = square - 1;
      count += unreached[square - 1];
      unreached[square - 1] = 0;
      squares[count] = square + 1;
      count += unreached[square + 1];
      unreached[square + 1] = 0;
      squares[count] = square + width;
      count += unreached[square + width];
      unreached[square + width] = 0;
    }
    this.count = count;
    return minimum;
  }
}
