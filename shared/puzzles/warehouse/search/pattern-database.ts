/**
 * A pattern database: the distance to the exit from every cell of every board of an abstraction.
 *
 * The crates in the pattern obey the rules. The others are relaxed: once the agent has visited one, it covers every
 * clear span and stays walkable, and other crates may topple onto it. An abstract board records only the pattern, so
 * there are few boards. Every real route is an abstract route, so the distances are admissible. Unlike the delete
 * relaxation, they sum the detours that clear the pattern's crates, and respect mutually exclusive topples.
 */
import { clearBit, clearWords, copyWords, hasBit, setBit } from "../../../algorithms/bit-set.ts";
import { getLowestBitIndex } from "../../../algorithms/bits.ts";
import type { Budget } from "../../../core/budget.ts";
import { type Board, type BoardLayout, createBoard, MAX_BOARD_BITS } from "./board-layout.ts";
import { createCellSet } from "./grid-geometry.ts";
import { NONE, RecordArray } from "./record-array.ts";
import { UNREACHABLE } from "./relaxed-reachability.ts";
import { TranspositionTable } from "./transposition-table.ts";

const WORK_PER_BOARD = 200;
const WORK_PER_WORD = 8;
const WORK_PER_RELAXED_TOPPLE = 12;
const WORK_PER_CELL = 8;
const WORK_PER_LOOKUP = 50;

// The metadata of a board: its entry in the coarser database, its row of distances, and two interleaved cell sets.
const COARSER_ENTRY = 0;
const ROW = 1;
/** The cells where the agent can be on this board, and those that it can have visited on any path to it. */
const REGION = 2;
const VISITED = 3;

/** A row has one byte for each cell: `distance + 1`, clamped to this, or 0 if the exit is unreachable. */
const MAX_BYTE = 255;

/** The scratch buffers that a solver's pattern databases share. No value in them outlives a public method. */
export class PatternBuffers {
  readonly board = createBoard();
  readonly nextBoard = createBoard();
  readonly coarserBoard = createBoard();
  readonly region = createCellSet();
  readonly frontier = createCellSet();
  readonly visited = createCellSet();
  readonly walkable = createCellSet();
  readonly obstacles = createCellSet();
  /** The relaxed crates for which no topple has become possible. */
  readonly untoppled = createCellSet();
  readonly topples = new Uint16Array(MAX_BOARD_BITS);
  /** The cells at which routes leave a board, as `(distance << 8) | cell`, in ascending order. */
  readonly sources = new Int32Array(MAX_BOARD_BITS);
}

export class PatternDatabase {
  readonly startBoard: Board;
  readonly relaxedTopples: number[] = [];
  private readonly relaxedCrates = createCellSet();
  private readonly boards: TranspositionTable;
  private readonly metadata: RecordArray;
  private readonly distances: RecordArray;

  /** `pattern` lists the cells of the crates that are not relaxed. All memory is reserved in `budget`. */
  constructor(
    private readonly layout: BoardLayout,
    private readonly buffers: PatternBuffers,
    readonly budget: Budget,
    concreteStart: Board,
    pattern: readonly number[],
  ) {
    const { topples } = buffers;
    this.boards = new TranspositionTable(layout.wordCount, budget);
    this.metadata = new RecordArray(REGION + 2 * layout.grid.wordCount, budget);
    this.distances = new RecordArray(Math.ceil(layout.grid.cellCount / 4), budget);
    this.startBoard = concreteStart.slice();
    for (const topple of topples.subarray(0, layout.listTopples(concreteStart, concreteStart, topples))) {
      const origin = layout.getOrigin(topple);
      if (pattern.includes(origin)) continue;
      this.relaxedTopples.push(topple);
      setBit(this.relaxedCrates, origin);
      clearBit(this.startBoard, topple);
      clearBit(this.startBoard, origin);
    }
  }

  /**
   * Enumerates the boards, except the dead ends of `coarser` (whose pattern is a subset), then fills their rows in
   * reverse. Boards are added in order of topple count, which is topological. False if a budget limit is reached.
   */
  computeDistances(coarser: PatternDatabase | undefined): boolean {
    const { layout, metadata, budget, buffers } = this;
    clearWords(buffers.visited, layout.grid.wordCount);
    const coarserEntry = coarser?.findEntry(coarser.startBoard) ?? NONE;
    if (!this.addState(this.startBoard, layout.warehouse.agent, coarserEntry)) return false;
    for (let entry = 1; entry <= metadata.lastIndex; entry++) {
      if (!budget.consumeWork(WORK_PER_BOARD)) return false;
      if (this.computeRegion(entry) && !this.addSuccessors(entry, coarser)) return false;
    }
    for (let entry = metadata.lastIndex; entry >= 1; entry--) {
      if (!budget.consumeWork(WORK_PER_BOARD) || !this.fillRow(entry)) return false;
    }
    return true;
  }

