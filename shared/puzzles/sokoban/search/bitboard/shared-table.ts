import type { SearchBudget } from "../search-budget.ts";
import type { Position } from "../state/board.ts";
import { type MoveSign, PUSH } from "../state/sides.ts";
import { hashBoxes, NO_NODE } from "../state/transposition-table.ts";
import type { BitboardLayout } from "./layout.ts";

/** The offsets of a record's fields. The low bits of `STATE` are the player's cell, and the others are flags. */
const [PARENT, STATE, KEY] = [0, 1, 2];
const PLAYER_MASK = (1 << 11) - 1;
const IS_FORWARD = 1 << 11;
const FIRST_SEARCH_FLAG = 1 << 12;
const INITIAL_CAPACITY = 1024;

/**
 * The positions that any search has reached, in either direction, so that one probe detects both a duplicate and a
 * meeting. A node is the offset of its record. Its parent is one macro move nearer to a root of its direction.
 */
export class SharedTable {
  records: Int32Array;
  /** The route of the first meeting, from the start to the goal. */
  path: Position[] | undefined;
  /** The number of calls of `clearNodes`, each of which invalidates all nodes. */
  clearCount = 0;
  private length = 0;
  private readonly recordLength: number;
  /** Open addressing with linear probing, in pairs: a hash, and its node plus one. */
  private slots: Int32Array;
  private nextSearchFlag = FIRST_SEARCH_FLAG;

  constructor(
    readonly layout: BitboardLayout,
    private readonly budget: SearchBudget,
  ) {
    this.recordLength = KEY + layout.wordCount;
    this.records = budget.allocateArray(Int32Array, INITIAL_CAPACITY * this.recordLength);
    this.slots = budget.allocateArray(Int32Array, INITIAL_CAPACITY * 4);
  }

  /** The index in `records` of the key of `node`. */
  getKeyOffset(node: number): number {
    return node + KEY;
  }

  /** The minimum cell of the player's region. */
  getPlayer(node: number): number {
    return this.records[node + STATE] & PLAYER_MASK;
  }

  getPosition(node: number): Position {
    const { layout } = this;
    const boxes = layout.decodeBoxes(this.records.subarray(node + KEY));
    return { boxes, player: layout.squaresByCell[this.getPlayer(node)] };
  }

  /** A flag with which one search marks the nodes that it has visited. */
  allocateFlag(): number {
    this.nextSearchFlag *= 2;
    return this.nextSearchFlag / 2;
  }

  /** Sets `flag` on `node`. Returns false if it was set. */
  markNode(node: number, flag: number): boolean {
    const state = this.records[node + STATE];
    this.records[node + STATE] = state | flag;
    return (state & flag) === 0;
  }

  clearNodes(): void {
    this.slots.fill(0);
    this.length = 0;
    this.clearCount++;
    this.budget.consumeWork(this.slots.length);
  }

  clearFlag(flag: number): void {
    for (let node = 0; node < this.length; node += this.recordLength) this.records[node + STATE] &= ~flag;
    this.budget.chargeWork(this.length >> 1);
  }

  /** Like `addNode`, for a search that does not use bitboards. */
  addPosition(sign: MoveSign, { boxes, player }: Position, parent: number): number {
    const { layout } = this;
    this.budget.chargeWork(150 + 4 * boxes.length);
    return this.addNode(
      sign,
      layout.encodeBoxes(boxes),
      hashBoxes(boxes),
      layout.cellsBySquare[player],
      parent,
    );
  }

  /** Returns the node of a position, which is added if it is new. Sets `path` if the other direction has added it. */
  addNode(sign: MoveSign, key: Int32Array, boxHash: number, player: number, parent: number): number {
    const { slots, records } = this;
    const hash = boxHash ^ Math.imul(player, 0x9e3779b1);
    const state = player | (sign === PUSH ? IS_FORWARD : 0);
    const mask = slots.length - 2;
    let slot = hash & mask;
    for (; slots[slot + 1] !== 0; slot = (slot + 2) & mask) {
      if (slots[slot] !== hash) continue;
      const node = slots[slot + 1] - 1;
      let word = 0;
      while (word < key.length && records[node + KEY + word] === key[word]) word++;
      if (word < key.length || this.getPlayer(node) !== player) continue;
      if ((records[node + STATE] ^ state) & IS_FORWARD) this.path ??= this.joinPaths(sign, parent, node);
      return node;
    }
    const node = this.appendRecord(key, state, parent);
    slots[slot] = hash;
    slots[slot + 1] = node + 1;
    if (this.length * 3 > slots.length * this.recordLength) this.growSlots();
    return node;
  }

  private appendRecord(key: Int32Array, state: number, parent: number): number {
    const node = this.length;
    if (node + this.recordLength > this.records.length)
      this.records = this.budget.growArray(this.records, 2 * this.records.length);
    const { records } = this;
    records[node + PARENT] = parent;
    records[node + STATE] = state;
    for (let word = 0; word < key.length; word++) records[node + KEY + word] = key[word];
    this.length += this.recordLength;
    return node;
  }

  private growSlots(): void {
    const oldSlots = this.slots;
    const slots = this.budget.allocateArray(Int32Array, oldSlots.length * 2);
    const mask = slots.length - 2;
    for (let oldSlot = 0; oldSlot < oldSlots.length; oldSlot += 2) {
      if (oldSlots[oldSlot + 1] === 0) continue;
      let slot = oldSlots[oldSlot] & mask;
      while (slots[slot + 1] !== 0) slot = (slot + 2) & mask;
      slots[slot] = oldSlots[oldSlot];
      slots[slot + 1] = oldSlots[oldSlot + 1];
    }
    this.slots = slots;
    this.budget.releaseMemory(oldSlots.byteLength);
    this.budget.consumeWork(3 * oldSlots.length);
  }

  /** `node` is of the direction `sign`, and `oppositeNode` is its child. */
  private joinPaths(sign: MoveSign, node: number, oppositeNode: number): Position[] {
    const path = [...this.getPathToRoot(node).reverse(), ...this.getPathToRoot(oppositeNode)];
    return sign === PUSH ? path : path.reverse();
  }

  private getPathToRoot(start: number): Position[] {
    const path: Position[] = [];
    for (let node = start; node !== NO_NODE; node = this.records[node + PARENT])
      path.push(this.getPosition(node));
    return path;
  }
}
