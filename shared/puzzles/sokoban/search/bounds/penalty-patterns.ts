import { getLowestBitIndex } from "../../../../algorithms/bits.ts";
import type { SearchBudget } from "../search-budget.ts";
import type { RegionFinder } from "../state/region-finder.ts";
import { type BoxSet, MAX_BOX_COUNT } from "./box-set.ts";
import type { PatternPacker } from "./pattern-packer.ts";

/** The field offsets of a trie node. A reference to a node or a record is its offset, or 0 for none. */
const [SQUARE, NEXT_SIBLING, FIRST_CHILD, FIRST_RECORD, NODE_LENGTH] = [0, 1, 2, 3, 4];
/** The field offsets of a record. `REGION` starts a bit set of the player's squares. */
const [NEXT_RECORD, PENALTY, REGION] = [0, 1, 2];

/**
 * Learned patterns. Each is a set of boxes, a region of the player, and a lower bound on the penalty of those
 * boxes in every position that contains them. The sets form a trie over ascending squares, for subset queries.
 */
export class PenaltyPatterns {
  /** 1 for each square that is in some pattern. */
  readonly isUsed: Uint8Array;
  /** Starts with one root for each square. */
  private nodes: Int32Array;
  private nodesLength: number;
  private records: Int32Array;
  private recordsLength = 1;
  private readonly recordLength: number;
  /** Pairs of a node and the mask of the boxes on its path. */
  private readonly stack = new Int32Array(2 * MAX_BOX_COUNT ** 2);

  constructor(
    squareCount: number,
    private readonly budget: SearchBudget,
  ) {
    this.isUsed = new Uint8Array(squareCount);
    this.nodesLength = squareCount * NODE_LENGTH;
    this.nodes = budget.allocateArray(Int32Array, 2 * this.nodesLength);
    this.recordLength = REGION + (squareCount >> 5) + 1;
    this.records = budget.allocateArray(Int32Array, 64 * this.recordLength);
  }

  /** `squares` are ascending, and `region` is the player's with only those boxes on the board. */
  addPattern(squares: Uint16Array, region: RegionFinder, penalty: number): void {
    let node = squares[0] * NODE_LENGTH;
    for (let index = 1; index < squares.length; index++) node = this.acquireChild(node, squares[index]);
    for (let index = 0; index < squares.length; index++) this.isUsed[squares[index]] = 1;
    const record = this.findRecord(node, region.squares[0]) || this.addRecord(node, region);
    this.records[record + PENALTY] = Math.max(this.records[record + PENALTY], penalty);
    this.budget.chargeWork(100 + 30 * squares.length + 2 * region.count);
  }

  /** Adds to `packer` each pattern that matches the boxes in `mask` and `player`. Returns the work. */
  findMatches({ squares, bits }: BoxSet, mask: number, player: number, packer: PatternPacker): number {
    const { nodes, records, stack } = this;
    let stackLength = 0;
    let work = 40;
    for (let rest = mask; rest !== 0; rest &= rest - 1) {
      stack[stackLength++] = squares[getLowestBitIndex(rest)] * NODE_LENGTH;
      stack[stackLength++] = rest & -rest;
    }
    while (stackLength > 0) {
      const pathMask = stack[--stackLength];
      const node = stack[--stackLength];
      const record = this.findRecord(node, player);
      if (record !== 0) packer.addPattern(pathMask, records[record + PENALTY]);
      work += record === 0 ? 8 : 23;
      for (let child = nodes[node + FIRST_CHILD]; child !== 0; child = nodes[child + NEXT_SIBLING]) {
        const bit = bits[nodes[child + SQUARE]] & mask;
        work += 3;
        if (bit === 0) continue;
        stack[stackLength++] = child;
        stack[stackLength++] = pathMask | bit;
      }
    }
    return work;
  }

  private findRecord(node: number, player: number): number {
    const { records } = this;
    let record = this.nodes[node + FIRST_RECORD];
    while (record !== 0 && !(records[record + REGION + (player >> 5)] & (1 << (player & 31))))
      record = records[record + NEXT_RECORD];
    return record;
  }

  private addRecord(node: number, { squares, count }: RegionFinder): number {
    const record = this.recordsLength;
    this.recordsLength += this.recordLength;
    if (this.recordsLength > this.records.length)
      this.records = this.budget.growArray(this.records, 2 * record);
    const { records, nodes } = this;
    records[record + NEXT_RECORD] = nodes[node + FIRST_RECORD];
    nodes[node + FIRST_RECORD] = record;
    for (let index = 0; index < count; index++)
      records[record + REGION + (squares[index] >> 5)] |= 1 << (squares[index] & 31);
    return record;
  }

  /** Finds or adds the child of `node` for `square`. */
  private acquireChild(node: number, square: number): number {
    let child = this.nodes[node + FIRST_CHILD];
    while (child !== 0 && this.nodes[child + SQUARE] !== square) child = this.nodes[child + NEXT_SIBLING];
    if (child !== 0) return child;
    child = this.nodesLength;
    if (child === this.nodes.length) this.nodes = this.budget.growArray(this.nodes, 2 * child);
    const { nodes } = this;
    this.nodesLength += NODE_LENGTH;
    nodes[child + SQUARE] = square;
    nodes[child + NEXT_SIBLING] = nodes[node + FIRST_CHILD];
    nodes[node + FIRST_CHILD] = child;
    return child;
  }
}
