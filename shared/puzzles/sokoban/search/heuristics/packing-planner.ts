import type { SearchBudget } from "../search-budget.ts";
import { moveBox, type Position } from "../state/board.ts";
import { MacroMoveGenerator } from "../state/macro-moves.ts";
import { PriorityQueue } from "../state/priority-queue.ts";
import type { SearchDirection } from "../state/search-direction.ts";
import { ALL_SIDES } from "../state/sides.ts";
import { computeFloorDistances } from "../state/walks.ts";

/** While `required` is occupied, move boxes to `added`, in any order. */
export interface PackingStage {
  readonly required: Uint16Array;
  readonly added: number[];
  /** False if the stage moves a box that an earlier stage parked. */
  readonly hasNewBoxes: boolean;
}

/**
 * Where an unpacked box is removed. `basin`: at any start square in the largest basin, the area from which
 * most boxes can reach one last goal. `exclusive`: at the farthest start square that no other box has used.
 */
export type SinkPolicy = "basin" | "exclusive";

interface PlanNode extends Position {
  readonly parent?: PlanNode;
  readonly stage?: PackingStage;
  /** The number of unadvised moves on the path from the root. */
  readonly weight: number;
  readonly sinks: Uint8Array;
}

type ParkingMove = Readonly<{ parent: PlanNode; from: number; pushState: number; weight: number }>;

const MAX_WORK = 20e6;

/**
 * Finds a packing order by retrograde analysis. With only the packed boxes on the board, it removes every box
 * that can be pulled to a sink, layer by layer. When none can, a small FESS parks boxes until one can. The
 * reversed sequence is the plan; boxes that were never removed are its first stage. For a backward search,
 * pushes and pulls are exchanged.
 */
export class PackingPlanner {
  private readonly moves: MacroMoveGenerator;
  /** The packed squares, and each square's distance from the nearest. */
  private readonly isPacked: Uint8Array;
  private readonly distances: Uint16Array;
  private readonly parkingMoves: ParkingMove[] = [];
  /** The feature space, keyed by the number of remaining boxes and of packed ones. */
  private readonly cells = new Map<number, PriorityQueue>();
  private readonly visited = new Set<string>();
  private best: PlanNode | undefined;

  /** `direction` is the opposite of the search that will follow the plan. */
  constructor(
    private readonly direction: SearchDirection,
    private readonly sinkPolicy: SinkPolicy,
    private readonly budget: SearchBudget,
  ) {
    const { board, roots } = direction;
    budget.chargeMemory(60 * board.size);
    this.moves = new MacroMoveGenerator(direction);
    this.isPacked = new Uint8Array(board.size);
    for (const box of roots[0].boxes) this.isPacked[box] = 1;
    this.distances = computeFloorDistances(board, [...roots[0].boxes], budget);
  }

  planStages(): PackingStage[] {
    const { budget, direction } = this;
    if (direction.board.isVeryLarge) return [createFirstStage(direction.roots[0].boxes)];
    const sinks = this.findSinks();
    const workLimit = budget.consumedWork + MAX_WORK;
    const isDone = (): boolean =>
      !!this.best && (!this.best.boxes.length || budget.consumedWork >= workLimit);
    for (const root of direction.roots) if (!isDone()) this.visitNode({ ...root, weight: 0, sinks });
    for (let hasExpanded = true; hasExpanded; ) {
      hasExpanded = false;
      for (const cell of this.cells.values()) {
        if (cell.size === 0 || isDone()) continue;
        this.visitNode(this.applyParkingMove(this.parkingMoves[cell.extractMin()]));
        hasExpanded = true;
      }
    }
    const stages: PackingStage[] = [];
    if (this.best?.boxes.length) stages.push(createFirstStage(this.best.boxes));
    for (let node = this.best; node?.stage; node = node.parent) stages.push(node.stage);
    return stages;
  }

  private findSinks(): Uint8Array {
    const { isTarget, roots } = this.direction;
    const { moves } = this;
    const sinks = isTarget.map((isStart, square) => (isStart && !this.isPacked[square] ? ALL_SIDES : 0));
    let maxBasin = new Set<number>();
    for (const root of this.sinkPolicy === "basin" ? roots : []) {
      this.loadPosition(root);
      for (const box of root.boxes) {
        this.budget.chargeWork(moves.generateMoves(box));
        const basin = new Set<number>();
        for (let move = 1; move < moves.count; move++)
          if (sinks[moves.getDestination(move)]) basin.add(moves.getDestination(move));
        if (basin.size > maxBasin.size) maxBasin = basin;
      }
    }
    return maxBasin.size === 0 ? sinks : sinks.map((sides, square) => (maxBasin.has(square) ? sides : 0));
  }

