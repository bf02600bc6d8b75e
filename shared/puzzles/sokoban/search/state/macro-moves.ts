import { getLowestBitIndex } from "../../../../algorithms/bits.ts";
import { getConnectedSides, getRegionCount, ObstacleComponents } from "./obstacle-components.ts";
import { OccupancyGrid } from "./occupancy-grid.ts";
import type { SearchDirection } from "./search-direction.ts";

/**
 * Breadth-first search for the macro moves of one box while the others are fixed. A move ends on a square
 * with a mask of reachable sides. The arrays are indexed by move; move 0 leaves the box where it is.
 */
export class MacroMoveGenerator {
  count = 0;
  /** Whether the last move matches the `stopSides` of `generateMoves`. */
  hasStopped = false;
  readonly grid: OccupancyGrid;
  readonly obstacles: ObstacleComponents;
  /** The push state after the last push or pull. */
  readonly pushStates: Uint16Array;
  readonly sides: Uint8Array;
  readonly pushCounts: Uint16Array;
  /** The number of regions that touch the box, and of links between rooms that it blocks. */
  readonly regionCounts: Uint8Array;
  readonly linkCounts: Uint8Array;
  private readonly parents: Uint16Array;
  private readonly visitedSides: Uint8Array;

  constructor(private readonly direction: SearchDirection) {
    const { board } = direction;
    this.grid = new OccupancyGrid(board);
    this.obstacles = new ObstacleComponents(board);
    this.pushStates = new Uint16Array(board.size * 4);
    this.sides = new Uint8Array(board.size * 4);
    this.pushCounts = new Uint16Array(board.size * 4);
    this.regionCounts = new Uint8Array(board.size * 4);
    this.linkCounts = new Uint8Array(board.size * 4);
    this.parents = new Uint16Array(board.size * 4);
    this.visitedSides = new Uint8Array(board.size);
  }

  /** Call before `generateMoves`. Returns the normalized player. */
  loadPosition(boxes: Uint16Array, player: number): number {
    this.obstacles.setBoxes(boxes);
    return this.grid.loadPosition(boxes, player);
  }

  /**
   * Generates the moves of `box` that start from one of `startSides` and use only live push states. Stops at
   * the first move that reaches a side in `stopSides`, a mask for each square. Returns the work.
   */
  generateMoves(box: number, stopSides?: Uint8Array, startSides = this.grid.getReachableSides(box)): number {
    const { pushStates, sides, pushCounts, visitedSides, obstacles } = this;
    const { sign, liveSides } = this.direction;
    const { free, board } = this.grid;
    const { offsets } = board;
    free[box] = 1;
    this.count = 0;
    this.hasStopped = false;
    search: for (let move = 0; move === 0 || move < this.count; move++) {
      const from = move === 0 ? box : pushStates[move] >> 2;
      for (let mask = move === 0 ? startSides : sides[move]; mask !== 0; mask &= mask - 1) {
        const side = getLowestBitIndex(mask);
        const to = from + sign * offsets[side];
        if (!(liveSides[to] & ~visitedSides[to] & (1 << side)) || !free[to] || !free[to + offsets[side]])
          continue;
        if (this.count === 0) {
          // Lazy, because most boxes cannot move at all.
          obstacles.computeComponents(box);
          this.addMove(box, getLowestBitIndex(startSides), 0, 0);
        }
        this.addMove(to, side, move, pushCounts[move] + 1);
        this.hasStopped = stopSides !== undefined && (stopSides[to] & sides[this.count - 1]) !== 0;
        if (this.hasStopped) break search;
      }
    }
    free[box] = 0;
    for (let move = 0; move < this.count; move++) visitedSides[pushStates[move] >> 2] = 0;
    return this.count === 0 ? 15 : obstacles.work + 40 * this.count;
  }

  getDestination(move: number): number {
    return this.pushStates[move] >> 2;
  }

  /** The push state before each push of `lastMove`. */
  listPushes(lastMove: number): number[] {
    const pushes: number[] = [];
    for (let move = lastMove; move !== 0; move = this.parents[move])
      pushes.push((this.pushStates[this.parents[move]] & ~3) | (this.pushStates[move] & 3));
    return pushes.reverse();
  }

  private addMove(square: number, side: number, parent: number, pushCount: number): void {
    const move = this.count++;
    const partition = this.obstacles.partitionSides(square);
    this.pushStates[move] = square * 4 + side;
    this.sides[move] = getConnectedSides(partition, side);
    this.visitedSides[square] |= this.sides[move];
    this.pushCounts[move] = pushCount;
    this.regionCounts[move] = getRegionCount(partition);
    this.linkCounts[move] = Math.max(0, this.obstacles.adjacentWallCount - 1);
    this.parents[move] = parent;
  }
}
