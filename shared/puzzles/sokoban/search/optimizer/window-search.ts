import type { Random } from "../../../../algorithms/random.ts";
import type { Objective } from "../../../../core/outcome.ts";
import { FreezeDetector } from "../deadlocks/freeze.ts";
import { MemoryLimitError, type SearchBudget, tryWithinBudget } from "../search-budget.ts";
import { moveBox } from "../state/board.ts";
import { PriorityQueue } from "../state/priority-queue.ts";
import { SearchDirection } from "../state/search-direction.ts";
import { PUSH } from "../state/sides.ts";
import { NO_NODE } from "../state/transposition-table.ts";
import type { MoveModel } from "./move-model.ts";
import { PackingAwareHeuristic } from "./packing-aware-heuristic.ts";
import { RegionModel } from "./region-model.ts";
import { RouteAlignment } from "./route-alignment.ts";
import type { RouteWindow } from "./route-window.ts";
import { WalkModel } from "./walk-model.ts";
import { WindowGraph } from "./window-graph.ts";

/** What a search reduces: the pushes alone, or both measures in the order of an objective. */
export type Metric = "pushesOnly" | Objective;

export interface SearchParameters {
  /** The work after the set-up. */
  readonly maxWork: number;
  /** The number of the window's first positions from which a new path may branch. */
  readonly branchCount: number;
  /** Whether a state's layer is the index of the nearest position of the route, or else its number of filled goals. */
  readonly isAligned: boolean;
  /** The weights in a state's priority of its remaining pushes, its displaced boxes and `getObstruction`. */
  readonly heuristicWeight: number;
  readonly displacementWeight: number;
  readonly obstructionWeight: number;
  /** See `PackingAwareHeuristic`. */
  readonly maxDetour: number;
  /** A macro move is pruned if it raises the estimated total of pushes by more than this. */
  readonly maxExcess: number;
  /** A macro move of more pushes ends on a waypoint: a square on which the route leaves a box, or a random one. */
  readonly maxFreePushCount: number;
  readonly waypointProbability: number;
  /** A state is pruned unless it may reduce the first measure by this much. */
  readonly minGain: number;
}

/** An enqueued macro move. `bias` is the part of its priority that is neither cost nor heuristic. */
type PendingEdge = Readonly<{
  parent: number;
  from: number;
  pushState: number;
  pushCount: number;
  stepCount: number;
  bias: number;
}>;

/**
 * Cyclic best-first search for a cheaper path through a window. States are divided into layers by their progress, and
 * each layer in turn expands its best state, so the search is a beam search that widens until its work ends. The
 * priority penalizes boxes that are displaced from the nearest position of the route: a high weight gives a vicinity
 * search, and a low one allows a different order of all the boxes.
 */
export class WindowSearch {
  readonly graph: WindowGraph;
  private readonly model: MoveModel;
  private readonly heuristic: PackingAwareHeuristic;
  private readonly alignment: RouteAlignment;
  private readonly freeze: FreezeDetector;
  /** An item is an index in `pending`, or `~node` for a node that has been evaluated. */
  private readonly layers: PriorityQueue[];
  private readonly pending: PendingEdge[] = [];
  /** The cost at which each node was last expanded. */
  private readonly expandedCosts = new Map<number, number>();
  private readonly isWaypoint: Uint8Array;
  private readonly boxes: Uint16Array;
  private readonly childBoxes: Uint16Array;

  constructor(
    private readonly window: RouteWindow,
    private readonly metric: Metric,
    private readonly parameters: SearchParameters,
    private readonly random: Random,
    private readonly budget: SearchBudget,
  ) {
    const { board } = window;
    const forward = new SearchDirection(board, PUSH, budget);
    this.model =
      metric === "pushesOnly" ? new RegionModel(forward, budget) : new WalkModel(forward, metric, budget);
    this.graph = new WindowGraph(window, this.model, metric === "moves" ? metric : "pushes", budget);
    const { routePositions, routeNodes } = this.graph;
    this.heuristic = new PackingAwareHeuristic(forward, parameters.maxDetour, budget);
    this.alignment = new RouteAlignment(board, routePositions, budget);
    this.freeze = new FreezeDetector(this.model.grid, forward.liveSides);
    this.boxes = board.goals.slice();
    this.childBoxes = board.goals.slice();
    const layerCount = parameters.isAligned ? routePositions.length : board.goals.length + 1;
    this.layers = Array.from({ length: layerCount }, () => new PriorityQueue(budget));
    this.isWaypoint = board.floor.map(
      (isFloor) => isFloor && +random.sampleBoolean(parameters.waypointProbability),
    );
    for (const [index, { boxes }] of routePositions.entries()) {
      for (const box of boxes) this.isWaypoint[box] = 1;
      const layer = this.layers[parameters.isAligned ? index : this.countFilledGoals(boxes)];
      if (index < parameters.branchCount) layer.insertItem(-Infinity, ~routeNodes[index]);
    }
  }

