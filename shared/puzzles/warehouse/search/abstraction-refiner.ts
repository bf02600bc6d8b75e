/**
 * Counterexample-guided abstraction refinement. Whenever the search has done its share of the work, this builds a
 * pattern database with a larger pattern: it adds the crates whose rules the abstract routes violate most.
 */
import { copyWords, hasBit } from "../../../algorithms/bit-set.ts";
import type { Budget } from "../../../core/budget.ts";
import { PatternBuffers, PatternDatabase } from "./pattern-database.ts";
import { NONE } from "./record-array.ts";
import { ROOT_NODE, type SearchNodeStore } from "./search-node-store.ts";
import type { TranspositionTable } from "./transposition-table.ts";
import type { Workspace } from "./workspace.ts";

/** Most searches end sooner, and build no database. */
const WORK_BEFORE_FIRST_DATABASE = 2_000_000;
/** Search work for each unit of the last build's work: low while the database often exceeds the relaxation. */
const SEARCH_RATIO_IF_EFFECTIVE = 0.5;
const SEARCH_RATIO_OTHERWISE = 8;
const EFFECTIVE_IMPROVEMENT_RATE = 0.1;
const WORK_PER_DATABASE = 20_000;
const WORK_PER_TOPPLE_REPLAYED = 25;

const CRATES_PER_REFINEMENT = 2;
const SAMPLED_ROUTE_COUNT = 32;

type Counts = Float64Array;

export class AbstractionRefiner {
  private database: PatternDatabase | undefined;
  private readonly pattern: number[] = [];
  /** The work of the last build, and `consumedWork` when it ended. */
  private buildWork = WORK_BEFORE_FIRST_DATABASE / SEARCH_RATIO_OTHERWISE;
  private buildEndWork: number;
  /** Since that build: the calls of `combineBounds`, and those in which the database's bound was higher. */
  private comparisonCount = 0;
  private improvementCount = 0;

  constructor(
    private readonly workspace: Workspace,
    private readonly table: TranspositionTable,
    private readonly nodes: SearchNodeStore,
    private readonly budget: Budget,
  ) {
    this.buildEndWork = budget.consumedWork;
  }

  /**
   * Overwrites the workspace's boards. Once no crate is relaxed, or a database exceeds the budget, refinement ends
   * and the search continues with the last database.
   */
  refineIfDue(): void {
    const { workspace, budget, pattern, database: coarser } = this;
    const isEffective = this.improvementCount > EFFECTIVE_IMPROVEMENT_RATE * this.comparisonCount;
    const searchRatio = isEffective ? SEARCH_RATIO_IF_EFFECTIVE : SEARCH_RATIO_OTHERWISE;
    if (budget.consumedWork < this.buildEndWork + searchRatio * this.buildWork) return;
    this.buildWork = Infinity;
    if (coarser?.relaxedTopples.length === 0) return;
    const buildBudget = budget.createChild();
    buildBudget.consumeWork(WORK_PER_DATABASE);
    if (coarser) pattern.push(...this.rankRelaxedCrates(coarser).slice(0, CRATES_PER_REFINEMENT));
    workspace.patternBuffers ??= new PatternBuffers();
    const { layout, patternBuffers, board } = workspace;
    this.table.readBoard(this.nodes.getEntry(ROOT_NODE), board);
    const database = new PatternDatabase(layout, patternBuffers, buildBudget, board, pattern);
    const isBuilt = database.computeDistances(coarser);
    (isBuilt ? coarser : database)?.budget.releaseMemory();
    if (!isBuilt) return;
    this.database = database;
    this.buildWork = buildBudget.consumedWork;
    this.buildEndWork = budget.consumedWork;
    this.comparisonCount = this.improvementCount = 0;
  }

  combineBounds(databaseBound: number, relaxedBound: number): number {
    this.comparisonCount++;
    if (databaseBound > relaxedBound) this.improvementCount++;
    return Math.max(databaseBound, relaxedBound);
  }

  /** A lower bound on the steps from `node` to the exit, or `UNREACHABLE`. */
  getBound(node: number): number {
    const { database } = this;
    if (database === undefined) return 0;
    this.replayTopples(database, node);
    return database.getDistance(database.findEntry(this.workspace.abstractBoard), this.nodes.getAgent(node));
  }

