import type { Objective } from "../../../../core/outcome.ts";
import { MEASURE_RANGE } from "../exact/route-cost.ts";
import type { Position } from "../state/board.ts";
import type { OccupancyGrid } from "../state/occupancy-grid.ts";

/** Whether a macro move that has brought its box to `square` in `pushCount` pushes may be worth continuing. */
export type MoveFilter = (square: number, pushCount: number) => boolean;

/** The states and edges of a window search. An edge is a macro move, and costs pushes and steps. */
export interface MoveModel {
  readonly grid: OccupancyGrid;
  /** Indexed by move: the push state after it, and its costs. The steps include the pushes. */
  readonly pushStates: Uint16Array;
  readonly pushCounts: Uint16Array;
  readonly stepCounts: Int32Array;
  /** The square that represents `player` in a state with the boxes of `grid`. */
  normalizePlayer(player: number): number;
  /** The steps of `pushes` from `position`. Overwrites `grid`. */
  countSteps(position: Position, pushes: readonly number[]): number;
  /** The steps of a walk among the boxes of `grid`; `Infinity` if there is none. */
  countWalkSteps(from: number, to: number): number;
  /** Call before `generateMoves`. */
  loadPosition(boxes: Uint16Array, player: number): void;
  /** Returns an exclusive upper bound on the indices of the moves of `box`, which start at 1. */
  generateMoves(box: number, filter?: MoveFilter): number;
  /** How much the boxes obstruct the player after `move`. Lower is better. */
  getObstruction(move: number): number;
  /** The push state before each push of `move`. */
  listPushes(move: number): number[];
}

/** One number that orders routes as `objective` does. It is additive over the parts of a route. */
export function encodeCost(objective: Objective, pushCount: number, stepCount: number): number {
  return objective === "pushes"
    ? pushCount * MEASURE_RANGE + stepCount
    : stepCount * MEASURE_RANGE + pushCount;
}
