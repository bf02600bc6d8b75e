import { clearWords, setBit } from "../../../algorithms/bit-set.ts";
import type { Board, BoardLayout } from "./board-layout.ts";
import { createCellSet } from "./grid-geometry.ts";
import { NONE } from "./record-array.ts";
import type { SearchNodeStore } from "./search-node-store.ts";

/**
 * Breadth-first search over walks from one node, with dominance pruning. Topples in a different order often give
 * the same board; those transpositions are searched in lockstep, and only the first to reach a cell expands it.
 */
export class WalkSearch {
  /** The cells that the node reaches at `cost`, before all of its transpositions. */
  readonly frontier = createCellSet();
  /** The steps from the start of the route. */
  cost = 0;
  private readonly visited = createCellSet();
  /** The cells that the transpositions have reached. */
  private readonly dominated = createCellSet();
  private readonly dominatedFrontier = createCellSet();
  /** Where each transposition starts, as `(cost << 8) | cell`. */
  private readonly sources: number[] = [];
  private sourceCount = 0;

  constructor(private readonly layout: BoardLayout) {}

  /** Starts at the agent of `node`. Returns false if another node in the list from `latestNode` dominates it. */
  startWalk(board: Board, nodes: SearchNodeStore, node: number, latestNode: number): boolean {
    const { visited, frontier, sources } = this;
    const { wordCount } = this.layout.grid;
    const startCost = nodes.getCost(node);
    this.cost = startCost;
    this.sourceCount = 0;
    // The earlier node wins a tie, so nodes later than `node` start one step late.
    for (let other = latestNode, delay = 1; other !== NONE; other = nodes.getPrevious(other)) {
      if (other === node) delay = 0;
      const cost = nodes.getCost(other) + delay;
      if (other !== node) sources[this.sourceCount++] = (cost << 8) | nodes.getAgent(other);
      this.cost = Math.min(this.cost, cost);
    }
    clearWords(visited, wordCount);
    clearWords(frontier, wordCount);
    clearWords(this.dominated, wordCount);
    setBit(visited, nodes.getAgent(node));
    setBit(frontier, nodes.getAgent(node));
    for (; this.cost < startCost; this.cost++) this.expandDominated(board);
    return this.pruneFrontier(board);
  }

  /** Advances by one step. Returns false if the frontier is then empty. */
  advanceFrontier(board: Board): boolean {
    this.cost++;
    return this.layout.grid.expandFrontier(this.visited, board, this.frontier) && this.pruneFrontier(board);
  }

  private pruneFrontier(board: Board): boolean {
    if (this.sourceCount === 0) return true;
    const { frontier, dominated } = this;
    this.expandDominated(board);
    let remainingBits = 0;
    for (let word = this.layout.grid.wordCount - 1; word >= 0; word--) {
      frontier[word] &= ~dominated[word];
      remainingBits |= frontier[word];
    }
    return remainingBits !== 0;
  }

  private expandDominated(board: Board): void {
    const { dominated, sources } = this;
    this.layout.grid.expandFrontier(dominated, board, this.dominatedFrontier);
    for (let index = 0; index < this.sourceCount; index++) {
      if (sources[index] >> 8 === this.cost) setBit(dominated, sources[index] & 255);
    }
  }
}