  /** The bound after `topple`, from the node of the latest `getBound` call. */
  getSuccessorBound(topple: number): number {
    return this.database?.getSuccessorDistance(this.workspace.abstractBoard, topple) ?? 0;
  }

  /** A node's pruned board does not show how its crates toppled, so `abstractBoard` is built from its path. */
  private replayTopples(database: PatternDatabase, node: number): void {
    const { abstractBoard, layout } = this.workspace;
    if (node === ROOT_NODE) {
      copyWords(abstractBoard, database.startBoard, layout.wordCount);
    } else {
      this.replayTopples(database, this.nodes.getParent(node));
      database.applyTopple(abstractBoard, this.nodes.getTopple(node));
      this.budget.consumeWork(WORK_PER_TOPPLE_REPLAYED);
    }
  }

  /** Sorts the relaxed crates by descending refinement score: their violations, relative to the boards they add. */
  private rankRelaxedCrates(database: PatternDatabase): number[] {
    const { nodes } = this;
    const { layout } = this.workspace;
    const { relaxedTopples } = database;
    // By cell: violations, each crate's share of `floorSteps`, and the relaxed topples that start on and cover it.
    const createCounts = (): Counts => new Float64Array(layout.grid.cellCount);
    const [collisions, floorSteps, shares] = [createCounts(), createCounts(), createCounts()];
    const [toppleCounts, coverCounts] = [createCounts(), createCounts()];
    const stride = 1 + (nodes.lastNode >> 10);
    for (let node = nodes.lastNode, count = 0; node > NONE && count < SAMPLED_ROUTE_COUNT; node -= stride) {
      if (nodes.getEntry(node) === NONE) continue;
      this.traceRoute(database, node, collisions, floorSteps);
      count++;
    }
    for (const topple of relaxedTopples) for (const cell of layout.listSpan(topple)) coverCounts[cell]++;
    for (const topple of relaxedTopples) {
      const origin = layout.getOrigin(topple);
      toppleCounts[origin]++;
      // Refining one of many crates that cover a cell gains little.
      for (const cell of layout.listSpan(topple)) shares[origin] += floorSteps[cell] / coverCounts[cell] ** 2;
    }
    const getScore = (cell: number): number => (shares[cell] + collisions[cell]) / toppleCounts[cell] ** 2;
    const crates = new Set(relaxedTopples.map((topple) => layout.getOrigin(topple)));
    return [...crates].sort((first, second) => getScore(second) - getScore(first));
  }

  /**
   * Follows an optimal abstract route from `node`, and counts its violations of the concrete board: topples onto a
   * crate in `collisions`, and steps onto the floor in `floorSteps`.
   */
  private traceRoute(database: PatternDatabase, node: number, collisions: Counts, floorSteps: Counts): void {
    const { layout, board, abstractBoard } = this.workspace;
    this.table.readBoard(this.nodes.getEntry(node), board);
    this.replayTopples(database, node);
    for (let agent = this.nodes.getAgent(node), previous = -1; agent !== previous; ) {
      previous = agent;
      const entry = database.findEntry(abstractBoard);
      const distance = database.getDistance(entry, agent);
      // A violation near the exit has more weight, because every route passes there.
      const weight = 1 / (distance + 2);
      for (let direction = 0; direction < 4 && agent === previous; direction++) {
        const neighbor = layout.grid.neighbors[4 * agent + direction];
        if (database.getDistance(entry, neighbor) < distance) {
          if (!hasBit(board, neighbor) && !hasBit(abstractBoard, neighbor)) floorSteps[neighbor] += weight;
        } else {
          if ((layout.getDirections(abstractBoard, agent) & (1 << direction)) === 0) continue;
          const topple = layout.getTopple(agent, direction);
          if (!layout.isSpanClear(abstractBoard, topple)) continue;
          if (database.getSuccessorDistance(abstractBoard, topple) >= distance) continue;
          for (const cell of layout.listSpan(topple)) if (hasBit(board, cell)) collisions[cell] += weight;
          layout.applyTopple(abstractBoard, topple);
        }
        agent = neighbor;
      }
    }
  }
}
