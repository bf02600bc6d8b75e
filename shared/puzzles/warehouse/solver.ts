/**
 * Solves The Warehouse by A* over topples.
 *
 * States: a board, and the cell on which a topple has just landed the agent. An edge is a shortest walk to a
 * standing crate and one topple of it. Objective: the minimum number of steps, where a walk or a topple costs one.
 *
 * Correctness: the delete relaxation removes unreachable cells and topples from a board, and dead-move pruning
 * removes topples that no solution uses. Neither loses a solution, and boards are compared bit for bit. The
 * relaxation gives an admissible heuristic, and in a long search pattern databases give stronger ones. So a solution
 * is optimal once no open node has a lower estimate, and an empty open list without one proves that none exists.
 *
 * Cost: the number of boards can be exponential in the number of crates. Each takes a few microseconds at 8 × 8.
 */
import { copyWords, hasBit } from "../../algorithms/bit-set.ts";
import type { Budget } from "../../core/budget.ts";
import { IMPOSSIBLE, type Solver, type SolverOutcome, UNDECIDED } from "../../core/outcome.ts";
import { AbstractionRefiner } from "./search/abstraction-refiner.ts";
import { getDirection } from "./search/board-layout.ts";
import { NONE } from "./search/record-array.ts";
import { UNREACHABLE } from "./search/relaxed-reachability.ts";
import { reconstructRoute } from "./search/route-reconstruction.ts";
import { ROOT_NODE, SearchNodeStore } from "./search/search-node-store.ts";
import { TranspositionTable } from "./search/transposition-table.ts";
import { Workspace } from "./search/workspace.ts";
import type { Warehouse, WarehouseSolution } from "./types.ts";

const WORK_PER_CASE = 3000;
const WORK_PER_NODE = 500;
const WORK_PER_SUCCESSOR = 250;

export class WarehouseSolver implements Solver<Warehouse, WarehouseSolution> {
  private readonly workspace = new Workspace();

  solve(warehouse: Warehouse, budget: Budget): SolverOutcome<WarehouseSolution> {
    this.workspace.layout.loadCase(warehouse);
    return new AStarSearch(this.workspace, budget).findSolution();
  }
}

/** The search of the case that is loaded in `workspace`. */
class AStarSearch {
  private readonly table: TranspositionTable;
  private readonly nodes: SearchNodeStore;
  private readonly refiner: AbstractionRefiner;
  /** The incumbent solution: its cost, and the node from which it walks to the exit. */
  private bestCost = UNREACHABLE;
  private bestNode = NONE;
  private isOutOfMemory = false;

  constructor(
    private readonly workspace: Workspace,
    private readonly budget: Budget,
  ) {
    this.table = new TranspositionTable(workspace.layout.wordCount, budget);
    this.nodes = new SearchNodeStore(workspace.layout, budget);
    this.refiner = new AbstractionRefiner(workspace, this.table, this.nodes, budget);
  }

  findSolution(): SolverOutcome<WarehouseSolution> {
    const { nodes, refiner, budget } = this;
    const { layout, nextBoard } = this.workspace;
    budget.consumeWork(WORK_PER_CASE);
    copyWords(nextBoard, layout.startBoard, layout.wordCount);
    this.generateNode(NONE, 0, layout.warehouse.agent, 0, 0);
    while (!this.isOutOfMemory && budget.consumeWork(WORK_PER_NODE)) {
      const node = nodes.dequeueNode(this.bestCost);
      if (node === NONE) {
        if (this.bestNode === NONE) return IMPOSSIBLE;
        const route = reconstructRoute(this.workspace, nodes.listPath(this.bestNode));
        return { status: "solved", route, steps: route.length };
      }
      // A refinement may have raised the bound since `node` was enqueued.
      const estimate = nodes.getCost(node) + refiner.getBound(node);
      if (estimate >= this.bestCost) continue;
      if (estimate > nodes.minEstimate) nodes.enqueueNode(node, estimate);
      else if (nodes.getEntry(node) === NONE) this.resolveEntry(node);
      else {
        this.expandNode(node);
        refiner.refineIfDue();
      }
    }
    return UNDECIDED;
  }

