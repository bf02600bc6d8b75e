import type { SearchBudget } from "../search-budget.ts";
import type { Board, Position } from "../state/board.ts";

/** Finds the position of a route that shares the most box squares with the result of a move. */
export class RouteAlignment {
  /** Set by `alignMove`: the index of that position, the last among equals, and the number of other boxes. */
  index = 0;
  displacedCount = 0;
  private readonly positionCount: number;
  /** 1 at `square * positionCount + index` if that position has a box on `square`. */
  private readonly occupancy: Uint8Array;
  /** For each position, the number of the loaded boxes that are not on its squares. */
  private readonly displacedCounts: Int32Array;
  /** The first `candidateCount` are the positions that can be nearest after one move. */
  private readonly candidates: Int32Array;
  private candidateCount = 0;

  constructor(
    board: Board,
    positions: readonly Position[],
    private readonly budget: SearchBudget,
  ) {
    this.positionCount = positions.length;
    this.occupancy = budget.allocateArray(Uint8Array, board.size * positions.length);
    this.displacedCounts = new Int32Array(positions.length);
    this.candidates = new Int32Array(positions.length);
    for (const [index, { boxes }] of positions.entries())
      for (const box of boxes) this.occupancy[box * positions.length + index] = 1;
  }

  setBoxes(boxes: Uint16Array): void {
    const { occupancy, displacedCounts, positionCount } = this;
    let minCount = boxes.length;
    for (let index = 0; index < positionCount; index++) {
      let count = boxes.length;
      for (let box = 0; box < boxes.length; box++) count -= occupancy[boxes[box] * positionCount + index];
      displacedCounts[index] = count;
      minCount = Math.min(minCount, count);
    }
    this.candidateCount = 0;
    // A move changes each count by at most one.
    for (let index = 0; index < positionCount; index++)
      if (displacedCounts[index] <= minCount + 2) this.candidates[this.candidateCount++] = index;
    this.budget.chargeWork(positionCount * (4 + boxes.length));
  }

  /** Aligns the boxes of `setBoxes` after the one on `from` has moved to `to`. */
  alignMove(from: number, to: number): void {
    const { occupancy, displacedCounts, positionCount, candidates } = this;
    this.displacedCount = this.displacedCounts[candidates[0]] + 1;
    for (let candidate = 0; candidate < this.candidateCount; candidate++) {
      const index = candidates[candidate];
      const change = occupancy[from * positionCount + index] - occupancy[to * positionCount + index];
      if (displacedCounts[index] + change > this.displacedCount) continue;
      this.displacedCount = displacedCounts[index] + change;
      this.index = index;
    }
    this.budget.chargeWork(3 * this.candidateCount);
  }
}
