import type { Budget } from "../../../core/budget.ts";

/** The null index. Records are indexed from 1, so a zero-initialized link is null. */
export const NONE = 0;

const PAGE_BITS = 14;
const PAGE_CAPACITY = 1 << PAGE_BITS;
const INITIAL_CAPACITY = 16;
const EMPTY_PAGE = new Int32Array(0);

/**
 * A paged, growable array of records with `fieldCount` 32-bit fields. The first page doubles until it is full, so
 * a small search allocates little; later pages are allocated whole, so a large search never copies its records.
 */
export class RecordArray {
  lastIndex = NONE;
  private capacity = 0;
  private readonly pages = [EMPTY_PAGE];

  constructor(
    private readonly fieldCount: number,
    private readonly budget: Budget,
  ) {}

  /** Returns the index of a new zero-filled record, or `NONE` if the memory limit is reached. */
  appendRecord(): number {
    return this.lastIndex + 1 < this.capacity || this.growCapacity() ? ++this.lastIndex : NONE;
  }

  getField(index: number, field: number): number {
    return this.pages[index >> PAGE_BITS][(index & (PAGE_CAPACITY - 1)) * this.fieldCount + field];
  }

  setField(index: number, field: number, value: number): void {
    this.pages[index >> PAGE_BITS][(index & (PAGE_CAPACITY - 1)) * this.fieldCount + field] = value;
  }

  setBits(index: number, field: number, mask: number): void {
    this.pages[index >> PAGE_BITS][(index & (PAGE_CAPACITY - 1)) * this.fieldCount + field] |= mask;
  }

  private growCapacity(): boolean {
    const { pages, budget } = this;
    const recordCount = Math.min(Math.max(2 * this.capacity, INITIAL_CAPACITY), PAGE_CAPACITY);
    if (!budget.reserveMemory(4 * recordCount * this.fieldCount)) return false;
    const page = new Int32Array(recordCount * this.fieldCount);
    if (this.capacity < PAGE_CAPACITY) {
      page.set(pages[0]);
      budget.releaseMemory(pages[0].byteLength);
      pages[0] = page;
      this.capacity = recordCount;
    } else {
      pages.push(page);
      this.capacity += recordCount;
    }
    return true;
  }
}
