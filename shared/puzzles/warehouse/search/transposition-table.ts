import { mixBits } from "../../../algorithms/bits.ts";
import type { Budget } from "../../../core/budget.ts";
import type { Board } from "./board-layout.ts";
import { NONE, RecordArray } from "./record-array.ts";

// The fields of an entry.
const HASH = 0;
const LATEST_NODE = 1;
const BOARD = 2;

/** A linear-probing hash table with one entry for each distinct board, which heads that board's list of nodes. */
export class TranspositionTable {
  private readonly entries: RecordArray;
  private slots = new Int32Array(16);

  constructor(
    private readonly wordCount: number,
    private readonly budget: Budget,
  ) {
    this.entries = new RecordArray(BOARD + wordCount, budget);
  }

  findEntry(board: Board): number {
    const { entries, slots, wordCount } = this;
    const mask = slots.length - 1;
    for (let slot = this.hashBoard(board) & mask; slots[slot] !== NONE; slot = (slot + 1) & mask) {
      const entry = slots[slot];
      let word = 0;
      while (word < wordCount && entries.getField(entry, BOARD + word) === board[word]) word++;
      if (word === wordCount) return entry;
    }
    return NONE;
  }

  /** `board` must have no entry yet. Returns `NONE` if the memory limit is reached. */
  addEntry(board: Board): number {
    const { entries } = this;
    if (2 * entries.lastIndex >= this.slots.length && !this.growSlots()) return NONE;
    const entry = entries.appendRecord();
    if (entry === NONE) return NONE;
    entries.setField(entry, HASH, this.hashBoard(board));
    for (let word = 0; word < this.wordCount; word++) entries.setField(entry, BOARD + word, board[word]);
    this.assignSlot(entry);
    return entry;
  }

  readBoard(entry: number, board: Board): void {
    const { entries, wordCount } = this;
    for (let word = 0; word < wordCount; word++) board[word] = entries.getField(entry, BOARD + word);
  }

  getLatestNode(entry: number): number {
    return this.entries.getField(entry, LATEST_NODE);
  }

  setLatestNode(entry: number, node: number): void {
    this.entries.setField(entry, LATEST_NODE, node);
  }

  private hashBoard(board: Board): number {
    let hash = 0;
    for (let word = 0; word < this.wordCount; word++) hash = mixBits(hash ^ board[word]);
    return hash;
  }

  private assignSlot(entry: number): void {
    const { slots } = this;
    const mask = slots.length - 1;
    let slot = this.entries.getField(entry, HASH) & mask;
    while (slots[slot] !== NONE) slot = (slot + 1) & mask;
    slots[slot] = entry;
  }

  private growSlots(): boolean {
    const { length, byteLength } = this.slots;
    if (!this.budget.reserveMemory(2 * byteLength)) return false;
    this.slots = new Int32Array(2 * length);
    this.budget.releaseMemory(byteLength);
    for (let entry = 1; entry <= this.entries.lastIndex; entry++) this.assignSlot(entry);
    return true;
  }
}
