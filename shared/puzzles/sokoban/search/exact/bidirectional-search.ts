// BAE* (Sadhukhan, 2013): A* from both ends, in which a node's key is its f-value plus the error of the opposite
// heuristic on its path. With consistent heuristics, a route that has not been found costs at least half the sum of
// the two minimum keys. An edge is a shortest walk and one push or pull, so a state has the player's exact square.
import { getLowestBitIndex } from "../../../../algorithms/bits.ts";
import type { SearchBudget } from "../search-budget.ts";
import type { Board } from "../state/board.ts";
import { PriorityQueue } from "../state/priority-queue.ts";
import { PULL, PUSH } from "../state/sides.ts";
import { BACKWARD, BoxSetGraph, type Direction, FORWARD } from "./box-set-graph.ts";
import { NO_BOX_SET } from "./box-set-table.ts";
import { DistanceMap } from "./distance-map.ts";
import { NodeStore, NULL_NODE } from "./node-store.ts";
import { MEASURE_RANGE, PUSH_COST } from "./route-cost.ts";
import { listFinalSquares, StepEstimator } from "./step-estimator.ts";

/** The extra work for each node once the tables have outgrown the processor's caches. */
const MAX_CACHE_MISS_WORK = 400;

export interface SearchOptions {
  /** The cost of a step, beside `PUSH_COST`. */
  readonly stepCost: number;
  /** Only routes that cost less are searched for. */
  readonly costLimit: number;
  /** A known lower bound on the push count of every route. */
  readonly pushBound: number;
}

interface Frontier {
  readonly open: PriorityQueue;
  readonly stepEstimator: StepEstimator;
  /** The key of the node that was extracted last, whose expansion the budget may have interrupted. */
  lastKey: number;
}

/** Finds the cheapest route that has a push. It cannot resume after a `BudgetError`, but its bounds remain valid. */
export class BidirectionalSearch {
  /** The push states of the cheapest route found, and its cost or else `costLimit`. */
  bestPushes: number[] | undefined;
  bestCost: number;
  /** No route costs less. It is half an integer. */
  lowerBound = 0;
  private readonly stepCost: number;
  private readonly pushBound: number;
  private readonly graph: BoxSetGraph;
  private readonly nodes: NodeStore;
  private readonly distances: DistanceMap;
  /** Indexed by `Direction`. */
  private readonly frontiers: Frontier[];

  constructor(
    private readonly board: Board,
    { stepCost, costLimit, pushBound }: SearchOptions,
    private readonly budget: SearchBudget,
  ) {
    const { start, goals } = board;
    const finalSquares = listFinalSquares(board);
    this.stepCost = stepCost;
    this.bestCost = costLimit;
    this.pushBound = pushBound;
    this.graph = new BoxSetGraph(board, budget);
    this.nodes = new NodeStore(budget);
    this.distances = new DistanceMap(board, budget);
    this.frontiers = [
      new StepEstimator(board, goals, finalSquares),
      new StepEstimator(board, start.boxes, [start.player]),
    ].map((stepEstimator) => ({ open: new PriorityQueue(budget, 256), stepEstimator, lastKey: Infinity }));
    if (finalSquares.length > 0) this.addRoots(finalSquares);
  }

  /** Processes one open node of the smaller frontier. Returns false once no route costs less than `bestCost`. */
  runStep(): boolean {
    const { frontiers, nodes } = this;
    const forward = frontiers[FORWARD].open;
    const backward = frontiers[BACKWARD].open;
    this.lowerBound = Math.min(this.bestCost, (forward.minKey + backward.minKey) / 2);
    if (this.lowerBound === this.bestCost) return false;
    const direction = backward.size < forward.size ? BACKWARD : FORWARD;
    const frontier = frontiers[direction];
    frontier.lastKey = frontier.open.minKey;
    const node = frontier.open.extractMin();
    this.budget.chargeWork(100 + Math.min(MAX_CACHE_MISS_WORK, frontier.open.size >> 7));
    if (nodes.isClosed(node)) return true;
    nodes.closeNode(node);
    this.loadNode(node);
    if (this.compareSiblings(node)) this.expandNode(node, direction);
    return true;
  }

  /**
   * A lower bound on the second measure of the cheapest route, unless that costs `bestCost`. The route has an open
   * node in each frontier, and the inequality of the keys holds for each measure separately.
   */
  computeSecondBound(): number {
    const [forwardMinimum, backwardMinimum] = this.frontiers.map(({ open, lastKey }, direction) => {
      const opposite = this.frontiers[1 - direction];
      const keyLimit = 2 * this.bestCost - Math.min(opposite.lastKey, opposite.open.minKey);
      this.budget.consumeWork(5 * open.size);
      let minimum = Infinity;
      const visitKey = (key: number): void => {
        if (key < keyLimit)
          minimum = Math.min(minimum, key - MEASURE_RANGE * Math.floor(key / MEASURE_RANGE));
      };
      visitKey(lastKey);
      open.listKeys().forEach(visitKey);
      return minimum;
    });
    return Math.ceil((forwardMinimum + backwardMinimum) / 2);
  }

