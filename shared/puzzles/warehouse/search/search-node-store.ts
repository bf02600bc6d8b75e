import type { Budget } from "../../../core/budget.ts";
import type { BoardLayout } from "./board-layout.ts";
import { NONE, RecordArray } from "./record-array.ts";

export const ROOT_NODE = 1;

// The fields of a node.
const PARENT = 0;
const COST_DIRECTION_AGENT = 1;
const ENTRY = 2;
const PREVIOUS_IN_ENTRY = 3;
const NEXT_IN_BUCKET = 4;
const FIELD_COUNT = 5;

/** The search nodes, each the state directly after a topple, and the open list: a bucket queue by f-value. */
export class SearchNodeStore {
  /** No open node has a lower estimate (f-value). */
  minEstimate = 0;
  private readonly records: RecordArray;
  /** Indexed by estimate: the top of a linked stack. */
  private readonly buckets: number[] = [];

  constructor(
    private readonly layout: BoardLayout,
    budget: Budget,
  ) {
    this.records = new RecordArray(FIELD_COUNT, budget);
  }

  get lastNode(): number {
    return this.records.lastIndex;
  }

  /** Returns `NONE` if the memory limit is reached. */
  addNode(parent: number, direction: number, agent: number, cost: number): number {
    const node = this.records.appendRecord();
    if (node === NONE) return NONE;
    this.records.setField(node, PARENT, parent);
    this.records.setField(node, COST_DIRECTION_AGENT, (cost << 10) | (direction << 8) | agent);
    return node;
  }

  setEntry(node: number, entry: number, previousNode: number): void {
    this.records.setField(node, ENTRY, entry);
    this.records.setField(node, PREVIOUS_IN_ENTRY, previousNode);
  }

  getParent(node: number): number {
    return this.records.getField(node, PARENT);
  }

  /** The steps from the start to `node` (its g-value). */
  getCost(node: number): number {
    return this.records.getField(node, COST_DIRECTION_AGENT) >> 10;
  }

  /** The topple that generated `node`, which must not be the root. */
  getTopple(node: number): number {
    const direction = (this.records.getField(node, COST_DIRECTION_AGENT) >> 8) & 3;
    return this.layout.getTopple(this.getAgent(node) - this.layout.grid.offsets[direction], direction);
  }

  /** The topples from the root to `node`. */
  listPath(node: number): number[] {
    return node === ROOT_NODE ? [] : [...this.listPath(this.getParent(node)), this.getTopple(node)];
  }

  getAgent(node: number): number {
    return this.records.getField(node, COST_DIRECTION_AGENT) & 255;
  }

  /** The transposition table entry of the node's board, or `NONE` if it is not resolved yet. */
  getEntry(node: number): number {
    return this.records.getField(node, ENTRY);
  }

  /** The previous node with the same entry, or `NONE`. */
  getPrevious(node: number): number {
    return this.records.getField(node, PREVIOUS_IN_ENTRY);
  }

  enqueueNode(node: number, estimate: number): void {
    const { buckets } = this;
    while (buckets.length <= estimate) buckets.push(NONE);
    this.records.setField(node, NEXT_IN_BUCKET, buckets[estimate]);
    buckets[estimate] = node;
    this.minEstimate = Math.min(this.minEstimate, estimate);
  }

  /** Removes the newest node with the minimum estimate. Returns `NONE` if no estimate is below `upperBound`. */
  dequeueNode(upperBound: number): number {
    const { buckets } = this;
    for (; this.minEstimate < Math.min(upperBound, buckets.length); this.minEstimate++) {
      const node = buckets[this.minEstimate];
      if (node === NONE) continue;
      buckets[this.minEstimate] = this.records.getField(node, NEXT_IN_BUCKET);
      return node;
    }
    return NONE;
  }
}
