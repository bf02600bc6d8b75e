import type { Objective } from "../../../../core/outcome.ts";
import type { SearchBudget } from "../search-budget.ts";
import { type Position, UNREACHABLE } from "../state/board.ts";
import { getConnectedSides, ObstacleComponents } from "../state/obstacle-components.ts";
import { OccupancyGrid } from "../state/occupancy-grid.ts";
import type { SearchDirection } from "../state/search-direction.ts";
import { WalkFinder } from "../state/walks.ts";
import { encodeCost, type MoveFilter, type MoveModel } from "./move-model.ts";

/**
 * For reducing moves: a state has the player's exact square. The macro moves of a box are the shortest paths, in the
 * order of `objective`, to each of its push states, by a label-correcting search. Move 0 is the empty move.
 */
export class WalkModel implements MoveModel {
  readonly grid: OccupancyGrid;
  readonly pushStates: Uint16Array;
  readonly pushCounts: Uint16Array;
  readonly stepCounts: Int32Array;
  private count = 1;
  private readonly parents: Uint16Array;
  /** The move that ends in each push state, or 0. */
  private readonly movesByState: Uint16Array;
  private readonly queue: number[] = [];
  private queueLength = 0;
  private readonly obstacles: ObstacleComponents;
  private readonly walkFinder: WalkFinder;
  /** The steps from the loaded player to each square. */
  private readonly walkDistances: Uint16Array;

  constructor(
    private readonly forward: SearchDirection,
    private readonly objective: Objective,
    private readonly budget: SearchBudget,
  ) {
    const { board } = forward;
    budget.chargeMemory(100 * board.size);
    this.grid = new OccupancyGrid(board);
    this.obstacles = new ObstacleComponents(board);
    this.walkFinder = new WalkFinder(this.grid);
    this.walkDistances = new Uint16Array(board.size);
    this.pushStates = new Uint16Array(4 * board.size);
    this.pushCounts = new Uint16Array(4 * board.size);
    this.stepCounts = new Int32Array(4 * board.size);
    this.parents = new Uint16Array(4 * board.size);
    this.movesByState = new Uint16Array(4 * board.size);
  }

  normalizePlayer(player: number): number {
    return player;
  }

  countSteps({ boxes, player }: Position, pushes: readonly number[]): number {
    const { grid } = this;
    let stepCount = pushes.length;
    grid.setBoxes(boxes);
    for (const push of pushes) {
      stepCount += this.countWalkSteps(player, grid.board.getPlayerSquare(push));
      player = push >> 2;
      grid.moveBox(player, grid.board.getPushDestination(push));
    }
    return stepCount;
  }

  countWalkSteps(from: number, to: number): number {
    const stepCount = this.walkFinder.findWalk(from, to);
    this.budget.chargeWork(this.walkFinder.work);
    return stepCount;
  }

  loadPosition(boxes: Uint16Array, player: number): void {
    const { grid, walkDistances } = this;
    const { region, board } = grid;
    this.obstacles.setBoxes(boxes);
    grid.loadPosition(boxes, player);
    walkDistances.fill(UNREACHABLE);
    walkDistances[player] = 0;
    // In breadth-first order, the nearest neighbor of each square precedes it.
    for (let index = 1; index < region.count; index++) {
      const square = region.squares[index];
      const vertical = Math.min(walkDistances[square - board.width], walkDistances[square + board.width]);
      walkDistances[square] = 1 + Math.min(vertical, walkDistances[square - 1], walkDistances[square + 1]);
    }
    this.budget.chargeWork(2 * region.work + this.obstacles.work);
  }

  generateMoves(box: number, filter?: MoveFilter): number {
    const { grid, pushStates, queue, obstacles } = this;
    for (; this.count > 1; this.count--) this.movesByState[pushStates[this.count - 1]] = 0;
    this.queueLength = 0;
    pushStates[0] = 4 * box;
    for (let side = 0; side < 4; side++) {
      const stepCount = this.walkDistances[box + grid.board.offsets[side]];
      if (stepCount !== UNREACHABLE && this.canPush(0, side, filter)) this.relaxMove(0, side, stepCount);
    }
    if (this.queueLength === 0) return 0;
    obstacles.computeComponents(box);
    grid.free[box] = 1;
    for (let head = 0; head < this.queueLength; head++) {
      const move = queue[head];
      const sides = getConnectedSides(obstacles.partitionSides(pushStates[move] >> 2), pushStates[move] & 3);
      for (let side = 0; side < 4; side++)
        if (sides & (1 << side) && this.canPush(move, side, filter))
          this.relaxMove(move, side, this.countTurnSteps(pushStates[move], side));
    }
    grid.free[box] = 0;
    this.budget.chargeWork(obstacles.work + 90 * this.queueLength);
    return this.count;
  }

  getObstruction(): number {
    return 0;
  }

  listPushes(move: number): number[] {
    const pushes: number[] = [];
    for (; move !== 0; move = this.parents[move])
      pushes.unshift((this.pushStates[this.parents[move]] & ~3) | (this.pushStates[move] & 3));
    return pushes;
  }

  private canPush(move: number, side: number, filter?: MoveFilter): boolean {
    const to = (this.pushStates[move] >> 2) - this.grid.board.offsets[side];
    if (!this.grid.free[to] || !(this.forward.liveSides[to] & (1 << side))) return false;
    return !filter || filter(to, this.pushCounts[move] + 1);
  }

  /** The steps around the box of `pushState` to `side`, which is reachable. The common cases need no search. */
  private countTurnSteps(pushState: number, side: number): number {
    const { free, board } = this.grid;
    const box = pushState >> 2;
    const origin = board.offsets[pushState & 3];
    const destination = board.offsets[side];
    if (origin === destination) return 0;
    if (origin !== -destination && free[box + origin + destination]) return 2;
    free[box] = 0;
    const stepCount = this.countWalkSteps(box + origin, box + destination);
    free[box] = 1;
    return stepCount;
  }

  /** Extends `parent` by a walk of `walkStepCount` steps and a push from `side`. */
  private relaxMove(parent: number, side: number, walkStepCount: number): void {
    const { pushStates, pushCounts, stepCounts, objective } = this;
    const pushState = 4 * ((pushStates[parent] >> 2) - this.grid.board.offsets[side]) + side;
    const pushCount = pushCounts[parent] + 1;
    const stepCount = stepCounts[parent] + walkStepCount + 1;
    let move = this.movesByState[pushState];
    if (move === 0) move = this.movesByState[pushState] = this.count++;
    else if (encodeCost(objective, pushCount - pushCounts[move], stepCount - stepCounts[move]) >= 0) return;
    pushStates[move] = pushState;
    pushCounts[move] = pushCount;
    stepCounts[move] = stepCount;
    this.parents[move] = parent;
    this.queue[this.queueLength++] = move;
  }
}