  /** The start is in no list of nodes, so that on a board that starts solved it meets no backward root. */
  private addRoots(finalSquares: readonly number[]): void {
    const { graph, nodes } = this;
    const { start, goals } = this.board;
    const startSet = graph.findRoot(start.boxes);
    if (startSet === NO_BOX_SET) return;
    const root = nodes.addNode(startSet, start.player, FORWARD, NULL_NODE);
    this.loadNode(root);
    this.expandNode(root, FORWARD);
    const goalSet = graph.findRoot(goals);
    this.setEstimatorBoxes();
    for (const square of finalSquares) this.relaxNode(BACKWARD, goalSet, square, 0, NULL_NODE, 0, square);
  }

  private loadNode(node: number): void {
    const { graph, nodes } = this;
    graph.loadBoxSet(nodes.getBoxSet(node));
    this.budget.chargeWork(this.distances.computeDistances(graph.boxes, nodes.getPlayer(node)));
  }

  private setEstimatorBoxes(): void {
    this.frontiers[FORWARD].stepEstimator.setBoxes(this.graph.boxes);
    this.frontiers[BACKWARD].stepEstimator.setBoxes(this.graph.boxes);
  }

  private getCost(node: number): number {
    return this.nodes.getPushCount(node) * PUSH_COST + this.nodes.getStepCount(node) * this.stepCost;
  }

  /**
   * Visits the other nodes that the player can walk to. One of the opposite direction completes a route. Of two in
   * one direction, one dominates if its cost plus the walk is at most the other's. Returns false if `node` is dominated.
   */
  private compareSiblings(node: number): boolean {
    const { nodes, distances } = this;
    const cost = this.getCost(node);
    const first = this.graph.getFirstNode(nodes.getBoxSet(node));
    for (let sibling = first; sibling !== NULL_NODE; sibling = nodes.getNext(sibling)) {
      const distance = distances.getDistance(nodes.getPlayer(sibling));
      if (distance < 0 || sibling === node) continue;
      const walkCost = distance * this.stepCost;
      const siblingCost = this.getCost(sibling);
      if (nodes.getDirection(sibling) !== nodes.getDirection(node)) {
        if (cost + walkCost + siblingCost < this.bestCost)
          this.recordRoute(node, sibling, cost + walkCost + siblingCost);
      } else if (siblingCost + walkCost <= cost && nodes.isClosed(sibling)) return false;
      else if (cost + walkCost <= siblingCost) nodes.closeNode(sibling);
    }
    return true;
  }

  private expandNode(node: number, direction: Direction): void {
    const { graph, distances } = this;
    const { boxes, isLive } = graph;
    const { offsets } = this.board;
    const sign = direction === FORWARD ? PUSH : PULL;
    const stepCount = this.nodes.getStepCount(node);
    this.setEstimatorBoxes();
    this.budget.chargeWork(40 + 25 * boxes.length);
    for (let boxIndex = 0; boxIndex < boxes.length; boxIndex++) {
      const box = boxes[boxIndex];
      for (let sides = distances.getMovableSides(box, sign, isLive); sides !== 0; sides &= sides - 1) {
        const side = getLowestBitIndex(sides);
        const origin = box + offsets[side];
        const to = box + sign * offsets[side];
        this.budget.chargeWork(90);
        const child = graph.findChild(boxIndex, to, direction);
        if (child === NO_BOX_SET) continue;
        const childSteps = stepCount + distances.getDistance(origin);
        this.relaxNode(direction, child, to + offsets[side], side, node, childSteps, origin);
      }
    }
  }

  /** `origin` is the player's square before the push or pull, where the step estimators have the current boxes. */
  private relaxNode(
    direction: Direction,
    boxSet: number,
    player: number,
    side: number,
    parent: number,
    stepCount: number,
    origin: number,
  ): void {
    const { graph, nodes, frontiers, stepCost } = this;
    const pushCount = parent === NULL_NODE ? 0 : nodes.getPushCount(parent) + 1;
    const first = graph.getFirstNode(boxSet);
    let node = nodes.findNode(first, player, direction);
    if (node !== NULL_NODE && this.getCost(node) <= pushCount * PUSH_COST + stepCount * stepCost) return;
    const totalPushes = pushCount + graph.getPushEstimate(boxSet, direction);
    const totalSteps = stepCount + frontiers[direction].stepEstimator.estimateSteps(origin);
    if (Math.max(totalPushes, this.pushBound) * PUSH_COST + totalSteps * stepCost >= this.bestCost) return;
    if (node === NULL_NODE) {
      node = nodes.addNode(boxSet, player, direction, first);
      graph.setFirstNode(boxSet, node);
    }
    nodes.setPath(node, parent, side, pushCount, stepCount);
    const pushError = pushCount - graph.getPushEstimate(boxSet, 1 - direction);
    const stepError = stepCount - frontiers[1 - direction].stepEstimator.estimateSteps(origin);
    const key = (totalPushes + pushError) * PUSH_COST + (totalSteps + stepError) * stepCost;
    frontiers[direction].open.insertItem(key, node);
  }

  private recordRoute(node: number, oppositeNode: number, cost: number): void {
    const { nodes, board } = this;
    const isForward = nodes.getDirection(node) === FORWARD;
    // A push leaves the player on the box's former square, and a pull leaves the player on the box's `side`.
    const prefix = nodes.listMovesToRoot(isForward ? node : oppositeNode).reverse();
    const pulls = nodes.listMovesToRoot(isForward ? oppositeNode : node);
    this.bestPushes = prefix.concat(pulls.map((pull) => pull - 4 * board.offsets[pull & 3]));
    this.bestCost = cost;
  }
}
