// A bitboard is a set of cells, with one 32-bit word for each row. A cell is `row * 32 + column`, so its bit is
// `1 << cell` in row `cell >> 5`. Two empty rows above and below the floor make bounds checks unnecessary.

export type Bitboard = Int32Array;

export const FIRST_ROW = 2;
export const MAX_WIDTH = 32;
/** `fillRows` keeps its row indexes in one word. */
export const MAX_HEIGHT = 29;
export const CELL_COUNT = (FIRST_ROW + MAX_HEIGHT + 2) * MAX_WIDTH;
/** The cell difference to the neighbor on each side. */
export const CELL_OFFSETS = Int32Array.of(-MAX_WIDTH, 1, MAX_WIDTH, -1);

export function createBitboard(): Bitboard {
  return new Int32Array(CELL_COUNT / MAX_WIDTH);
}

export function toggleCell(bitboard: Bitboard, cell: number): void {
  bitboard[cell >> 5] ^= 1 << cell;
}

/**
 * Flood fill: extends `region` over the connected cells of `free`. `seedRows` is the mask of the rows in which
 * `region` has new cells. Returns the work.
 */
export function fillRows(free: Bitboard, region: Bitboard, seedRows: number): number {
  let work = 0;
  for (let dirtyRows = seedRows; dirtyRows !== 0; work += 9) {
    const row = 31 - Math.clz32(dirtyRows);
    let open = free[row];
    let filled = region[row];
    // A carry fills toward the high bits, and a parallel prefix (Kogge-Stone) toward the low bits.
    filled |= (((open + filled) | 0) ^ open) & open;
    filled |= open & (filled >>> 1);
    open &= open >>> 1;
    filled |= open & (filled >>> 2);
    open &= open >>> 2;
    filled |= open & (filled >>> 4);
    open &= open >>> 4;
    filled |= open & (filled >>> 8);
    open &= open >>> 8;
    filled |= open & (filled >>> 16);
    region[row] = filled;
    const above = filled & free[row - 1] & ~region[row - 1];
    const below = filled & free[row + 1] & ~region[row + 1];
    region[row - 1] |= above;
    region[row + 1] |= below;
    dirtyRows ^= 1 << row;
    dirtyRows |= (((above | -above) >>> 31) << (row - 1)) | (((below | -below) >>> 31) << (row + 1));
  }
  return work;
}
