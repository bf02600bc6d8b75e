import type { Objective } from "../../../../core/outcome.ts";
import type { SearchBudget } from "../search-budget.ts";
import type { Position } from "../state/board.ts";
import { hashBoxes, NO_NODE, TranspositionTable } from "../state/transposition-table.ts";
import { encodeCost, type MoveModel } from "./move-model.ts";
import type { RouteWindow } from "./route-window.ts";

/** A macro move from the node `parent`. It is given by its pushes, or by its box and the push state after it. */
export type Edge = Readonly<{ parent: number; pushCount: number; stepCount: number }> &
  (Readonly<{ pushes: number[] }> | Readonly<{ from: number; pushState: number }>);

/**
 * The shortest-path tree of a window search. It starts as the window's own route, so a cheaper path to any position of
 * that route is a cheaper route.
 */
export class WindowGraph {
  readonly table: TranspositionTable;
  /** The cost of the path to each node, with `table.pushCounts`. */
  readonly stepCounts: number[] = [];
  readonly routePositions: Position[];
  /** The node of each of `routePositions`. */
  readonly routeNodes: number[] = [];
  /** The last node and the cost of the best route, including the walk to the window's exit. */
  best = { node: NO_NODE, pushCount: Infinity, stepCount: Infinity };
  private readonly routeEdges: Edge[] = [];
  private readonly routeNodeCount: number;
  private readonly parentEdges: Edge[] = [];
  private readonly boxes: Uint16Array;

  constructor(
    private readonly window: RouteWindow,
    private readonly model: MoveModel,
    private readonly objective: Objective,
    private readonly budget: SearchBudget,
  ) {
    const { macroMoves, positions } = window.splitMacroMoves();
    this.routePositions = positions;
    this.boxes = window.board.goals.slice();
    this.table = new TranspositionTable(this.boxes.length, budget);
    for (const [index, { boxes, player }] of positions.entries()) {
      const pushes = macroMoves[index - 1] ?? [];
      const stepCount = index > 0 ? model.countSteps(positions[index - 1], pushes) : 0;
      const edge = {
        parent: this.routeNodes[index - 1] ?? NO_NODE,
        pushCount: pushes.length,
        stepCount,
        pushes,
      };
      model.grid.setBoxes(boxes);
      const normalizedPlayer = model.normalizePlayer(player);
      const node = this.findNode(boxes, normalizedPlayer);
      this.routeEdges.push(edge);
      this.routeNodes.push(node === NO_NODE ? this.addNode(boxes, normalizedPlayer, edge) : node);
      this.checkTerminal(this.routeNodes[index]);
    }
    this.routeNodeCount = this.table.count;
  }

  getCost(node: number): number {
    return encodeCost(this.objective, this.table.pushCounts[node], this.stepCounts[node]);
  }

  /** Adds `edge`, which leads to `boxes` and `player`. Returns its node if that is new or cheaper, else `NO_NODE`. */
  relaxEdge(edge: Edge, boxes: Uint16Array, player: number): number {
    let node = this.findNode(boxes, player);
    if (node === NO_NODE) node = this.addNode(boxes, player, edge);
    else {
      const change = this.getEdgeCost(edge) - this.getCost(node);
      // An equal cost replaces the path too, so that successive searches move across a plateau.
      if (change <= 0) this.setParentEdge(node, edge);
      if (change >= 0) return NO_NODE;
    }
    if (node < this.routeNodeCount) this.relaxRoute();
    if (this.window.board.isSolved(boxes)) this.checkTerminal(node);
    return node;
  }

  /** The pushes of the best route. */
  listPushes(): number[] {
    const { model, boxes, parentEdges } = this;
    const macroMoves: number[][] = [];
    for (let edge = parentEdges[this.best.node]; edge; edge = parentEdges[edge.parent]) {
      if ("pushes" in edge) macroMoves.push(edge.pushes);
      else {
        model.loadPosition(boxes, this.table.readNode(edge.parent, boxes));
        model.generateMoves(edge.from);
        macroMoves.push(model.listPushes(model.pushStates.indexOf(edge.pushState, 1)));
      }
    }
    return macroMoves.reverse().flat();
  }

  private findNode(boxes: Uint16Array, player: number): number {
    return this.table.findNode(hashBoxes(boxes), boxes, player);
  }

  private addNode(boxes: Uint16Array, player: number, edge: Edge): number {
    this.budget.chargeMemory(40);
    const node = this.table.addNode(hashBoxes(boxes), boxes, player, edge.parent, 0);
    this.setParentEdge(node, edge);
    return node;
  }

  private getEdgeCost({ parent, pushCount, stepCount }: Edge): number {
    return this.getCost(parent) + encodeCost(this.objective, pushCount, stepCount);
  }

  private setParentEdge(node: number, edge: Edge): void {
    const { pushCounts } = this.table;
    const isRoot = edge.parent === NO_NODE;
    this.parentEdges[node] = edge;
    pushCounts[node] = isRoot ? 0 : pushCounts[edge.parent] + edge.pushCount;
    this.stepCounts[node] = isRoot ? 0 : this.stepCounts[edge.parent] + edge.stepCount;
  }

  /** Propagates a reduced cost along the window's own route. */
  private relaxRoute(): void {
    const { routeNodes, routeEdges } = this;
    for (let index = 1; index < routeNodes.length; index++)
      if (this.getEdgeCost(routeEdges[index]) < this.getCost(routeNodes[index]))
        this.setParentEdge(routeNodes[index], routeEdges[index]);
    this.checkTerminal(routeNodes[routeNodes.length - 1]);
  }

  private checkTerminal(node: number): void {
    const { boxes, model, best, objective } = this;
    const { board, exit } = this.window;
    const player = this.table.readNode(node, boxes);
    if (!board.isSolved(boxes)) return;
    model.grid.setBoxes(boxes);
    const pushCount = this.table.pushCounts[node];
    const stepCount = this.stepCounts[node] + (exit === undefined ? 0 : model.countWalkSteps(player, exit));
    if (encodeCost(objective, pushCount, stepCount) < encodeCost(objective, best.pushCount, best.stepCount))
      this.best = { node, pushCount, stepCount };
  }
}