  /** Returns pushes that cost no more than those of the window. Throws if the work of `budget` is exhausted. */
  findPushes(): number[] {
    const { budget, layers } = this;
    const workLimit = budget.consumedWork + this.parameters.maxWork;
    tryWithinBudget(() => {
      while (budget.consumedWork < workLimit && layers.some((layer) => layer.size > 0))
        for (const layer of layers) this.visitLayer(layer, workLimit);
    }, MemoryLimitError);
    return this.graph.listPushes();
  }

  /** Lazy evaluation: evaluates the best edges of `layer` until its best item is a node, and expands that. */
  private visitLayer(layer: PriorityQueue, workLimit: number): void {
    while (layer.size > 0 && this.budget.consumedWork < workLimit) {
      const item = layer.extractMin();
      if (item >= 0) this.evaluateEdge(this.pending[item], layer);
      else if (this.expandNode(~item)) return;
    }
  }

  private evaluateEdge(edge: PendingEdge, layer: PriorityQueue): void {
    const { graph, model, boxes, childBoxes } = this;
    const to = edge.pushState >> 2;
    graph.table.readNode(edge.parent, boxes);
    model.grid.setBoxes(moveBox(boxes, edge.from, to, childBoxes));
    this.budget.chargeWork(400 + 14 * boxes.length);
    if (this.freeze.isDeadlocked(to)) return;
    const player = model.normalizePlayer(this.window.board.getPlayerSquare(edge.pushState));
    const node = graph.relaxEdge(edge, childBoxes, player);
    if (node === NO_NODE) return;
    const estimate = this.heuristic.computeCost(childBoxes);
    const priority = this.getPriority(graph.table.pushCounts[node], graph.stepCounts[node], estimate);
    if (priority < Infinity) layer.insertItem(priority + edge.bias, ~node);
  }

  /** Returns false if the node has already been expanded at its current cost. */
  private expandNode(parent: number): boolean {
    const { graph, model, boxes, heuristic, alignment, parameters } = this;
    if (this.expandedCosts.get(parent) === graph.getCost(parent)) return false;
    this.budget.chargeMemory(50);
    this.expandedCosts.set(parent, graph.getCost(parent));
    model.loadPosition(boxes, graph.table.readNode(parent, boxes));
    alignment.setBoxes(boxes);
    const estimate = heuristic.computeCost(boxes);
    const pushSlack =
      this.metric === "moves" ? Infinity : graph.best.pushCount - graph.table.pushCounts[parent] - estimate;
    const maxExcess = Math.min(parameters.maxExcess, pushSlack);
    for (const from of boxes) {
      const filter = (to: number, pushCount: number): boolean =>
        pushCount + heuristic.estimateCostChange(from, to) <= maxExcess;
      const count = model.generateMoves(from, filter);
      for (let move = 1; move < count; move++) {
        const to = model.pushStates[move] >> 2;
        const pushCount = model.pushCounts[move];
        if ((this.isWaypoint[to] || pushCount <= parameters.maxFreePushCount) && filter(to, pushCount))
          this.enqueueMove(parent, from, move, estimate + heuristic.estimateCostChange(from, to));
      }
    }
    return true;
  }

  private enqueueMove(parent: number, from: number, move: number, estimate: number): void {
    const { graph, model, alignment, parameters } = this;
    const pushState = model.pushStates[move];
    const pushCount = model.pushCounts[move];
    const stepCount = model.stepCounts[move];
    const priority = this.getPriority(
      graph.table.pushCounts[parent] + pushCount,
      graph.stepCounts[parent] + stepCount,
      estimate,
    );
    if (priority === Infinity) return;
    const { isGoal } = this.window.board;
    alignment.alignMove(from, pushState >> 2);
    const bias =
      parameters.displacementWeight * alignment.displacedCount +
      parameters.obstructionWeight * model.getObstruction(move) +
      this.random.sampleFraction() / 2;
    const index = parameters.isAligned
      ? alignment.index
      : this.countFilledGoals(this.boxes) - isGoal[from] + isGoal[pushState >> 2];
    this.budget.chargeMemory(100);
    this.layers[index].insertItem(priority + bias, this.pending.length);
    this.pending.push({ parent, from, pushState, pushCount, stepCount, bias });
  }

  /** The priority, without bias, of a state with `estimate` remaining pushes; `Infinity` if it is pruned. */
  private getPriority(pushCount: number, stepCount: number, estimate: number): number {
    const { metric, parameters } = this;
    const { best } = this.graph;
    const gain = (metric === "moves" ? best.stepCount - stepCount : best.pushCount - pushCount) - estimate;
    if (gain < parameters.minGain) return Infinity;
    return (metric === "pushesOnly" ? pushCount : stepCount) + parameters.heuristicWeight * estimate;
  }

  private countFilledGoals(boxes: Uint16Array): number {
    const { isGoal } = this.window.board;
    let count = 0;
    for (let index = 0; index < boxes.length; index++) count += isGoal[boxes[index]];
    return count;
  }
}
