import { setBit } from "../../../../algorithms/bit-set.ts";
import { getLowestBitIndex } from "../../../../algorithms/bits.ts";
import type { Board } from "../state/board.ts";
import type { SearchDirection } from "../state/search-direction.ts";
import { hashSquare } from "../state/transposition-table.ts";
import { CELL_COUNT, createBitboard, FIRST_ROW, MAX_HEIGHT, MAX_WIDTH, toggleCell } from "./rows.ts";

export const NO_BIT = -1;

/**
 * Maps the squares of a board to cells, and to the bits of a *key*: the bit set of a position's boxes. Only a square
 * that is live in both directions has a bit, since no route has a box on any other.
 */
export class BitboardLayout {
  readonly board: Board;
  readonly floor = createBitboard();
  /** One more than the last row of `floor`. */
  readonly endRow: number;
  readonly wordCount: number;
  readonly cellsBySquare: Int32Array;
  readonly squaresByCell = new Int32Array(CELL_COUNT);
  readonly bitsByCell = new Int32Array(CELL_COUNT).fill(NO_BIT);
  readonly cellsByBit: Int32Array;
  readonly squaresByBit: Int32Array;
  readonly hashesByBit: Int32Array;

  /** The board of the directions must satisfy `fitsBitboard`. */
  constructor(forward: SearchDirection, backward: SearchDirection) {
    const { board } = forward;
    this.board = board;
    const { top, left, height } = getFloorBounds(board);
    const liveCells: number[] = [];
    this.endRow = FIRST_ROW + height;
    this.cellsBySquare = new Int32Array(board.size);
    for (let square = 0; square < board.size; square++) {
      if (!board.floor[square]) continue;
      const row = Math.floor(square / board.width) - top + FIRST_ROW;
      const cell = row * MAX_WIDTH + (square % board.width) - left;
      this.cellsBySquare[square] = cell;
      this.squaresByCell[cell] = square;
      toggleCell(this.floor, cell);
      // In a level that has no route, a box or a goal may be on a dead square.
      const isEndpoint = forward.isTarget[square] || backward.isTarget[square];
      if (isEndpoint || (forward.liveSides[square] && backward.liveSides[square]))
        this.bitsByCell[cell] = liveCells.push(cell) - 1;
    }
    this.wordCount = Math.ceil(liveCells.length / 32);
    this.cellsByBit = Int32Array.from(liveCells);
    this.squaresByBit = this.cellsByBit.map((cell) => this.squaresByCell[cell]);
    this.hashesByBit = this.squaresByBit.map(hashSquare);
  }

  getBit(square: number): number {
    return this.bitsByCell[this.cellsBySquare[square]];
  }

  encodeBoxes(boxes: Uint16Array): Int32Array {
    const key = new Int32Array(this.wordCount);
    for (let index = 0; index < boxes.length; index++) setBit(key, this.getBit(boxes[index]));
    return key;
  }

  decodeBoxes(key: Int32Array): Uint16Array {
    const boxes = new Uint16Array(this.board.goals.length);
    let boxCount = 0;
    for (let word = 0; word < this.wordCount; word++)
      for (let bits = key[word]; bits !== 0; bits &= bits - 1)
        boxes[boxCount++] = this.squaresByBit[word * 32 + getLowestBitIndex(bits)];
    return boxes;
  }
}

export function fitsBitboard(board: Board): boolean {
  const { width, height } = getFloorBounds(board);
  return width <= MAX_WIDTH && height <= MAX_HEIGHT;
}

function getFloorBounds({ floor, width }: Board): Record<"top" | "left" | "width" | "height", number> {
  const top = Math.floor(floor.indexOf(1) / width);
  const bottom = Math.floor(floor.lastIndexOf(1) / width);
  let left = width;
  let right = 0;
  for (let square = floor.indexOf(1); square >= 0; square = floor.indexOf(1, square + 1)) {
    left = Math.min(left, square % width);
    right = Math.max(right, square % width);
  }
  return { top, left, width: right - left + 1, height: bottom - top + 1 };
}
