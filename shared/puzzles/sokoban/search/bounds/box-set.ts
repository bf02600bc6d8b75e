import { getLowestBitIndex } from "../../../../algorithms/bits.ts";

export const MAX_BOX_COUNT = 32;

/** Up to `MAX_BOX_COUNT` boxes that keep their indexes as they move, so that a subset is a bit mask. */
export class BoxSet {
  /** The square of each box. */
  readonly squares = new Uint16Array(MAX_BOX_COUNT);
  /** For each square, the bit of its box, or 0. */
  readonly bits: Int32Array;
  private readonly buffer = new Uint16Array(MAX_BOX_COUNT);
  private readonly views = Array.from({ length: MAX_BOX_COUNT + 1 }, (_, end) =>
    this.buffer.subarray(0, end),
  );

  constructor(squareCount: number) {
    this.bits = new Int32Array(squareCount);
  }

  /** Takes the first `MAX_BOX_COUNT` of `boxes` that are not on a sink, and returns their mask. */
  setBoxes(boxes: Uint16Array, isSink: Uint8Array): number {
    const { squares, bits } = this;
    for (let index = 0; index < MAX_BOX_COUNT; index++) bits[squares[index]] = 0;
    let mask = 0;
    for (let index = 0, count = 0; index < boxes.length && count < MAX_BOX_COUNT; index++) {
      if (isSink[boxes[index]]) continue;
      squares[count] = boxes[index];
      bits[boxes[index]] = 1 << count++;
      mask |= bits[boxes[index]];
    }
    return mask;
  }

  /** The squares of the boxes in `mask`. The next call overwrites the result. */
  listSquares(mask: number): Uint16Array {
    let count = 0;
    for (let rest = mask; rest !== 0; rest &= rest - 1)
      this.buffer[count++] = this.squares[getLowestBitIndex(rest)];
    return this.views[count];
  }
}