  /** Applies a concrete topple to an abstract board. A relaxed crate's topple has no effect. */
  applyTopple(board: Board, topple: number): void {
    if (hasBit(this.startBoard, topple)) this.layout.applyTopple(board, topple);
  }

  /** Returns `NONE` if no solution passes through the abstract `board`. */
  findEntry(board: Board): number {
    this.budget.consumeWork(WORK_PER_LOOKUP + WORK_PER_WORD * this.layout.wordCount);
    return this.boards.findEntry(board);
  }

  findSuccessorEntry(board: Board, topple: number): number {
    const { nextBoard } = this.buffers;
    copyWords(nextBoard, board, this.layout.wordCount);
    this.applyTopple(nextBoard, topple);
    return this.findEntry(nextBoard);
  }

  /** The distance from `cell` to the exit on the board of `entry`, or `UNREACHABLE`. */
  getDistance(entry: number, cell: number): number {
    const row = this.metadata.getField(entry, ROW);
    const byte = row === NONE ? 0 : (this.distances.getField(row, cell >> 2) >>> (8 * cell)) & MAX_BYTE;
    return byte === 0 ? UNREACHABLE : byte - 1;
  }

  /** The distance to the exit after `topple` is applied to `board`. */
  getSuccessorDistance(board: Board, topple: number): number {
    return this.getDistance(this.findSuccessorEntry(board, topple), this.layout.getLanding(topple));
  }

  /** Records that the agent can be at `cell` on `board` after visiting `visited`. False at the memory limit. */
  private addState(board: Board, cell: number, coarserEntry: number): boolean {
    const { metadata, buffers } = this;
    let entry = this.findEntry(board);
    if (entry === NONE) {
      entry = this.boards.addEntry(board);
      if (entry === NONE || metadata.appendRecord() === NONE) return false;
      metadata.setField(entry, COARSER_ENTRY, coarserEntry);
    }
    metadata.setBits(entry, REGION + 2 * (cell >> 5), 1 << cell);
    for (let word = 0; word < this.layout.grid.wordCount; word++) {
      metadata.setBits(entry, VISITED + 2 * word, buffers.visited[word]);
    }
    return true;
  }

  /** Flood-fills from the landing cells. False if a pattern crate covers a relaxed one that cannot have toppled. */
  private computeRegion(entry: number): boolean {
    const { layout, metadata, budget, relaxedCrates, relaxedTopples } = this;
    const { board, region, frontier, visited, walkable, obstacles, untoppled, topples } = this.buffers;
    const { wordCount } = layout.grid;
    this.boards.readBoard(entry, board);
    for (let word = 0; word < wordCount; word++) {
      region[word] = metadata.getField(entry, REGION + 2 * word);
      visited[word] = metadata.getField(entry, VISITED + 2 * word);
      walkable[word] = obstacles[word] = board[word] | relaxedCrates[word];
      untoppled[word] = relaxedCrates[word];
    }
    let pendingCount = 0;
    for (const topple of relaxedTopples) {
      if (layout.isSpanClear(board, topple)) topples[pendingCount++] = topple;
    }
    budget.consumeWork(WORK_PER_RELAXED_TOPPLE * relaxedTopples.length);
    for (let previousCount = -1; pendingCount !== previousCount; ) {
      previousCount = pendingCount;
      do budget.consumeWork(WORK_PER_WORD * wordCount);
      while (layout.grid.expandFrontier(region, walkable, frontier));
      for (let word = 0; word < wordCount; word++) visited[word] |= region[word];
      pendingCount = this.applyRelaxedTopples(pendingCount);
    }
    let isFeasible = true;
    for (let word = 0; word < wordCount; word++) isFeasible &&= (untoppled[word] & board[word]) === 0;
    if (!isFeasible) clearWords(region, wordCount);
    for (let word = 0; word < wordCount; word++) metadata.setField(entry, REGION + 2 * word, region[word]);
    return isFeasible;
  }

