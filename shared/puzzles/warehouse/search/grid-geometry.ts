import { type BitSet, setBit } from "../../../algorithms/bit-set.ts";
import { getCellOffsets, getNeighbor, OFF_GRID } from "../../../core/grid.ts";

/** A cell index fits in a byte. */
export const MAX_CELL_COUNT = 256;

export function createCellSet(): BitSet {
  return new Int32Array(MAX_CELL_COUNT / 32);
}

/** The adjacency of a `size` × `size` grid, which all boards of that size share. */
export class GridGeometry {
  readonly cellCount: number;
  /** The length of a cell set. */
  readonly wordCount: number;
  readonly offsets: number[];
  /** Indexed by `4 * cell + direction`. At an edge a cell is its own neighbor, so loops need no bounds test. */
  readonly neighbors: Uint8Array;
  private readonly westMask = createCellSet();
  private readonly eastMask = createCellSet();

  constructor(private readonly size: number) {
    this.cellCount = size * size;
    this.wordCount = Math.ceil(this.cellCount / 32);
    this.offsets = getCellOffsets(size);
    this.neighbors = new Uint8Array(4 * this.cellCount);
    for (let cell = 0; cell < this.cellCount; cell++) {
      if (cell % size > 0) setBit(this.westMask, cell);
      if (cell % size < size - 1) setBit(this.eastMask, cell);
      for (let direction = 0; direction < 4; direction++) {
        const neighbor = getNeighbor(size, size, cell, direction);
        this.neighbors[4 * cell + direction] = neighbor === OFF_GRID ? cell : neighbor;
      }
    }
  }

  /**
   * One step of a bit-parallel breadth-first search: adds the adjacent `walkable` cells to `region`, writes the
   * added cells to `frontier`, and returns whether there are any.
   */
  expandFrontier(region: BitSet, walkable: BitSet, frontier: BitSet): boolean {
    const { size, wordCount, westMask, eastMask } = this;
    let allAdded = 0;
    let previous = 0;
    let bits = region[0];
    for (let word = 0; word < wordCount; word++) {
      const next = word + 1 < wordCount ? region[word + 1] : 0;
      const vertical = (bits << size) | (previous >>> (32 - size)) | (bits >>> size) | (next << (32 - size));
      const fromWest = ((bits << 1) | (previous >>> 31)) & westMask[word];
      const fromEast = ((bits >>> 1) | (next << 31)) & eastMask[word];
      const added = (vertical | fromWest | fromEast) & walkable[word] & ~bits;
      frontier[word] = added;
      region[word] = bits | added;
      allAdded |= added;
      previous = bits;
      bits = next;
    }
    return allAdded !== 0;
  }
}
