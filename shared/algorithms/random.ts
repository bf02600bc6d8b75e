import { mixBits } from "./bits.ts";

/** A seeded generator (a Weyl sequence through an integer hash), with the same output on every platform. */
export class Random {
  private state: number;

  constructor(seed: number) {
    this.state = mixBits(seed);
  }

  /** A uniform value in [0, 1). */
  sampleFraction(): number {
    this.state = (this.state + 0x9e3779b9) | 0;
    return (mixBits(this.state) >>> 0) / 2 ** 32;
  }

  /** A uniform integer in [`minimum`, `maximum`]. */
  sampleInteger(minimum: number, maximum: number): number {
    return minimum + Math.floor(this.sampleFraction() * (maximum - minimum + 1));
  }

  sampleBoolean(probability: number): boolean {
    return this.sampleFraction() < probability;
  }

  pickItem<Item>(items: ArrayLike<Item>): Item {
    return items[this.sampleInteger(0, items.length - 1)];
  }

  /** `count` distinct integers in [0, `bound`), in random order: a sparse Fisher-Yates shuffle. */
  sampleDistinct(count: number, bound: number): number[] {
    const swapped = new Map<number, number>();
    return Array.from({ length: count }, (_, index) => {
      const swapIndex = this.sampleInteger(index, bound - 1);
      const value = swapped.get(swapIndex) ?? swapIndex;
      swapped.set(swapIndex, swapped.get(index) ?? index);
      return value;
    });
  }
}
