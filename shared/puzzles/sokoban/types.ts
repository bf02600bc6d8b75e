import type { LowerBounds } from "../../core/outcome.ts";

export const FLOOR = 0;
export const WALL = 1;
export const GOAL = 2;
/** Outside the walls: unreachable, and not rendered. */
export const OUTSIDE = 3;

/**
 * A level, or any position reached in one. A cell is `row * columns + column`. Walls enclose the player,
 * and the box count equals the goal count.
 */
export interface Level {
  readonly rows: number;
  readonly columns: number;
  /** `FLOOR`, `WALL`, `GOAL` or `OUTSIDE` for each cell. */
  readonly terrain: Uint8Array;
  /** The cell of each box. A box keeps its index as it moves. */
  readonly boxes: readonly number[];
  readonly player: number;
  readonly title?: string;
  /** Set by the first push. A solution needs a push, also where every box starts on a goal. */
  readonly hasPushed?: boolean;
}

export interface LevelSolution {
  /** `lurd` walks and `LURD` pushes. */
  route: string;
  pushes: number;
  moves: number;
  /** Whether no route has fewer pushes; true only when proved. */
  optimal: boolean;
  /** Present in every outcome of a search, but a stored outcome may lack it. */
  lowerBounds?: LowerBounds;
}
