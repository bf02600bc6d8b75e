import { getLowestBitIndex } from "../../../algorithms/bits.ts";
import type { Budget } from "../../../core/budget.ts";
import { COMPASS_LETTERS } from "../../../core/grid.ts";
import type { FloorGraph } from "./floor-graph.ts";

/** An infinite distance that can still be packed with a direction in 31 bits. */
export const UNREACHABLE = 2 ** 28;
const WORK_PER_CELL = 14;
const BLOCKED = -1;

/**
 * The player's shortest walks while the box is fixed, by Hadlock's algorithm. Each round allows one more step away
 * from the goal and is searched depth first, so a walk with few such steps expands few cells.
 */
export class WalkSearch {
  /** 0 for an undiscovered cell; else its distance from the player plus its Manhattan distance to the goal. */
  private readonly estimates: Int32Array;
  private readonly discoveredCells: Int32Array;
  private readonly stack: Int32Array;
  private discoveredCount = 0;
  private unchargedCellCount = 0;

  constructor(private readonly graph: FloorGraph) {
    this.estimates = new Int32Array(graph.exits.length);
    this.discoveredCells = new Int32Array(graph.exits.length);
    this.stack = new Int32Array(graph.exits.length);
  }

  /** Counts the work done since the last call, and returns whether the search may continue. */
  chargeWork(budget: Budget): boolean {
    const work = this.unchargedCellCount * WORK_PER_CELL;
    this.unchargedCellCount = 0;
    return budget.consumeWork(work);
  }

  /** The sides of `box` that `player` can reach. One such side determines the others. */
  findReachableSides(player: number, box: number): number {
    const { graph } = this;
    this.measureWalk(player, box, box, UNREACHABLE);
    for (let mask = graph.exits[box]; mask !== 0; mask &= mask - 1) {
      const side = getLowestBitIndex(mask);
      if (this.estimates[box + graph.offsets[side]] !== 0) return graph.getReachableSides(box, side);
    }
    return 0;
  }

  /** Returns the distance from `player` to `goal`, or `UNREACHABLE` if it exceeds `maxLength`. */
  measureWalk(player: number, box: number, goal: number, maxLength: number): number {
    const { graph, estimates, discoveredCells, stack } = this;
    const { exits, offsets } = graph;
    let length = graph.getManhattanDistance(player, goal);
    if (length === 0) return 0;
    for (let index = 0; index < this.discoveredCount; index++) estimates[discoveredCells[index]] = 0;
    estimates[box] = BLOCKED;
    estimates[player] = length;
    discoveredCells[0] = box;
    discoveredCells[1] = stack[0] = player;
    let count = 2;
    let distance = UNREACHABLE;
    for (let roundStart = 1, stackSize = 1; length <= maxLength && stackSize > 0; ) {
      while (stackSize > 0 && distance === UNREACHABLE) {
        const cell = stack[--stackSize];
        for (let mask = exits[cell] & graph.getDirectionsToward(cell, goal); mask !== 0; mask &= mask - 1) {
          const next = cell + offsets[getLowestBitIndex(mask)];
          if (next === goal) distance = length;
          if (estimates[next] !== 0) continue;
          estimates[next] = length;
          discoveredCells[count++] = stack[stackSize++] = next;
        }
      }
      length += 2;
      if (distance !== UNREACHABLE || length > maxLength) break;
      // Every undiscovered neighbor of this round's cells is a step away from the goal, and starts the next round.
      for (const roundEnd = count; roundStart < roundEnd; roundStart++) {
        const cell = discoveredCells[roundStart];
        for (let mask = exits[cell]; mask !== 0; mask &= mask - 1) {
          const next = cell + offsets[getLowestBitIndex(mask)];
          if (estimates[next] !== 0) continue;
          estimates[next] = length;
          discoveredCells[count++] = stack[stackSize++] = next;
        }
      }
    }
    this.discoveredCount = count;
    this.unchargedCellCount += count;
    return distance;
  }

  /**
   * Fills `route` from `startIndex` to `endIndex`, which must differ by the distance from `player` to `goal`, with the
   * shortest walk that wins the tie. That is the first one that a depth-first search in tie order finds. The search
   * enters a cell only at its true distance, and so at most once; it marks the cell by negating its estimate.
   */
  writeWalk(
    player: number,
    box: number,
    goal: number,
    route: Uint8Array,
    startIndex: number,
    endIndex: number,
  ): void {
    const { graph, estimates, stack } = this;
    const { exits, offsets } = graph;
    const length = endIndex - startIndex;
    // After the rounds below `length`, the estimate of an undiscovered cell is at least `length`.
    this.measureWalk(player, box, goal, length - 1);
    estimates[player] = -estimates[player];
    stack[0] = player;
    for (let depth = 0; depth < length; this.unchargedCellCount++) {
      const cell = stack[depth];
      const directionsToward = graph.getDirectionsToward(cell, goal);
      let mask = exits[cell];
      for (; mask !== 0; mask &= mask - 1) {
        const direction = getLowestBitIndex(mask);
        const next = cell + offsets[direction];
        const estimate = ((directionsToward >> direction) & 1 ? 0 : 2) - estimates[cell];
        if (estimate !== (estimates[next] || length)) continue;
        if (estimates[next] === 0) this.discoveredCells[this.discoveredCount++] = next;
        estimates[next] = -estimate;
        route[startIndex + depth] = COMPASS_LETTERS.charCodeAt(direction);
        stack[++depth] = next;
        break;
      }
      if (mask === 0) depth--;
    }
  }
}