  private visitNode(start: PlanNode): void {
    const key = String.fromCharCode(this.loadPosition(start), ...start.boxes);
    if (this.visited.has(key)) return;
    this.budget.chargeMemory(600 + 6 * start.boxes.length);
    this.visited.add(key);
    let node = start;
    for (let next = this.removeLayer(node); next; next = this.removeLayer(node)) node = next;
    if (!this.best || node.boxes.length < this.best.boxes.length) this.best = node;
    if (node.boxes.length > 0) this.enqueueParkingMoves(node);
  }

  /** Removes all boxes that can reach a sink from `parent`. Returns undefined if there are none. */
  private removeLayer(parent: PlanNode): PlanNode | undefined {
    const { moves, budget } = this;
    const isExclusive = this.sinkPolicy === "exclusive";
    const sinks = isExclusive ? parent.sinks.slice() : parent.sinks;
    const added: number[] = [];
    let { player } = parent;
    for (const box of parent.boxes) {
      let sink = box;
      if (!sinks[box]) {
        budget.chargeWork(moves.generateMoves(box, isExclusive ? undefined : sinks));
        let move = moves.count - 1;
        while (move > 0 && !sinks[moves.getDestination(move)]) move--;
        if (move <= 0) continue;
        sink = moves.getDestination(move);
        player = this.direction.board.getPlayerSquare(moves.pushStates[move]);
      }
      if (isExclusive) sinks[sink] = 0;
      added.push(box);
    }
    if (added.length === 0) return undefined;
    if (isExclusive) budget.chargeMemory(sinks.length);
    const boxes = parent.boxes.filter((box) => !added.includes(box));
    const stage = { required: boxes, added, hasNewBoxes: true };
    this.loadPosition({ boxes, player });
    return { boxes, player, parent, stage, weight: parent.weight, sinks };
  }

  /** The advised move of a packed box takes it as far as possible without splitting a region. */
  private enqueueParkingMoves(parent: PlanNode): void {
    const { moves, isPacked, distances, budget } = this;
    const regionCount = moves.grid.region.listRegions(moves.grid.free).length;
    this.loadPosition(parent);
    const packedCount = parent.boxes.reduce((sum, box) => sum + isPacked[box], 0);
    const totalDistance = parent.boxes.reduce((sum, box) => sum + distances[box], 0);
    const cellKey = (parent.boxes.length << 16) + packedCount;
    const cell = this.cells.get(cellKey) ?? new PriorityQueue(budget);
    this.cells.set(cellKey, cell);
    for (const from of parent.boxes) {
      budget.chargeWork(moves.generateMoves(from));
      budget.chargeMemory(70 * moves.count);
      budget.chargeWork(80 * moves.count);
      let advisedMove = 0;
      let maxScore = 0;
      for (let move = 1; move < moves.count && isPacked[from]; move++) {
        const mergedCount = moves.regionCounts[0] - moves.regionCounts[move];
        const distance = distances[moves.getDestination(move)];
        if (mergedCount < 0 || distance === 0 || 100 * mergedCount + distance <= maxScore) continue;
        maxScore = 100 * mergedCount + distance;
        advisedMove = move;
      }
      for (let move = 1; move < moves.count; move++) {
        const pushState = moves.pushStates[move];
        const weight = parent.weight + +(move !== advisedMove);
        const key =
          weight * 1e8 +
          (packedCount - isPacked[from] + isPacked[pushState >> 2]) * 1e6 +
          (regionCount - moves.regionCounts[0] + moves.regionCounts[move]) * 1e4 -
          (totalDistance - distances[from] + distances[pushState >> 2]);
        cell.insertItem(key, this.parkingMoves.push({ parent, from, pushState, weight }) - 1);
      }
    }
  }

  private applyParkingMove({ parent, from, pushState, weight }: ParkingMove): PlanNode {
    const boxes = moveBox(parent.boxes, from, pushState >> 2, parent.boxes.slice());
    const player = this.direction.board.getPlayerSquare(pushState);
    const stage = { required: parent.boxes.filter((box) => box !== from), added: [from], hasNewBoxes: false };
    return { boxes, player, parent, stage, weight, sinks: parent.sinks };
  }

  private loadPosition({ boxes, player }: Position): number {
    const normalizedPlayer = this.moves.loadPosition(boxes, player);
    this.budget.chargeWork(1000 + this.moves.grid.region.work + this.moves.obstacles.work);
    return normalizedPlayer;
  }
}

/** A stage that packs `boxes` in any order. */
function createFirstStage(boxes: Uint16Array): PackingStage {
  return { required: new Uint16Array(0), added: [...boxes], hasNewBoxes: true };
}
