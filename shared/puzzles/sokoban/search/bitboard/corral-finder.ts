import { countBits } from "../../../../algorithms/bits.ts";
import type { BitboardLayout } from "./layout.ts";
import type { BitboardPosition } from "./position.ts";
import { type Bitboard, createBitboard, FIRST_ROW, fillRows, toggleCell } from "./rows.ts";

const NOT_PI_CORRAL = 1 << 20;

/** The rule of `PiCorralPruner`, on whole rows. */
export class BitboardCorralFinder {
  private readonly goals = createBitboard();
  /** The free cells and the boxes of the corral that is being analyzed. */
  private readonly interior = createBitboard();
  private readonly boxes = createBitboard();
  /** The cells of the corrals that have been analyzed, and the player's. */
  private readonly visited = createBitboard();
  private readonly bestBoxes = createBitboard();

  /** `origins` has, for each of the player's sides, the cells from which a push is not a simple deadlock. */
  constructor(
    private readonly layout: BitboardLayout,
    private readonly position: BitboardPosition,
    private readonly origins: Bitboard[],
  ) {
    for (const goal of layout.board.goals) toggleCell(this.goals, layout.cellsBySquare[goal]);
  }

  /** The boxes of the PI-corral that has the fewest pushes, if there is one. */
  findBoxes(): Bitboard | undefined {
    const { visited, boxes, bestBoxes } = this;
    const { free, region } = this.position;
    const { endRow } = this.layout;
    let minPushCount = NOT_PI_CORRAL;
    for (let row = FIRST_ROW; row < endRow; row++) visited[row] = region[row];
    for (let row = FIRST_ROW; row < endRow; row++) {
      while (minPushCount > 1 && (free[row] & ~visited[row]) !== 0) {
        const cells = free[row] & ~visited[row];
        const pushCount = this.analyzeCorral(row, cells & -cells);
        if (pushCount >= minPushCount) continue;
        minPushCount = pushCount;
        for (let other = FIRST_ROW; other < endRow; other++) bestBoxes[other] = boxes[other];
      }
    }
    return minPushCount < NOT_PI_CORRAL ? bestBoxes : undefined;
  }

  /** Extends the corral of the cell `startBit` until it is independent of the rest, and counts its inward pushes. */
  private analyzeCorral(startRow: number, startBit: number): number {
    const { interior, boxes, origins, goals } = this;
    const { region } = this.position;
    const { endRow } = this.layout;
    for (let row = FIRST_ROW; row < endRow; row++) interior[row] = boxes[row] = 0;
    let changedRows = this.addMembers(startRow, startBit);
    let pushCount = 0;
    let unsolved = 0;
    while (changedRows !== 0) {
      this.closeBoundary(changedRows);
      changedRows = pushCount = 0;
      for (let row = FIRST_ROW; row < endRow; row++) {
        const rowBoxes = boxes[row];
        unsolved |= (rowBoxes & ~goals[row]) | (interior[row] & goals[row]);
        if (rowBoxes === 0) continue;
        const membersAbove = interior[row - 1] | boxes[row - 1];
        const membersBelow = interior[row + 1] | boxes[row + 1];
        const members = interior[row] | rowBoxes;
        // By the player's side: the pushes that could be the first to change the corral, and those legal now.
        const above = rowBoxes & origins[0][row] & ~membersAbove & ~boxes[row + 1];
        const right = rowBoxes & origins[1][row] & ~(members >>> 1) & ~(rowBoxes << 1);
        const below = rowBoxes & origins[2][row] & ~membersBelow & ~boxes[row - 1];
        const left = rowBoxes & origins[3][row] & ~(members << 1) & ~(rowBoxes >>> 1);
        const legalAbove = above & region[row - 1];
        const legalRight = right & (region[row] >>> 1);
        const legalBelow = below & region[row + 1];
        const legalLeft = left & (region[row] << 1);
        // A legal push depends on its destination, and any other on the player's cell.
        const neededAbove = ((above ^ legalAbove) | legalBelow) & ~membersAbove;
        const neededBelow = ((below ^ legalBelow) | legalAbove) & ~membersBelow;
        const needed =
          ((((right ^ legalRight) | legalLeft) << 1) | (((left ^ legalLeft) | legalRight) >>> 1)) & ~members;
        if ((neededAbove & region[row - 1]) | (neededBelow & region[row + 1]) | (needed & region[row]))
          return NOT_PI_CORRAL;
        pushCount += countBits(legalAbove | legalBelow) + countBits(legalRight | legalLeft);
        if (neededAbove !== 0) changedRows |= this.addMembers(row - 1, neededAbove);
        if (neededBelow !== 0) changedRows |= this.addMembers(row + 1, neededBelow);
        if (needed !== 0) changedRows |= this.addMembers(row, needed);
      }
    }
    return unsolved === 0 ? NOT_PI_CORRAL : pushCount;
  }

  /** Returns the mask of `row`. */
  private addMembers(row: number, cells: number): number {
    const { free } = this.position;
    this.interior[row] |= cells & free[row];
    this.boxes[row] |= cells & ~free[row];
    return 1 << row;
  }

  /** Completes the regions of `interior`, and adds the boxes next to them. */
  private closeBoundary(changedRows: number): void {
    const { interior, boxes, visited, position } = this;
    const { floor, endRow } = this.layout;
    position.work += 8 * endRow + fillRows(position.free, interior, changedRows);
    for (let row = FIRST_ROW; row < endRow; row++) {
      const neighbors = (interior[row] << 1) | (interior[row] >>> 1) | interior[row - 1] | interior[row + 1];
      boxes[row] |= neighbors & floor[row] & ~position.free[row];
      visited[row] |= interior[row];
    }
  }
}
