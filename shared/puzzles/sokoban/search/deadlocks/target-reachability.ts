import type { SearchBudget } from "../search-budget.ts";
import { NO_SQUARE } from "../state/board.ts";
import { getConnectedSides, ObstacleComponents } from "../state/obstacle-components.ts";
import type { SearchDirection } from "../state/search-direction.ts";

/** Target indexes that are equal modulo 32 share a bit, which can only overestimate reachability. */
export function getTargetBit(targetIndex: number): number {
  return 1 << (targetIndex & 31);
}

/** Worklist algorithm for the targets that a box can reach, with some boxes fixed and the rest ignored. */
export class TargetReachability {
  /** After `computeMasks`: for each square, the bits of the targets that a box on it can reach. */
  readonly masks: Int32Array;
  private readonly obstacles: ObstacleComponents;
  private readonly free: Uint8Array;
  private readonly pushStateMasks: Int32Array;
  private readonly partitions: Int32Array;
  private readonly isQueued: Uint8Array;
  /** A ring buffer. A square is in it at most once, or twice if it is a target. */
  private readonly queue: Uint16Array;

  constructor(
    private readonly direction: SearchDirection,
    private readonly budget: SearchBudget,
  ) {
    const { size } = direction.board;
    this.obstacles = new ObstacleComponents(direction.board);
    this.free = new Uint8Array(size);
    this.isQueued = new Uint8Array(size);
    this.queue = new Uint16Array(2 * size);
    this.masks = budget.allocateArray(Int32Array, size);
    this.pushStateMasks = budget.allocateArray(Int32Array, size * 4);
    this.partitions = budget.allocateArray(Int32Array, size);
  }

  computeMasks(fixedBoxes: Uint16Array, targets: ArrayLike<number>): void {
    const { free, masks, pushStateMasks, partitions, obstacles, isQueued, queue } = this;
    const { sign, board } = this.direction;
    const { offsets, floor, size } = board;
    free.set(floor);
    for (const box of fixedBoxes) free[box] = 0;
    obstacles.setBoxes(fixedBoxes);
    obstacles.computeComponents(NO_SQUARE);
    partitions.fill(-1);
    masks.fill(0);
    pushStateMasks.fill(0);
    let tail = 0;
    for (let index = 0; index < targets.length; index++) {
      const target = targets[index];
      if (!free[target]) continue;
      masks[target] = getTargetBit(index);
      pushStateMasks.fill(getTargetBit(index), target * 4, target * 4 + 4);
      queue[tail++] = target;
    }
    for (let head = 0; head < tail; head++) {
      const square = queue[head % queue.length];
      isQueued[square] = 0;
      for (let side = 0; side < 4; side++) {
        const origin = square - sign * offsets[side];
        const newBits = pushStateMasks[square * 4 + side] & ~pushStateMasks[origin * 4 + side];
        if (newBits === 0 || !free[origin] || !free[square + offsets[side]]) continue;
        if (partitions[origin] < 0) partitions[origin] = obstacles.partitionSides(origin);
        const connectedSides = getConnectedSides(partitions[origin], side);
        if (connectedSides === 0) continue;
        for (let other = 0; other < 4; other++)
          if (connectedSides & (1 << other)) pushStateMasks[origin * 4 + other] |= newBits;
        masks[origin] |= newBits;
        if (!isQueued[origin]) queue[tail++ % queue.length] = origin;
        isQueued[origin] = 1;
      }
    }
    this.budget.chargeWork(300 + 2 * size + 2 * obstacles.work + 45 * tail);
  }
}
