import type { SearchBudget } from "../search-budget.ts";
import { PriorityQueue } from "../state/priority-queue.ts";

/** The offsets of an item's fields. Offset 0 of the pool is unused, and ends a list. */
const [NODE, DATA, NEXT] = [0, 1, 2];
const ITEM_LENGTH = 3;
const MAX_KEY = 4095;
const MAX_CORRAL_SCORE = 31;

/** A bucket queue of the items whose positions have equal features. */
export class FeatureCell {
  size = 0;
  visitCount = 0;
  isScheduled = false;
  /** No bucket below this has an item. */
  minKey = MAX_KEY;
  /** A range of the pool that has, at each key, the last item of a circular list. */
  bucketOffset = 0;
  bucketCount = 0;

  constructor(
    readonly index: number,
    readonly offTargetCount: number,
    readonly corralScore: number,
  ) {}

  /** Lower is sooner. A cell gets half as many visits as one whose features are better by 1. */
  get priority(): number {
    return this.offTargetCount + this.corralScore + 32 - Math.clz32(this.visitCount);
  }
}

/**
 * The open list of a best-first search, partitioned by features so that a plateau or an undetected deadlock cannot
 * take all the work. Within a cell, the minimum key is first, and then the oldest item.
 */
export class OpenList {
  /** The fields of the item that `extractItem` took last. */
  node = 0;
  data = 0;
  private readonly cells: (FeatureCell | undefined)[];
  private readonly schedule: PriorityQueue;
  private pool: Int32Array;
  private poolLength = ITEM_LENGTH;
  private firstFreeItem = 0;

  constructor(
    boxCount: number,
    private readonly budget: SearchBudget,
  ) {
    this.cells = new Array((boxCount + 1) * (MAX_CORRAL_SCORE + 1)).fill(undefined);
    budget.chargeMemory(8 * this.cells.length);
    this.schedule = new PriorityQueue(budget);
    this.pool = budget.allocateArray(Int32Array, 1024 * ITEM_LENGTH);
  }

  /** Keeps the memory. */
  clearItems(): void {
    this.cells.fill(undefined);
    this.schedule.size = this.firstFreeItem = 0;
    this.poolLength = ITEM_LENGTH;
  }

  getCell(offTargetCount: number, corralScore: number): FeatureCell {
    const score = Math.min(corralScore, MAX_CORRAL_SCORE);
    const index = offTargetCount * (MAX_CORRAL_SCORE + 1) + score;
    this.cells[index] ??= new FeatureCell(index, offTargetCount, score);
    return this.cells[index];
  }

  insertItem(cell: FeatureCell, unboundedKey: number, node: number, data: number): void {
    const key = Math.max(0, Math.min(unboundedKey, MAX_KEY));
    if (key >= cell.bucketCount) this.growBuckets(cell, key + (key >> 2) + 16);
    const item = this.allocateItem();
    const { pool } = this;
    const last = pool[cell.bucketOffset + key];
    pool[item + NODE] = node;
    pool[item + DATA] = data;
    pool[item + NEXT] = last === 0 ? item : pool[last + NEXT];
    pool[last + NEXT] = item;
    pool[cell.bucketOffset + key] = item;
    cell.minKey = Math.min(cell.minKey, key);
    cell.size++;
    if (!cell.isScheduled) this.schedule.insertItem(cell.priority, cell.index);
    cell.isScheduled = true;
  }

  /** Sets `node` and `data`, and returns their cell; undefined if the list is empty. */
  extractItem(): FeatureCell | undefined {
    const cell = this.selectCell();
    if (!cell) return undefined;
    const { pool } = this;
    const { bucketOffset } = cell;
    let key = cell.minKey;
    while (pool[bucketOffset + key] === 0) key++;
    const last = pool[bucketOffset + key];
    const item = pool[last + NEXT];
    if (item === last) pool[bucketOffset + key] = 0;
    else pool[last + NEXT] = pool[item + NEXT];
    cell.minKey = --cell.size === 0 ? MAX_KEY : key;
    this.node = pool[item + NODE];
    this.data = pool[item + DATA];
    pool[item + NEXT] = this.firstFreeItem;
    this.firstFreeItem = item;
    return cell;
  }

  /** Returns the nonempty cell of minimum priority, and counts a visit to it. */
  private selectCell(): FeatureCell | undefined {
    const { schedule } = this;
    while (schedule.size > 0) {
      const cell = this.cells[schedule.minItem] as FeatureCell;
      if (cell.size === 0) {
        schedule.extractMin();
        cell.isScheduled = false;
        continue;
      }
      cell.visitCount++;
      if (cell.priority !== schedule.minKey) schedule.insertItem(cell.priority, schedule.extractMin());
      return cell;
    }
  }

  private growBuckets(cell: FeatureCell, count: number): void {
    const offset = this.allocateRange(count);
    this.pool.fill(0, offset, offset + count);
    this.pool.copyWithin(offset, cell.bucketOffset, cell.bucketOffset + cell.bucketCount);
    cell.bucketOffset = offset;
    cell.bucketCount = count;
    this.budget.consumeWork(100 + count);
  }

  private allocateItem(): number {
    const item = this.firstFreeItem;
    if (item === 0) return this.allocateRange(ITEM_LENGTH);
    this.firstFreeItem = this.pool[item + NEXT];
    return item;
  }

  private allocateRange(length: number): number {
    while (this.poolLength + length > this.pool.length)
      this.pool = this.budget.growArray(this.pool, 2 * this.pool.length);
    this.poolLength += length;
    return this.poolLength - length;
  }
}
