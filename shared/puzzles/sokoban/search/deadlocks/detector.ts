import type { SearchBudget } from "../search-budget.ts";
import { OccupancyGrid } from "../state/occupancy-grid.ts";
import type { SearchDirection } from "../state/search-direction.ts";
import { PUSH } from "../state/sides.ts";
import { hashSquare } from "../state/transposition-table.ts";
import { CorralDeadlockSearch } from "./corral-search.ts";
import { FreezeDetector } from "./freeze.ts";
import { BipartiteMatcher } from "./matching.ts";
import { DeadlockPatterns } from "./patterns.ts";

const CORRAL_CACHE_SIZE = 1 << 15;

/** The deadlock tests that FESS runs after a move. The caller first loads the position into `grid`. */
export class DeadlockDetector {
  readonly grid: OccupancyGrid;
  readonly patterns: DeadlockPatterns;
  private readonly isForward: boolean;
  private readonly freeze: FreezeDetector;
  private readonly matcher: BipartiteMatcher;
  private readonly corralSearch: CorralDeadlockSearch;
  /** Hashes of the corrals that were not proved deadlocked. A collision only skips a test. */
  private readonly corralCache: Int32Array;
  private readonly neighborOffsets: number[];
  /** For each square, the id of the last test in which it was part of a corral. */
  private readonly testIds: Float64Array;
  private testId = 0;

  constructor(
    direction: SearchDirection,
    private readonly budget: SearchBudget,
  ) {
    const { width, size } = direction.board;
    budget.chargeMemory(50 * size);
    this.isForward = direction.sign === PUSH;
    this.grid = new OccupancyGrid(direction.board);
    this.patterns = new DeadlockPatterns(size, budget);
    this.freeze = new FreezeDetector(this.grid, direction.liveSides);
    this.matcher = new BipartiteMatcher(direction, this.freeze, budget);
    this.corralSearch = new CorralDeadlockSearch(direction, this.patterns, budget);
    this.corralCache = budget.allocateArray(Int32Array, this.isForward ? CORRAL_CACHE_SIZE : 0);
    this.neighborOffsets = [-width, 1, width, -1, -width - 1, -width + 1, width - 1, width + 1];
    this.testIds = new Float64Array(size);
  }

  /** The cheap tests, freeze and patterns, which do not need the player's region. */
  hasLocalDeadlock(movedBox: number, player: number): boolean {
    if (!this.isForward) return false;
    return this.freeze.isDeadlocked(movedBox) || this.patterns.hasMatchAt(movedBox, this.grid.free, player);
  }

  /** The expensive tests, matching and corral search, which need it. */
  hasGlobalDeadlock(boxes: Uint16Array, movedBox: number, player: number): boolean {
    return !this.matcher.hasPerfectMatching(boxes) || this.hasCorralDeadlock(movedBox, player);
  }

  /** All tests, for a position in which any box may be part of a deadlock. */
  hasInitialDeadlock(boxes: Uint16Array, player: number): boolean {
    if (!this.matcher.hasPerfectMatching(boxes)) return true;
    return boxes.some((box) => this.hasLocalDeadlock(box, player) || this.hasCorralDeadlock(box, player));
  }

  private hasCorralDeadlock(movedBox: number, player: number): boolean {
    if (!this.isForward) return false;
    const { unreached } = this.grid.region;
    const testId = ++this.testId;
    for (const offset of this.neighborOffsets) {
      const square = movedBox + offset;
      if (unreached[square] && this.testIds[square] !== testId && this.isCorralDead(square, player))
        return true;
    }
    return false;
  }

  /** The corral is the region of `start`, its boundary boxes, and all boxes connected to those. */
  private isCorralDead(start: number, player: number): boolean {
    const { isInCorral } = this.corralSearch;
    const { free, board } = this.grid;
    const squares = [start];
    const boxes: number[] = [];
    let hash = 0;
    isInCorral.fill(0);
    isInCorral[start] = 1;
    for (let head = 0; head < squares.length; head++) {
      const square = squares[head];
      this.testIds[square] = this.testId;
      for (let side = 0; side < 4; side++) {
        const neighbor = square + board.offsets[side];
        if (!board.floor[neighbor] || isInCorral[neighbor] || free[neighbor] > free[square]) continue;
        isInCorral[neighbor] = 1;
        squares.push(neighbor);
        if (free[neighbor]) continue;
        boxes.push(neighbor);
        hash ^= hashSquare(neighbor);
      }
    }
    this.budget.chargeWork(100 + 25 * squares.length);
    const slot = hash & (CORRAL_CACHE_SIZE - 1);
    if (this.corralCache[slot] === hash) return false;
    if (this.corralSearch.proveDeadlock(new Uint16Array(boxes).sort(), player)) return true;
    this.corralCache[slot] = hash;
    return false;
  }
}
