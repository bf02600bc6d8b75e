import type { Position } from "../state/board.ts";
import type { SearchDirection } from "../state/search-direction.ts";
import { PUSH } from "../state/sides.ts";
import { hashBoxes, NO_NODE, type TranspositionTable } from "../state/transposition-table.ts";

/** A search that the portfolio can interleave with others. */
export interface Search {
  readonly direction: SearchDirection;
  readonly table: TranspositionTable;
  /** Returns false once it is proved that the best known route is optimal, or that there is no route. */
  runStep(): boolean;
}

/** Bidirectional search: detects terminal nodes and nodes of an opposite search; keeps the best route. */
export class FrontierIntersection {
  /** The minimum over all known routes. */
  pushCount = Infinity;
  /** The last route found, from the start to the goal. Consecutive positions differ by one macro move. */
  path: Position[] | undefined;
  /** No route with fewer pushes remains to be found. */
  private unfoundBound = 0;
  private readonly startHash: number;
  private forwardSearches: Search[] = [];
  private backwardSearches: Search[] = [];

  constructor(private readonly forward: SearchDirection) {
    this.startHash = hashBoxes(forward.roots[0].boxes);
  }

  /** No route has fewer pushes; `Infinity` if there is no route. */
  get lowerBound(): number {
    return Math.min(this.unfoundBound, this.pushCount);
  }

  /** Records a proof that every route has at least `pushCount` pushes, or as many as the best known. */
  raiseLowerBound(pushCount: number): void {
    this.unfoundBound = Math.max(this.unfoundBound, pushCount);
  }

  addSearch(search: Search): void {
    (search.direction.sign === PUSH ? this.forwardSearches : this.backwardSearches).push(search);
  }

  removeSearch(search: Search): void {
    this.forwardSearches = this.forwardSearches.filter((other) => other !== search);
    this.backwardSearches = this.backwardSearches.filter((other) => other !== search);
  }

  /** Call when `node` is new, or its push count has decreased. */
  checkNode(
    { direction, table }: Search,
    node: number,
    hash: number,
    boxes: Uint16Array,
    player: number,
  ): void {
    const isForward = direction.sign === PUSH;
    const pushCount = table.pushCounts[node];
    const isTerminal = isForward ? direction.board.isSolved(boxes) : this.isStart(hash, boxes, player);
    if (isTerminal && pushCount < this.pushCount)
      this.recordRoute(pushCount, isForward, table.getPathToRoot(node).reverse());
    const opposites = isForward ? this.backwardSearches : this.forwardSearches;
    for (let index = 0; index < opposites.length; index++) {
      const otherTable = opposites[index].table;
      const otherNode = otherTable.findNode(hash, boxes, player);
      if (otherNode === NO_NODE || pushCount + otherTable.pushCounts[otherNode] >= this.pushCount) continue;
      const path = [...table.getPathToRoot(node).reverse(), ...otherTable.getPathToRoot(otherNode).slice(1)];
      this.recordRoute(pushCount + otherTable.pushCounts[otherNode], isForward, path);
    }
  }

  private isStart(hash: number, boxes: Uint16Array, player: number): boolean {
    const start = this.forward.roots[0];
    if (hash !== this.startHash || player !== start.player) return false;
    return boxes.every((box, index) => box === start.boxes[index]);
  }

  recordRoute(pushCount: number, isForward: boolean, path: Position[]): void {
    this.pushCount = pushCount;
    this.path = isForward ? path : path.reverse();
  }
}
