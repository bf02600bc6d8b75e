import { mixBits } from "../../../../algorithms/bits.ts";
import type { SearchBudget } from "../search-budget.ts";
import type { Position } from "./board.ts";

export const NO_NODE = -1;
const INITIAL_CAPACITY = 16;

/** Zobrist hashing: a position's hash is the XOR of this over its boxes, so a move updates it in O(1). */
export function hashSquare(square: number): number {
  return mixBits(square + 0x9e3779b9);
}

export function hashBoxes(boxes: Uint16Array): number {
  let hash = 0;
  for (let index = 0; index < boxes.length; index++) hash ^= hashSquare(boxes[index]);
  return hash;
}

/**
 * The nodes of a search, each a position with a normalized player. Complete keys are stored and compared, so
 * a hash collision never merges two positions.
 */
export class TranspositionTable {
  count = 0;
  parents: Int32Array;
  /** The cost of the path from the root to each node. */
  pushCounts: Int32Array;
  private boxCount: number;
  /** For each node, its boxes and then its player. */
  private keys: Uint16Array;
  /** Open addressing with linear probing, in pairs: a hash, and its node plus one. */
  private slots: Int32Array;

  constructor(
    private readonly maxBoxCount: number,
    private readonly budget: SearchBudget,
  ) {
    this.boxCount = maxBoxCount;
    this.parents = budget.allocateArray(Int32Array, INITIAL_CAPACITY);
    this.pushCounts = budget.allocateArray(Int32Array, INITIAL_CAPACITY);
    this.keys = budget.allocateArray(Uint16Array, INITIAL_CAPACITY * (maxBoxCount + 1));
    this.slots = budget.allocateArray(Int32Array, INITIAL_CAPACITY * 4);
  }

  /** Empties the table for positions of `boxCount` boxes, at most `maxBoxCount`. */
  clearNodes(boxCount: number): void {
    if (this.count > 0) this.slots.fill(0);
    this.boxCount = boxCount;
    this.count = 0;
  }

  findNode(hash: number, boxes: Uint16Array, player: number): number {
    const { slots, keys, boxCount } = this;
    const mask = slots.length - 2;
    for (let slot = hash & mask; slots[slot + 1] !== 0; slot = (slot + 2) & mask) {
      if (slots[slot] !== hash) continue;
      const node = slots[slot + 1] - 1;
      const offset = node * (boxCount + 1);
      let index = 0;
      while (index < boxCount && keys[offset + index] === boxes[index]) index++;
      if (index === boxCount && keys[offset + boxCount] === player) return node;
    }
    return NO_NODE;
  }

  addNode(hash: number, boxes: Uint16Array, player: number, parent: number, pushCount: number): number {
    if (this.count === this.parents.length) this.growNodes();
    if (this.count * 3 > this.slots.length) this.growSlots();
    const { keys, boxCount } = this;
    const node = this.count++;
    const offset = node * (boxCount + 1);
    for (let index = 0; index < boxCount; index++) keys[offset + index] = boxes[index];
    keys[offset + boxCount] = player;
    this.parents[node] = parent;
    this.pushCounts[node] = pushCount;
    this.insertSlot(hash, node + 1);
    return node;
  }

  /** Copies the boxes of `node` to `boxes`, and returns its player. */
  readNode(node: number, boxes: Uint16Array): number {
    const { keys, boxCount } = this;
    const offset = node * (boxCount + 1);
    for (let index = 0; index < boxCount; index++) boxes[index] = keys[offset + index];
    return keys[offset + boxCount];
  }

  getPathToRoot(start: number): Position[] {
    const path: Position[] = [];
    for (let node = start; node !== NO_NODE; node = this.parents[node]) {
      const boxes = new Uint16Array(this.boxCount);
      path.push({ boxes, player: this.readNode(node, boxes) });
    }
    return path;
  }

  private insertSlot(hash: number, entry: number): void {
    const { slots } = this;
    const mask = slots.length - 2;
    let slot = hash & mask;
    while (slots[slot + 1] !== 0) slot = (slot + 2) & mask;
    slots[slot] = hash;
    slots[slot + 1] = entry;
  }

  private growNodes(): void {
    const capacity = Math.floor(this.count * (this.count < 4096 ? 4 : 1.5));
    this.keys = this.budget.growArray(this.keys, capacity * (this.maxBoxCount + 1));
    this.pushCounts = this.budget.growArray(this.pushCounts, capacity);
    this.parents = this.budget.growArray(this.parents, capacity);
  }

  private growSlots(): void {
    const oldSlots = this.slots;
    this.slots = this.budget.allocateArray(Int32Array, oldSlots.length * 2);
    for (let slot = 0; slot < oldSlots.length; slot += 2) {
      if (oldSlots[slot + 1] !== 0) this.insertSlot(oldSlots[slot], oldSlots[slot + 1]);
      if ((slot & 0xfff) === 0) this.budget.consumeWork(4 * Math.min(oldSlots.length, 0x1000));
    }
    this.budget.releaseMemory(oldSlots.byteLength);
  }
}
