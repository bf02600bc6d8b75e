import { FreezeDetector } from "../deadlocks/freeze.ts";
import type { SearchBudget } from "../search-budget.ts";
import type { Board } from "../state/board.ts";
import { OccupancyGrid } from "../state/occupancy-grid.ts";
import { PULL, PUSH } from "../state/sides.ts";
import { BoxSetTable, NO_BOX_SET } from "./box-set-table.ts";
import { PushEstimator } from "./push-estimator.ts";

/** The index of a search direction. */
export type Direction = typeof FORWARD | typeof BACKWARD;
export const FORWARD = 0;
export const BACKWARD = 1;

/** A box set's values: its push estimate for each `Direction`, and the head of its list of nodes. */
const FIRST_NODE = 2;
const VALUE_COUNT = 3;

/**
 * The box sets that both directions have generated, without the player. Deadlocks are left out, by rules that remove
 * no route and so hold for every objective: dead squares, bipartite matching and frozen boxes.
 */
export class BoxSetGraph {
  /** The squares of the current box set, in no particular order. */
  readonly boxes: Uint16Array;
  /** Nonzero for each square on some lone box's path from a start square to a goal. */
  readonly isLive: Uint8Array;
  private readonly forwardEstimator: PushEstimator;
  private readonly backwardEstimator: PushEstimator;
  private readonly table: BoxSetTable;
  /** Holds no box between calls. */
  private readonly grid: OccupancyGrid;
  private readonly freeze: FreezeDetector;

  constructor(
    board: Board,
    private readonly budget: SearchBudget,
  ) {
    budget.chargeMemory(20 * board.size);
    this.boxes = new Uint16Array(board.goals.length);
    this.forwardEstimator = new PushEstimator(board, PUSH, budget);
    this.backwardEstimator = new PushEstimator(board, PULL, budget);
    this.isLive = budget.allocateArray(Uint8Array, board.size);
    for (let square = 0; square < board.size; square++)
      this.isLive[square] = this.forwardEstimator.isLive[square] & this.backwardEstimator.isLive[square];
    this.table = new BoxSetTable(this.isLive, VALUE_COUNT, budget);
    this.grid = new OccupancyGrid(board);
    this.freeze = new FreezeDetector(this.grid, this.isLive);
  }

  /** Makes `boxes` current, and returns their box set, or `NO_BOX_SET` for a deadlock. */
  findRoot(boxes: Uint16Array): number {
    if (!boxes.every((box) => this.isLive[box])) return NO_BOX_SET;
    this.boxes.set(boxes);
    this.table.setKey(boxes);
    const boxSet = this.table.findBoxSet();
    return boxSet === NO_BOX_SET ? this.addBoxSet() : boxSet;
  }

  /** Makes `boxSet` current. */
  loadBoxSet(boxSet: number): void {
    this.table.loadBoxSet(boxSet, this.boxes);
  }

  /** The current box set with `boxes[boxIndex]` moved to the live square `to`, or `NO_BOX_SET` for a deadlock. */
  findChild(boxIndex: number, to: number, direction: Direction): number {
    const { table, boxes } = this;
    const from = boxes[boxIndex];
    table.moveBox(from, to);
    let child = table.findBoxSet();
    if (child === NO_BOX_SET) {
      boxes[boxIndex] = to;
      // A box set that pulls lead to can be solved, so it has no frozen box off a goal.
      if (direction === BACKWARD || !this.isFreezeDeadlock(to)) child = this.addBoxSet();
      boxes[boxIndex] = from;
    }
    table.moveBox(to, from);
    return child;
  }

  /** A lower bound on the pushes that a search in `direction` still needs from `boxSet`. */
  getPushEstimate(boxSet: number, direction: number): number {
    return this.table.records[boxSet + direction];
  }

  getFirstNode(boxSet: number): number {
    return this.table.records[boxSet + FIRST_NODE];
  }

  setFirstNode(boxSet: number, node: number): void {
    this.table.records[boxSet + FIRST_NODE] = node;
  }

  private isFreezeDeadlock(movedBox: number): boolean {
    const { boxes } = this;
    const { free } = this.grid;
    for (let index = 0; index < boxes.length; index++) free[boxes[index]] = 0;
    const isDeadlocked = this.freeze.isDeadlocked(movedBox);
    for (let index = 0; index < boxes.length; index++) free[boxes[index]] = 1;
    this.budget.chargeWork(30 + 2 * boxes.length);
    return isDeadlocked;
  }

  private addBoxSet(): number {
    const { table, boxes } = this;
    this.budget.chargeWork(60 + 12 * boxes.length);
    const forwardEstimate = this.forwardEstimator.estimatePushes(boxes);
    if (forwardEstimate === Infinity) return NO_BOX_SET;
    const backwardEstimate = this.backwardEstimator.estimatePushes(boxes);
    if (backwardEstimate === Infinity) return NO_BOX_SET;
    const boxSet = table.addBoxSet();
    table.records[boxSet + FORWARD] = forwardEstimate;
    table.records[boxSet + BACKWARD] = backwardEstimate;
    return boxSet;
  }
}
