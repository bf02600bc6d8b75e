import type { OccupancyGrid } from "../state/occupancy-grid.ts";

/** The recursion is exponential in a large cluster of boxes. Reaching this limit can only miss a deadlock. */
const MAX_VISITS = 40;

/**
 * Freeze deadlocks. A box is blocked on an axis by a wall on either side, by dead squares on both, or by a
 * frozen box; it is frozen if blocked on both axes. A box on the recursion stack counts as a wall, because no
 * box in a cycle of dependencies can move first.
 */
export class FreezeDetector {
  private readonly isOnStack: Uint8Array;
  private hasBoxOffGoal = false;
  private remainingVisits = 0;

  constructor(
    private readonly grid: OccupancyGrid,
    private readonly liveSides: Uint8Array,
  ) {
    this.isOnStack = new Uint8Array(liveSides.length);
  }

  isFrozen(box: number): boolean {
    this.hasBoxOffGoal = false;
    this.remainingVisits = MAX_VISITS;
    return this.isBlocked(box);
  }

  /** Whether `box` is frozen, and it or a box that blocks it is not on a goal. */
  isDeadlocked(box: number): boolean {
    return this.isFrozen(box) && this.hasBoxOffGoal;
  }

  private isBlocked(box: number): boolean {
    if (this.remainingVisits-- <= 0) return false;
    const { width, isGoal } = this.grid.board;
    const hadBoxOffGoal = this.hasBoxOffGoal;
    this.isOnStack[box] = 1;
    const isFrozen = this.isBlockedOnAxis(box, 1) && this.isBlockedOnAxis(box, width);
    this.isOnStack[box] = 0;
    this.hasBoxOffGoal = isFrozen ? this.hasBoxOffGoal || !isGoal[box] : hadBoxOffGoal;
    return isFrozen;
  }

  private isBlockedOnAxis(box: number, offset: number): boolean {
    const { isOnStack, liveSides } = this;
    const { free, board } = this.grid;
    const before = box - offset;
    const after = box + offset;
    if (!board.floor[before] || !board.floor[after] || isOnStack[before] || isOnStack[after]) return true;
    if (!liveSides[before] && !liveSides[after]) return true;
    return (!free[before] && this.isBlocked(before)) || (!free[after] && this.isBlocked(after));
  }
}
