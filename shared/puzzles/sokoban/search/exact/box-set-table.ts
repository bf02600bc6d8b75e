import { getLowestBitIndex, mixBits } from "../../../../algorithms/bits.ts";
import type { SearchBudget } from "../search-budget.ts";

export const NO_BOX_SET = -1;
const INITIAL_CAPACITY = 256;

/**
 * A hash table of box sets, each a bit set over the live squares with `valueCount` integers for the caller. A box
 * set's id is the index of its first value in `records`. Complete keys are compared, so no two sets are merged.
 */
export class BoxSetTable {
  /** For each box set, its values and then its key. */
  records: Int32Array;
  private length = 0;
  /** The box set that `findBoxSet` and `addBoxSet` use. */
  private readonly key: Int32Array;
  private readonly recordLength: number;
  /** Open addressing with linear probing, at most half full: an id plus one, or 0. */
  private slots: Int32Array;
  /** The square of each bit of a key, and the bit of each live square. */
  private readonly liveSquares: number[] = [];
  private readonly bitIndexes: Uint16Array;

  constructor(
    isLive: Uint8Array,
    private readonly valueCount: number,
    private readonly budget: SearchBudget,
  ) {
    this.bitIndexes = budget.allocateArray(Uint16Array, isLive.length);
    for (let square = 0; square < isLive.length; square++)
      if (isLive[square]) this.bitIndexes[square] = this.liveSquares.push(square) - 1;
    this.key = new Int32Array(Math.ceil(this.liveSquares.length / 32));
    this.recordLength = valueCount + this.key.length;
    this.records = budget.allocateArray(Int32Array, INITIAL_CAPACITY * this.recordLength);
    this.slots = budget.allocateArray(Int32Array, 2 * INITIAL_CAPACITY);
  }

  setKey(boxes: Uint16Array): void {
    this.key.fill(0);
    for (const box of boxes) this.toggleSquare(box);
  }

  /** Moves a box in the key. */
  moveBox(from: number, to: number): void {
    this.toggleSquare(from);
    this.toggleSquare(to);
  }

  /** Makes `boxSet` the key, and writes its squares to `boxes`. */
  loadBoxSet(boxSet: number, boxes: Uint16Array): void {
    const { key, records, liveSquares } = this;
    let count = 0;
    for (let word = 0; word < key.length; word++) {
      key[word] = records[boxSet + this.valueCount + word];
      for (let bits = key[word]; bits !== 0; bits &= bits - 1)
        boxes[count++] = liveSquares[32 * word + getLowestBitIndex(bits)];
    }
  }

  findBoxSet(): number {
    const { key, records, slots, valueCount } = this;
    const mask = slots.length - 1;
    for (let slot = this.hashKey(key, 0) & mask; slots[slot] !== 0; slot = (slot + 1) & mask) {
      const boxSet = slots[slot] - 1;
      let word = 0;
      while (word < key.length && records[boxSet + valueCount + word] === key[word]) word++;
      if (word === key.length) return boxSet;
    }
    return NO_BOX_SET;
  }

  /** Adds the key, which must be absent, with values of 0. */
  addBoxSet(): number {
    if (this.length === this.records.length) this.growTable();
    const { key, records } = this;
    const boxSet = this.length;
    this.length += this.recordLength;
    for (let word = 0; word < key.length; word++) records[boxSet + this.valueCount + word] = key[word];
    this.insertSlot(boxSet);
    return boxSet;
  }

  private toggleSquare(square: number): void {
    const bitIndex = this.bitIndexes[square];
    this.key[bitIndex >> 5] ^= 1 << bitIndex;
  }

  private hashKey(words: Int32Array, offset: number): number {
    let hash = 0;
    for (let word = 0; word < this.key.length; word++) hash = mixBits(hash ^ words[offset + word]);
    return hash;
  }

  private insertSlot(boxSet: number): void {
    const { slots } = this;
    const mask = slots.length - 1;
    let slot = this.hashKey(this.records, boxSet + this.valueCount) & mask;
    while (slots[slot] !== 0) slot = (slot + 1) & mask;
    slots[slot] = boxSet + 1;
  }

  private growTable(): void {
    const { budget, recordLength } = this;
    this.records = budget.growArray(this.records, 2 * this.length);
    budget.releaseMemory(this.slots.byteLength);
    this.slots = budget.allocateArray(Int32Array, 2 * this.slots.length);
    for (let boxSet = 0; boxSet < this.length; boxSet += recordLength) {
      this.insertSlot(boxSet);
      budget.chargeWork(10 + recordLength);
    }
  }
}
