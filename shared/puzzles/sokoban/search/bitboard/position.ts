import { countBits, getLowestBitIndex } from "../../../../algorithms/bits.ts";
import { OccupancyGrid } from "../state/occupancy-grid.ts";
import type { BitboardLayout } from "./layout.ts";
import { type Bitboard, createBitboard, FIRST_ROW, fillRows, toggleCell } from "./rows.ts";

/**
 * The position that a search is working on, in each of its representations. Consecutive positions mostly differ in
 * a few boxes, so loading one updates only those.
 */
export class BitboardPosition {
  readonly key: Int32Array;
  /** The floor without a box. */
  readonly free: Bitboard;
  /** The player's region, after `findRegion`. */
  readonly region = createBitboard();
  /** Only its `free` is current. */
  readonly grid: OccupancyGrid;
  hash = 0;
  /** The sum of `weights` over the boxes. */
  totalWeight = 0;
  /** The work since the caller last reset it. */
  work = 0;
  private readonly scratch = createBitboard();

  /** `weights` is indexed by bit. */
  constructor(
    private readonly layout: BitboardLayout,
    private readonly weights: Int32Array,
  ) {
    this.key = new Int32Array(layout.wordCount);
    this.free = layout.floor.slice();
    this.grid = new OccupancyGrid(layout.board);
  }

  /** Loads the key that starts at `words[offset]`. */
  loadKey(words: Int32Array, offset: number): void {
    const { key } = this;
    for (let word = 0; word < key.length; word++)
      for (let bits = key[word] ^ words[offset + word]; bits !== 0; bits &= bits - 1)
        this.toggleBox(word * 32 + getLowestBitIndex(bits));
  }

  toggleBox(bit: number): void {
    const { key, layout } = this;
    key[bit >> 5] ^= 1 << bit;
    toggleCell(this.free, layout.cellsByBit[bit]);
    this.grid.free[layout.squaresByBit[bit]] ^= 1;
    this.hash ^= layout.hashesByBit[bit];
    this.totalWeight += (((key[bit >> 5] >>> bit) & 1) * 2 - 1) * this.weights[bit];
    this.work += 6;
  }

  /** Sets `output` to the region of the cell `player`, and returns its minimum cell. */
  findRegion(player: number, output = this.region): number {
    const { endRow } = this.layout;
    for (let row = FIRST_ROW; row < endRow; row++) output[row] = 0;
    toggleCell(output, player);
    this.work += 15 + fillRows(this.free, output, 1 << (player >> 5));
    let row = FIRST_ROW;
    while (output[row] === 0) row++;
    return row * 32 + getLowestBitIndex(output[row]);
  }

  /** The number of regions other than `region`. */
  countCorrals(): number {
    const { free, region, scratch: visited } = this;
    const { endRow } = this.layout;
    let count = 0;
    for (let row = FIRST_ROW; row < endRow; row++) visited[row] = region[row];
    for (let row = FIRST_ROW; row < endRow; row++) {
      for (let cells = free[row] & ~visited[row]; cells !== 0; cells = free[row] & ~visited[row]) {
        visited[row] |= cells & -cells;
        this.work += 5 + fillRows(free, visited, 1 << row);
        count++;
      }
    }
    this.work += 20;
    return count;
  }

  /** The number of free cells outside `region`. */
  countUnreachableCells(): number {
    const { endRow } = this.layout;
    let count = 0;
    for (let row = FIRST_ROW; row < endRow; row++) count += countBits(this.free[row] & ~this.region[row]);
    this.work += 2 * endRow;
    return count;
  }
}