  /** Enqueues a node for `nextBoard`, unless it is dominated or cannot improve on the incumbent. */
  private generateNode(parent: number, direction: number, agent: number, cost: number, bound: number): void {
    const { relaxation, nextBoard } = this.workspace;
    this.budget.consumeWork(WORK_PER_SUCCESSOR);
    const relaxedBound = relaxation.pruneUnreachable(nextBoard, agent, this.budget);
    const estimate = cost + this.refiner.combineBounds(bound, relaxedBound);
    if (estimate >= this.bestCost) return;
    const entry = this.table.findEntry(nextBoard);
    if (entry !== NONE && this.isDominated(entry, agent, cost)) return;
    const node = this.nodes.addNode(parent, direction, agent, cost);
    if (node === NONE) this.isOutOfMemory = true;
    else this.enqueueNode(node, entry, estimate);
  }

  /**
   * Finds or adds the table entry for the board of `node`, and enqueues `node` again. Dead-move pruning is
   * expensive, so it is deferred until a node with a new board is dequeued.
   */
  private resolveEntry(node: number): void {
    const { nodes, table, budget } = this;
    const { layout, relaxation, pruner, board } = this.workspace;
    const agent = nodes.getAgent(node);
    const cost = nodes.getCost(node);
    if (node === ROOT_NODE) {
      copyWords(board, layout.startBoard, layout.wordCount);
    } else {
      table.readBoard(nodes.getEntry(nodes.getParent(node)), board);
      layout.applyTopple(board, nodes.getTopple(node));
    }
    let estimate: number;
    let entry: number;
    do {
      estimate = cost + relaxation.pruneUnreachable(board, agent, budget);
      if (estimate >= this.bestCost) return;
      entry = table.findEntry(board);
    } while (entry === NONE && pruner.removeDeadTopples(board, agent, budget));
    if (entry === NONE) entry = table.addEntry(board);
    if (entry === NONE) this.isOutOfMemory = true;
    else if (!this.isDominated(entry, agent, cost)) this.enqueueNode(node, entry, estimate);
  }

  /** Walks breadth-first from `node`, and generates a successor for each legal topple that the walk reaches. */
  private expandNode(node: number): void {
    const { nodes, table } = this;
    const { layout, walk, board, nextBoard, topples } = this.workspace;
    const entry = nodes.getEntry(node);
    table.readBoard(entry, board);
    if (!walk.startWalk(board, nodes, node, table.getLatestNode(entry))) return;
    do {
      if (hasBit(walk.frontier, layout.warehouse.exit)) {
        this.bestCost = walk.cost;
        this.bestNode = node;
        return;
      }
      const toppleCount = layout.listTopples(board, walk.frontier, topples);
      for (let index = 0; index < toppleCount; index++) {
        const topple = topples[index];
        if (!layout.isSpanClear(board, topple)) continue;
        const bound = this.refiner.getSuccessorBound(topple);
        if (walk.cost + 1 + bound >= this.bestCost) continue;
        copyWords(nextBoard, board, layout.wordCount);
        layout.applyTopple(nextBoard, topple);
        this.generateNode(node, getDirection(topple), layout.getLanding(topple), walk.cost + 1, bound);
      }
    } while (walk.advanceFrontier(board) && walk.cost < this.bestCost);
  }

  private isDominated(entry: number, agent: number, cost: number): boolean {
    const { nodes } = this;
    for (let node = this.table.getLatestNode(entry); node !== NONE; node = nodes.getPrevious(node)) {
      if (nodes.getAgent(node) === agent && nodes.getCost(node) <= cost) return true;
    }
    return false;
  }

  /** Also links `node` into the list of `entry`, unless that is `NONE`. */
  private enqueueNode(node: number, entry: number, estimate: number): void {
    this.nodes.enqueueNode(node, estimate);
    if (entry === NONE) return;
    this.nodes.setEntry(node, entry, this.table.getLatestNode(entry));
    this.table.setLatestNode(entry, node);
  }
}
