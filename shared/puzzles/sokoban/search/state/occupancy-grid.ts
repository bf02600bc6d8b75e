import type { Board } from "./board.ts";
import { RegionFinder } from "./region-finder.ts";

/** One position as arrays indexed by square. `region` holds the player's region. */
export class OccupancyGrid {
  /** 1 for each floor square without a box. */
  readonly free: Uint8Array;
  readonly region: RegionFinder;

  constructor(readonly board: Board) {
    this.free = board.floor.slice();
    this.region = new RegionFinder(board);
  }

  /** Returns the normalized player: the minimum square of the player's region. */
  loadPosition(boxes: Uint16Array, player: number): number {
    this.setBoxes(boxes);
    return this.region.findRegion(this.free, player);
  }

  setBoxes(boxes: Uint16Array): void {
    this.free.set(this.board.floor);
    for (let index = 0; index < boxes.length; index++) this.free[boxes[index]] = 0;
  }

  /** Does not update `region`. */
  moveBox(from: number, to: number): void {
    this.free[from] = 1;
    this.free[to] = 0;
  }

  hasBox(square: number): boolean {
    return this.board.floor[square] > this.free[square];
  }

  isReachable(square: number): boolean {
    return this.free[square] > this.region.unreached[square];
  }

  /** Whether a side of `square` is free but outside the player's region. */
  isNextToCorral(square: number): boolean {
    const { unreached } = this.region;
    const { width } = this.board;
    const vertical = unreached[square - width] | unreached[square + width];
    return (vertical | unreached[square - 1] | unreached[square + 1]) !== 0;
  }

  /** Whether the free sides of `square` connect through its corners, so a box on it splits no region. */
  isLocallyConnected(square: number): boolean {
    const { free } = this;
    const above = square - this.board.width;
    const below = square + this.board.width;
    const cornerCount =
      (free[above] & free[above + 1] & free[square + 1]) +
      (free[below] & free[below + 1] & free[square + 1]) +
      (free[below] & free[below - 1] & free[square - 1]) +
      (free[above] & free[above - 1] & free[square - 1]);
    return free[above] + free[square + 1] + free[below] + free[square - 1] - cornerCount <= 1;
  }

  /** The mask of the sides of `square` that are in the player's region. */
  getReachableSides(square: number): number {
    const { free } = this;
    const { unreached } = this.region;
    const { width } = this.board;
    return (
      (free[square - width] ^ unreached[square - width]) |
      ((free[square + 1] ^ unreached[square + 1]) << 1) |
      ((free[square + width] ^ unreached[square + width]) << 2) |
      ((free[square - 1] ^ unreached[square - 1]) << 3)
    );
  }
}