  /** Applies the pending relaxed topples that have become possible, and returns how many remain pending. */
  private applyRelaxedTopples(pendingCount: number): number {
    const { layout } = this;
    const { board, visited, walkable, obstacles, untoppled, topples } = this.buffers;
    this.budget.consumeWork(WORK_PER_RELAXED_TOPPLE * pendingCount);
    let remainingCount = 0;
    for (let index = 0; index < pendingCount; index++) {
      const topple = topples[index];
      const origin = layout.getOrigin(topple);
      if (hasBit(visited, origin) && layout.isSpanClear(obstacles, topple)) {
        layout.addSpan(walkable, topple);
        clearBit(untoppled, origin);
        if (!hasBit(board, origin)) clearBit(obstacles, origin);
      } else {
        topples[remainingCount++] = topple;
      }
    }
    return remainingCount;
  }

  /** Applies each pattern topple in the region that `computeRegion` found. False at the memory limit. */
  private addSuccessors(entry: number, coarser: PatternDatabase | undefined): boolean {
    const { layout } = this;
    const { board, nextBoard, coarserBoard, region, obstacles, topples } = this.buffers;
    coarser?.boards.readBoard(this.metadata.getField(entry, COARSER_ENTRY), coarserBoard);
    const toppleCount = layout.listTopples(board, region, topples);
    for (let index = 0; index < toppleCount; index++) {
      const topple = topples[index];
      if (!layout.isSpanClear(obstacles, topple)) continue;
      const coarserEntry = coarser?.findSuccessorEntry(coarserBoard, topple) ?? NONE;
      if (coarser?.getDistance(coarserEntry, layout.getLanding(topple)) === UNREACHABLE) continue;
      copyWords(nextBoard, board, layout.wordCount);
      layout.applyTopple(nextBoard, topple);
      if (!this.addState(nextBoard, layout.getLanding(topple), coarserEntry)) return false;
    }
    return true;
  }

  /** Backward breadth-first search from the board's `sources`. False at the memory limit. */
  private fillRow(entry: number): boolean {
    const { layout, metadata, distances } = this;
    const { wordCount } = layout.grid;
    const { board, region, frontier, walkable, sources } = this.buffers;
    this.boards.readBoard(entry, board);
    for (let word = 0; word < wordCount; word++) walkable[word] = metadata.getField(entry, REGION + 2 * word);
    const sourceCount = this.listSources();
    if (sourceCount === 0) return true;
    const row = distances.appendRecord();
    if (row === NONE) return false;
    metadata.setField(entry, ROW, row);
    clearWords(region, wordCount);
    clearWords(frontier, wordCount);
    for (let index = 0, distance = sources[0] >> 8; ; ) {
      for (; index < sourceCount && sources[index] >> 8 === distance; index++) {
        const cell = sources[index] & 255;
        if (!hasBit(region, cell)) setBit(frontier, cell);
        setBit(region, cell);
      }
      const byte = Math.min(distance + 1, MAX_BYTE);
      let cellCount = 0;
      for (let word = 0; word < wordCount; word++) {
        for (let bits = frontier[word]; bits !== 0; bits &= bits - 1, cellCount++) {
          const cell = 32 * word + getLowestBitIndex(bits);
          distances.setBits(row, cell >> 2, byte << (8 * cell));
        }
      }
      this.budget.consumeWork(WORK_PER_WORD * wordCount + WORK_PER_CELL * cellCount);
      if (layout.grid.expandFrontier(region, walkable, frontier)) distance++;
      else if (index < sourceCount) distance = sources[index] >> 8;
      else return true;
    }
  }

  /** Fills `sources` by insertion sort with the exit and the origins of useful topples, and returns the count. */
  private listSources(): number {
    const { layout } = this;
    const { board, walkable, topples, sources } = this.buffers;
    let sourceCount = 0;
    if (hasBit(walkable, layout.warehouse.exit)) sources[sourceCount++] = layout.warehouse.exit;
    const toppleCount = layout.listTopples(board, walkable, topples);
    for (let index = 0; index < toppleCount; index++) {
      const topple = topples[index];
      if (!layout.isSpanClear(board, topple)) continue;
      const distance = this.getSuccessorDistance(board, topple);
      if (distance === UNREACHABLE) continue;
      const source = ((distance + 1) << 8) | layout.getOrigin(topple);
      let slot = sourceCount++;
      for (; slot > 0 && sources[slot - 1] > source; slot--) sources[slot] = sources[slot - 1];
      sources[slot] = source;
    }
    return sourceCount;
  }
}
