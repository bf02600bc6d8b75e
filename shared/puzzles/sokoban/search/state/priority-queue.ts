import type { SearchBudget } from "../search-budget.ts";

/** A binary min-heap of integers. Among equal keys, the newest item is usually first. */
export class PriorityQueue {
  size = 0;
  private keys: Float64Array;
  private items: Int32Array;

  constructor(
    private readonly budget: SearchBudget,
    initialCapacity = 8,
  ) {
    this.keys = budget.allocateArray(Float64Array, initialCapacity);
    this.items = budget.allocateArray(Int32Array, initialCapacity);
  }

  get minKey(): number {
    return this.size === 0 ? Infinity : this.keys[0];
  }

  /** Call only if `size` is positive. */
  get minItem(): number {
    return this.items[0];
  }

  /** The keys of all items, in no particular order. */
  listKeys(): Float64Array {
    return this.keys.subarray(0, this.size);
  }

  insertItem(key: number, item: number): void {
    if (this.size === this.items.length) {
      this.keys = this.budget.growArray(this.keys, this.size * 2);
      this.items = this.budget.growArray(this.items, this.size * 2);
    }
    const { keys, items } = this;
    let index = this.size++;
    while (index > 0 && keys[(index - 1) >> 1] >= key) {
      const parent = (index - 1) >> 1;
      keys[index] = keys[parent];
      items[index] = items[parent];
      index = parent;
    }
    keys[index] = key;
    items[index] = item;
  }

  extractMin(): number {
    const { keys, items } = this;
    const minItem = items[0];
    const size = --this.size;
    const key = keys[size];
    let index = 0;
    for (let child = 1; child < size; child = 2 * index + 1) {
      // `keys[size]` is the key being sifted down, so the second child needs no bounds check.
      child += +(keys[child + 1] < keys[child]);
      if (keys[child] > key) break;
      keys[index] = keys[child];
      items[index] = items[child];
      index = child;
    }
    keys[index] = key;
    items[index] = items[size];
    return minItem;
  }
}
