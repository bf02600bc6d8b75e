import type { SearchBudget } from "../search-budget.ts";
import type { Direction } from "./box-set-graph.ts";

export const NULL_NODE = 0;
const INITIAL_CAPACITY = 512;

/** The fields of a node. `STATE` is `player << 4 | side << 2 | isClosed << 1 | direction`. */
const BOX_SET = 0;
const NEXT = 1;
const STATE = 2;
const PARENT = 3;
const PUSH_COUNT = 4;
const STEP_COUNT = 5;
const NODE_LENGTH = 6;
const CLOSED_BIT = 2;

/**
 * The nodes of both directions: each a box set, the player's square after a push or a pull, and the best known path
 * from a root. The nodes of one box set form a linked list. A node's id is the index of its first field.
 */
export class NodeStore {
  private fields: Int32Array;
  private length = NODE_LENGTH;

  constructor(private readonly budget: SearchBudget) {
    this.fields = budget.allocateArray(Int32Array, INITIAL_CAPACITY * NODE_LENGTH);
  }

  /** Adds a node before `next` in a list. The caller then calls `setPath`. */
  addNode(boxSet: number, player: number, direction: Direction, next: number): number {
    const node = this.length;
    if (node === this.fields.length) this.fields = this.budget.growArray(this.fields, 2 * node);
    this.length += NODE_LENGTH;
    this.fields[node + BOX_SET] = boxSet;
    this.fields[node + NEXT] = next;
    this.fields[node + STATE] = (player << 4) | direction;
    return node;
  }

  /** Searches the list that starts at `first`. */
  findNode(first: number, player: number, direction: Direction): number {
    let node = first;
    while (node !== NULL_NODE && (this.getPlayer(node) !== player || this.getDirection(node) !== direction))
      node = this.getNext(node);
    return node;
  }

  /** Opens `node`, which follows `parent` by a walk and a push or pull with the player on the box's `side`. */
  setPath(node: number, parent: number, side: number, pushCount: number, stepCount: number): void {
    const { fields } = this;
    fields[node + STATE] = (this.getPlayer(node) << 4) | (side << 2) | this.getDirection(node);
    fields[node + PARENT] = parent;
    fields[node + PUSH_COUNT] = pushCount;
    fields[node + STEP_COUNT] = stepCount;
  }

  closeNode(node: number): void {
    this.fields[node + STATE] |= CLOSED_BIT;
  }

  isClosed(node: number): boolean {
    return (this.fields[node + STATE] & CLOSED_BIT) !== 0;
  }

  getBoxSet(node: number): number {
    return this.fields[node + BOX_SET];
  }

  getNext(node: number): number {
    return this.fields[node + NEXT];
  }

  getPlayer(node: number): number {
    return this.fields[node + STATE] >> 4;
  }

  getDirection(node: number): number {
    return this.fields[node + STATE] & 1;
  }

  getPushCount(node: number): number {
    return this.fields[node + PUSH_COUNT];
  }

  getStepCount(node: number): number {
    return this.fields[node + STEP_COUNT];
  }

  /** `player * 4 + side` for `start` and each of its ancestors, except the root. */
  listMovesToRoot(start: number): number[] {
    const { fields } = this;
    const moves: number[] = [];
    for (let node = start; fields[node + PARENT] !== NULL_NODE; node = fields[node + PARENT])
      moves.push(fields[node + STATE] >> 2);
    return moves;
  }
}
