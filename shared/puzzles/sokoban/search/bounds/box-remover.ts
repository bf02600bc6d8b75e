import { getLowestBitIndex } from "../../../../algorithms/bits.ts";
import type { SearchBudget } from "../search-budget.ts";
import { getConnectedSides, ObstacleComponents } from "../state/obstacle-components.ts";
import type { OccupancyGrid } from "../state/occupancy-grid.ts";
import { type BoxSet, MAX_BOX_COUNT } from "./box-set.ts";
import type { Relaxation } from "./relaxation.ts";

/**
 * Removes the boxes that can reach a sink at no cost while the others stay where they are. That never raises
 * the cost of the rest, so a search of the relaxation need not branch on it.
 */
export class BoxRemover {
  /** The first `maskCount` are the initial mask of the last `removeBoxes`, and the mask after each removal. */
  readonly masks = new Int32Array(MAX_BOX_COUNT + 1);
  maskCount = 0;
  /** For each square, the mask of the sides from which a move costs nothing. */
  private readonly zeroCostSides: Uint8Array;
  private readonly obstacles: ObstacleComponents;
  private readonly visitedSides: Uint8Array;
  /** An item is `square * 16 + sides`. */
  private readonly queue: Int32Array;

  constructor(
    private readonly relaxation: Relaxation,
    private readonly boxes: BoxSet,
    private readonly grid: OccupancyGrid,
    private readonly budget: SearchBudget,
  ) {
    const { board, costs } = relaxation;
    this.obstacles = new ObstacleComponents(board);
    this.visitedSides = new Uint8Array(board.size);
    this.queue = budget.allocateArray(Int32Array, 4 * board.size);
    this.zeroCostSides = new Uint8Array(board.size);
    costs.forEach((cost, pushState) => {
      if (cost === 0) this.zeroCostSides[pushState >> 2] |= 1 << (pushState & 3);
    });
  }

  /** `grid` holds the boxes in `initialMask`, and is updated. Returns the mask of the boxes that remain. */
  removeBoxes(initialMask: number): number {
    const { grid, boxes, obstacles, budget } = this;
    let mask = initialMask;
    let hasContacts = false;
    this.masks[0] = mask;
    this.maskCount = 1;
    for (let rest = mask; rest !== 0; ) {
      const bit = rest & -rest;
      const box = boxes.squares[getLowestBitIndex(bit)];
      rest ^= bit;
      if (!this.canReachSink(box, false)) continue;
      if (!hasContacts) obstacles.setBoxes(boxes.listSquares(mask));
      obstacles.computeComponents(box);
      budget.chargeWork((hasContacts ? 1 : 2) * obstacles.work);
      hasContacts = !this.canReachSink(box, true);
      if (hasContacts) continue;
      mask ^= bit;
      rest = mask;
      this.masks[this.maskCount++] = mask;
      grid.free[box] = 1;
      grid.region.fillFrom(box);
    }
    return mask;
  }

  /** Unless `isExact`, the player may use any free side after the first move, so `obstacles` is not needed. */
  private canReachSink(box: number, isExact: boolean): boolean {
    const { grid, visitedSides, queue, obstacles, zeroCostSides } = this;
    const { sign, isSink, board } = this.relaxation;
    const { free } = grid;
    let count = 1;
    let isFound = false;
    queue[0] = box * 16 + (grid.getReachableSides(box) & zeroCostSides[box]);
    free[box] = 1;
    for (let head = 0; head < count && !isFound; head++) {
      const from = queue[head] >> 4;
      for (let sides = queue[head] & 15; sides !== 0 && !isFound; sides &= sides - 1) {
        const side = getLowestBitIndex(sides);
        const offset = board.offsets[side];
        const to = from + sign * offset;
        if (!(free[to] & free[to + offset] & free[from + offset])) continue;
        isFound = isSink[to] === 1;
        let nextSides = zeroCostSides[to] & ~visitedSides[to];
        if (isExact && nextSides & ~(1 << side))
          nextSides &= getConnectedSides(obstacles.partitionSides(to), side);
        if (nextSides === 0) continue;
        visitedSides[to] |= nextSides;
        queue[count++] = to * 16 + nextSides;
      }
    }
    free[box] = 0;
    for (let index = 1; index < count; index++) visitedSides[queue[index] >> 4] = 0;
    this.budget.consumeWork((isExact ? 25 : 15) * count);
    return isFound;
  }
}
