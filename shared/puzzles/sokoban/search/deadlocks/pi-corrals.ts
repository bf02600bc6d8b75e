import { NO_SQUARE } from "../state/board.ts";
import type { OccupancyGrid } from "../state/occupancy-grid.ts";
import type { SearchDirection } from "../state/search-direction.ts";
import { PUSH } from "../state/sides.ts";

const NOT_PI_CORRAL = 1 << 20;

/**
 * PI-corral pruning. A corral is floor that the player cannot reach, with the boxes on its boundary. If it
 * must be opened, and every push that can open it goes inward and is legal now, then one of those pushes can
 * come first, since it obstructs nothing outside. Pruning all other pushes therefore keeps a push-optimal
 * route.
 */
export class PiCorralPruner {
  /** After `selectPushes`: for the square of each box, the mask of the sides that were not pruned. */
  readonly sides: Uint8Array;
  /** For each square, the id of the last corral that included it. */
  private readonly corralIds: Float64Array;
  private corralId = 0;
  private readonly members: Uint16Array;
  private memberCount = 0;
  private readonly pushStates: number[] = [];

  /** Unless `hasAllBoxes`, the grid holds a subset of the boxes, and an empty goal forces no corral open. */
  constructor(
    private readonly grid: OccupancyGrid,
    private readonly direction: SearchDirection,
    private readonly hasAllBoxes = true,
  ) {
    this.sides = new Uint8Array(grid.board.size);
    this.corralIds = new Float64Array(grid.board.size);
    this.members = new Uint16Array(grid.board.size);
  }

  /** Selects the pushes of the PI-corral that has the fewest, or else all moves. Returns the work. */
  selectPushes(boxes: Uint16Array): number {
    const { corralIds, grid, sides, pushStates } = this;
    const { unreached } = grid.region;
    const { offsets } = grid.board;
    const staleId = this.corralId;
    let minPushCount = NOT_PI_CORRAL;
    let work = 20 * boxes.length;
    for (let index = 0; index < boxes.length; index++) {
      const box = boxes[index];
      if (box === NO_SQUARE) continue;
      if (minPushCount === NOT_PI_CORRAL) sides[box] = grid.getReachableSides(box);
      for (let side = 0; side < 4 && this.direction.sign === PUSH; side++) {
        if (!unreached[box + offsets[side]] || corralIds[box + offsets[side]] > staleId) continue;
        const pushCount = this.analyzeCorral(box + offsets[side]);
        work += 20 * this.memberCount;
        if (pushCount >= minPushCount) continue;
        minPushCount = pushCount;
        for (let other = 0; other < boxes.length; other++) sides[boxes[other]] = 0;
        for (let push = 0; push < pushCount; push++)
          sides[pushStates[push] >> 2] |= 1 << (pushStates[push] & 3);
      }
    }
    return work;
  }

  /** Extends the corral of `start` until it is independent of the rest, and counts its inward pushes. */
  private analyzeCorral(start: number): number {
    const { grid, corralIds, members, pushStates } = this;
    const { liveSides } = this.direction;
    const { floor, offsets, isGoal } = grid.board;
    const corralId = ++this.corralId;
    this.memberCount = 0;
    this.addMembers(start);
    let pushCount = 0;
    let isUnsolved = false;
    for (let index = 0; index < this.memberCount; index++) {
      const square = members[index];
      isUnsolved ||= grid.free[square] ? this.hasAllBoxes && isGoal[square] === 1 : isGoal[square] === 0;
      if (grid.free[square]) continue;
      for (let side = 0; side < 4; side++) {
        const player = square + offsets[side];
        const to = square - offsets[side];
        if (!floor[player] || corralIds[player] === corralId || !(liveSides[to] & (1 << side))) continue;
        if (!grid.free[to] && corralIds[to] === corralId) continue;
        if (!grid.isReachable(player)) this.addMembers(player);
        else if (grid.isReachable(to)) return NOT_PI_CORRAL;
        else {
          if (corralIds[to] !== corralId) this.addMembers(to);
          if (grid.free[to]) pushStates[pushCount++] = square * 4 + side;
        }
      }
    }
    return isUnsolved ? pushCount : NOT_PI_CORRAL;
  }

  /** Adds the box on `start`, or the region of `start` with its boundary boxes. */
  private addMembers(start: number): void {
    const { corralIds, members, corralId } = this;
    const { free, board } = this.grid;
    let count = this.memberCount;
    corralIds[start] = corralId;
    members[count++] = start;
    for (let head = count - 1; head < count; head++) {
      if (!free[members[head]]) continue;
      for (let side = 0; side < 4; side++) {
        const neighbor = members[head] + board.offsets[side];
        if (!board.floor[neighbor] || corralIds[neighbor] === corralId) continue;
        corralIds[neighbor] = corralId;
        members[count++] = neighbor;
      }
    }
    this.memberCount = count;
  }
}
