import type { SearchBudget } from "../search-budget.ts";
import type { OccupancyGrid } from "../state/occupancy-grid.ts";

/** Learned deadlock patterns. Each is a subset of boxes, and the player region in which it is deadlocked. */
export class DeadlockPatterns {
  count = 0;
  private readonly boxes: Uint16Array[] = [];
  /** Bit sets of squares. */
  private readonly regions: Uint8Array[] = [];
  /** For each square, triples: a pattern with a box on it, and two more of its boxes for early rejection. */
  private readonly entriesBySquare: (number[] | undefined)[];

  constructor(
    squareCount: number,
    private readonly budget: SearchBudget,
  ) {
    this.entriesBySquare = new Array(squareCount).fill(undefined);
  }

  /** `grid` must be loaded with exactly `boxes`. */
  addPattern(boxes: Uint16Array, grid: OccupancyGrid): void {
    const { squares, count } = grid.region;
    this.budget.chargeMemory(400 + 30 * boxes.length);
    const region = this.budget.allocateArray(Uint8Array, (grid.board.size >> 3) + 1);
    for (let index = 0; index < count; index++) region[squares[index] >> 3] |= 1 << (squares[index] & 7);
    boxes.forEach((box, index) => {
      const entries = this.entriesBySquare[box] ?? [];
      entries.push(this.count, boxes[(index + 1) % boxes.length], boxes[(index + 2) % boxes.length]);
      this.entriesBySquare[box] = entries;
    });
    this.boxes.push(boxes);
    this.regions.push(region);
    this.count++;
  }

  /** Whether a pattern with a box on `square` matches. */
  hasMatchAt(square: number, free: Uint8Array, player: number): boolean {
    const entries = this.entriesBySquare[square];
    if (entries === undefined) return false;
    this.budget.chargeWork(10 + entries.length);
    for (let index = 0; index < entries.length; index += 3) {
      if (free[entries[index + 1]] | free[entries[index + 2]]) continue;
      if (this.isMatch(entries[index], free, player)) return true;
    }
    return false;
  }

  /** Whether a pattern with an index of at least `firstPattern` matches. */
  hasMatchSince(firstPattern: number, free: Uint8Array, player: number): boolean {
    this.budget.chargeWork(6 * (this.count - firstPattern));
    for (let pattern = firstPattern; pattern < this.count; pattern++)
      if (this.isMatch(pattern, free, player)) return true;
    return false;
  }

  private isMatch(pattern: number, free: Uint8Array, player: number): boolean {
    const boxes = this.boxes[pattern];
    for (let index = 0; index < boxes.length; index++) if (free[boxes[index]]) return false;
    return (this.regions[pattern][player >> 3] & (1 << (player & 7))) !== 0;
  }
}
