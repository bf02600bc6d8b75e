import { getLowestBitIndex } from "../../../algorithms/bits.ts";
import type { Budget } from "../../../core/budget.ts";
import type { Maze } from "../types.ts";
import { type FloorGraph, reverseDirections } from "./floor-graph.ts";

const WORK_PER_STATE = 30;

/**
 * Breadth-first search over pushes. A push state is the box's cell with the mask of its sides that the player can
 * reach, packed as `16 * cell + sides`.
 */
export class PushSearch {
  /** The queue, in order of push count. A cell has one state per biconnected component: at most two on average. */
  readonly states: Int32Array;
  stateCount = 0;
  /** For each cell of the box, the union of the side masks of its discovered states. */
  readonly visitedSides: Uint8Array;

  constructor(private readonly graph: FloorGraph) {
    this.states = new Int32Array(2 * graph.exits.length);
    this.visitedSides = new Uint8Array(graph.exits.length);
  }

  /** The push rule: the player can reach the side behind the box, and the cell ahead of it is floor. */
  getPushDirections(state: number): number {
    return reverseDirections(state & 15) & this.graph.exits[state >> 4];
  }

  /**
   * Returns the minimum number of pushes in `directions` that move the box to the target, or 0 if there is no such
   * route or `budget` is exhausted. The first `stateCount` states then include all that an optimal route pushes from.
   */
  findMinPushes(maze: Maze, startSides: number, directions: number, budget?: Budget): number {
    const { box, target, walls } = maze;
    const { graph, states, visitedSides } = this;
    const { offsets } = graph;
    visitedSides.fill(0, 0, walls.length);
    visitedSides[box] = startSides;
    states[0] = 16 * box + startSides;
    for (let pushCount = 1, head = 0, tail = 1; head < tail; pushCount++) {
      const layerEnd = tail;
      this.stateCount = layerEnd;
      if (budget && !budget.consumeWork((layerEnd - head) * WORK_PER_STATE)) break;
      for (; head < layerEnd; head++) {
        const state = states[head];
        for (let mask = this.getPushDirections(state) & directions; mask !== 0; mask &= mask - 1) {
          const direction = getLowestBitIndex(mask);
          const next = (state >> 4) + offsets[direction];
          if (next === target) return pushCount;
          if (visitedSides[next] & (1 << (direction ^ 1))) continue;
          const sides = graph.getReachableSides(next, direction ^ 1);
          visitedSides[next] |= sides;
          states[tail++] = 16 * next + sides;
        }
      }
    }
    return 0;
  }
}
