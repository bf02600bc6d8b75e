import { type BitSet, clearBit, clearWords, hasBit, setBit } from "../../../algorithms/bit-set.ts";
import { getLowestBitIndex } from "../../../algorithms/bits.ts";
import { getNeighbor, OFF_GRID } from "../../../core/grid.ts";
import type { Warehouse } from "../types.ts";
import { createCellSet, GridGeometry, MAX_CELL_COUNT } from "./grid-geometry.ts";

/**
 * One bit for each cell that holds a crate, then one for each topple that is still available. A topple is
 * identified by its bit index: four for each crate, with the direction in the low two bits. A crate with no
 * available topple is equivalent to a fallen one, so a board stores no heights.
 */
export type Board = BitSet;

export const MAX_BOARD_BITS = 5 * MAX_CELL_COUNT;

export function createBoard(): Board {
  return new Int32Array(MAX_BOARD_BITS / 32);
}

export function getDirection(topple: number): number {
  return topple & 3;
}

/** The data that is constant during one search, and the board operations that use it. Call `loadCase` first. */
export class BoardLayout {
  grid!: GridGeometry;
  warehouse!: Warehouse;
  /** The length of a board. */
  wordCount = 0;
  readonly startBoard = createBoard();
  private readonly gridsBySize: GridGeometry[] = [];
  /** The cells whose crate has a height of at least 2 at the start. */
  private readonly tallCrates = createCellSet();
  /** Indexed by cell: the first topple of its crate, or 0 if the cell is not in `tallCrates`. */
  private readonly firstTopples = new Uint16Array(MAX_CELL_COUNT);
  /** Four values from index `4 * topple`: its origin, stride, landing and span end. */
  private readonly spans = new Int16Array(4 * MAX_BOARD_BITS);

  loadCase(warehouse: Warehouse): void {
    const { size, heights } = warehouse;
    const { startBoard, tallCrates, spans } = this;
    this.warehouse = warehouse;
    this.grid = this.gridsBySize[size] ??= new GridGeometry(size);
    clearWords(startBoard, startBoard.length);
    clearWords(tallCrates, tallCrates.length);
    let topple = 32 * this.grid.wordCount;
    for (let cell = 0; cell < heights.length; cell++) {
      if (heights[cell] > 0) setBit(startBoard, cell);
      this.firstTopples[cell] = heights[cell] < 2 ? 0 : topple;
      if (heights[cell] < 2) continue;
      setBit(tallCrates, cell);
      for (let direction = 0; direction < 4; direction++, topple++) {
        const stride = this.grid.offsets[direction];
        spans[4 * topple] = cell;
        spans[4 * topple + 1] = stride;
        spans[4 * topple + 2] = cell + stride;
        spans[4 * topple + 3] = cell + (heights[cell] + 1) * stride;
        if (getNeighbor(size, size, cell, direction, heights[cell]) !== OFF_GRID) setBit(startBoard, topple);
      }
    }
    this.wordCount = Math.ceil(topple / 32);
  }

  getTopple(origin: number, direction: number): number {
    return this.firstTopples[origin] + direction;
  }

  /** The cell on which the crate of `topple` stands. */
  getOrigin(topple: number): number {
    return this.spans[4 * topple];
  }

  getStride(topple: number): number {
    return this.spans[4 * topple + 1];
  }

  /** The agent's cell after `topple`, which is the first cell of its span: the cells that the crate covers. */
  getLanding(topple: number): number {
    return this.spans[4 * topple + 2];
  }

  /** The exclusive end of the span: one stride past its last cell. */
  getSpanEnd(topple: number): number {
    return this.spans[4 * topple + 3];
  }

  /** A four-bit mask of the directions in which the crate on `cell` can still topple. */
  getDirections(board: Board, cell: number): number {
    const firstTopple = this.firstTopples[cell];
    return firstTopple === 0 ? 0 : (board[firstTopple >> 5] >>> firstTopple) & 0b1111;
  }

  /**
   * A mask of the directions in which the crate on `blocker` can topple out of the span of `topple`. A topple
   * along the same axis still blocks the span, unless `blocker` is the last cell and the direction is the same.
   */
  getClearingDirections(board: Board, blocker: number, topple: number): number {
    const direction = getDirection(topple);
    const perpendicular = direction < 2 ? 0b1100 : 0b0011;
    const isLastCell = blocker + this.getStride(topple) === this.getSpanEnd(topple);
    return this.getDirections(board, blocker) & (perpendicular | (isLastCell ? 1 << direction : 0));
  }

  /** Writes the available topples whose origin is in `cells` to `topples`, and returns their count. */
  listTopples(board: Board, cells: BitSet, topples: Uint16Array): number {
    const { tallCrates, grid } = this;
    let count = 0;
    for (let word = 0; word < grid.wordCount; word++) {
      for (let bits = cells[word] & tallCrates[word]; bits !== 0; bits &= bits - 1) {
        const origin = 32 * word + getLowestBitIndex(bits);
        for (let mask = this.getDirections(board, origin); mask !== 0; mask &= mask - 1) {
          topples[count++] = this.getTopple(origin, getLowestBitIndex(mask));
        }
      }
    }
    return count;
  }

  isSpanClear(obstacles: BitSet, topple: number): boolean {
    const stride = this.getStride(topple);
    for (let cell = this.getLanding(topple), end = this.getSpanEnd(topple); cell !== end; cell += stride) {
      if (hasBit(obstacles, cell)) return false;
    }
    return true;
  }

  /** Allocates, so it is for cold paths. */
  listSpan(topple: number): number[] {
    const cells: number[] = [];
    const end = this.getSpanEnd(topple);
    for (let cell = this.getLanding(topple); cell !== end; cell += this.getStride(topple)) cells.push(cell);
    return cells;
  }

  addSpan(cells: BitSet, topple: number): void {
    const stride = this.getStride(topple);
    for (let cell = this.getLanding(topple), end = this.getSpanEnd(topple); cell !== end; cell += stride) {
      setBit(cells, cell);
    }
  }

  applyTopple(board: Board, topple: number): void {
    this.addSpan(board, topple);
    clearBit(board, this.getOrigin(topple));
    board[topple >> 5] &= ~(0b1111 << (topple - getDirection(topple)));
  }
}
