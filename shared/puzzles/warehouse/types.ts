/** A toppled crate: the cell that it stood on, its height, and an index into `DIRECTIONS`. */
export interface FallenCrate {
  readonly from: number;
  readonly height: number;
  readonly direction: number;
}

/** A case, or any position reached from one. A cell index is `row * size + column`, counted from 0. */
export interface Warehouse {
  readonly size: number;
  /** 0 is floor; 1 is a crate that cannot topple, as are the exit and every cell under a fallen crate. */
  readonly heights: Uint8Array;
  readonly agent: number;
  readonly exit: number;
  /** The topples that led to this position, for rendering. */
  readonly fallen: readonly FallenCrate[];
}

export interface WarehouseSolution {
  /** `nsew` walks and `NSEW` topples. */
  route: string;
  steps: number;
}
