import { getLowestBitIndex } from "../../../../algorithms/bits.ts";
import type { SearchDirection } from "../state/search-direction.ts";
import { PUSH } from "../state/sides.ts";
import { BitboardCorralFinder } from "./corral-finder.ts";
import { type BitboardLayout, NO_BIT } from "./layout.ts";
import type { BitboardPosition } from "./position.ts";
import { type Bitboard, CELL_OFFSETS, createBitboard, FIRST_ROW, toggleCell } from "./rows.ts";

/** Set in a move whose box is next to a corral. Its lower bits are `cell * 4 + side`, for the box and the player. */
export const OPENS_CORRAL = 1 << 12;

export function getMoveCell(move: number): number {
  return (move & (OPENS_CORRAL - 1)) >> 2;
}

/** Lists the single pushes or pulls of a position, a row at a time. */
export class BitboardMoveGenerator {
  /** The first `count` are the moves of the last position. */
  readonly moves: Int32Array;
  count = 0;
  /** For each of the player's sides, the cells from which walls and dead squares allow a move. */
  private readonly origins: Bitboard[];
  private readonly corralFinder: BitboardCorralFinder;

  constructor(
    private readonly layout: BitboardLayout,
    private readonly direction: SearchDirection,
    private readonly position: BitboardPosition,
  ) {
    const { sign, liveSides, board } = direction;
    this.moves = new Int32Array(4 * board.goals.length);
    this.origins = Array.from(board.offsets, (offset, side) => {
      const origins = createBitboard();
      for (const to of layout.squaresByBit) {
        const from = to - sign * offset;
        const hasRoom = board.floor[to + offset] && board.floor[from + offset];
        if (hasRoom && liveSides[to] & (1 << side) && layout.getBit(from) !== NO_BIT)
          toggleCell(origins, layout.cellsBySquare[from]);
      }
      return origins;
    });
    this.corralFinder = new BitboardCorralFinder(layout, position, this.origins);
  }

  /** The cell to which `move` takes its box. */
  getDestination(move: number): number {
    return getMoveCell(move) + this.direction.sign * CELL_OFFSETS[move & 3];
  }

  /** The position's `region` must be current. */
  generateMoves(hasCorral: boolean): void {
    const { free, region } = this.position;
    const { floor, endRow } = this.layout;
    const { origins } = this;
    const isPush = this.direction.sign === PUSH;
    const candidates = (isPush && hasCorral && this.corralFinder.findBoxes()) || floor;
    this.count = 0;
    for (let row = FIRST_ROW; row < endRow; row++) {
      const open = free[row];
      const boxes = candidates[row] & ~open;
      if (boxes === 0) continue;
      const corral = open & ~region[row];
      const nearCorral =
        (free[row - 1] & ~region[row - 1]) |
        (free[row + 1] & ~region[row + 1]) |
        (corral << 1) |
        (corral >>> 1);
      const above = origins[0][row] & region[row - 1] & free[isPush ? row + 1 : row - 2];
      const right = origins[1][row] & (region[row] >>> 1) & (isPush ? open << 1 : open >>> 2);
      const below = origins[2][row] & region[row + 1] & free[isPush ? row - 1 : row + 2];
      const left = origins[3][row] & (region[row] << 1) & (isPush ? open >>> 1 : open << 2);
      this.addMoves(row, 0, boxes & above, nearCorral);
      this.addMoves(row, 1, boxes & right, nearCorral);
      this.addMoves(row, 2, boxes & below, nearCorral);
      this.addMoves(row, 3, boxes & left, nearCorral);
    }
    this.position.work += 8 * endRow;
  }

  private addMoves(row: number, side: number, boxes: number, nearCorral: number): void {
    for (let bits = boxes; bits !== 0; bits &= bits - 1) {
      const column = getLowestBitIndex(bits);
      this.moves[this.count++] =
        (row * 32 + column) * 4 + side + ((nearCorral >>> column) & 1) * OPENS_CORRAL;
    }
  }
}
