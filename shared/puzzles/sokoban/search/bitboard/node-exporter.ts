import { MemoryLimitError, tryWithinBudget } from "../search-budget.ts";
import type { MoveSign } from "../state/sides.ts";
import { NO_NODE, type TranspositionTable } from "../state/transposition-table.ts";
import type { SharedTable } from "./shared-table.ts";

/** Copies the nodes of a search that has its own table to the shared one, where other searches can meet them. */
export class NodeExporter {
  private readonly sharedNodes = new Map<number, number>();
  private readonly boxes: Uint16Array;
  private clearCount = 0;

  constructor(
    private readonly source: TranspositionTable,
    private readonly sign: MoveSign,
    private readonly sharedTable: SharedTable,
  ) {
    this.boxes = new Uint16Array(sharedTable.layout.board.goals.length);
  }

  /** If the shared table is full, clears it instead, so that the source's search continues. */
  exportNode(node: number): void {
    if (!tryWithinBudget(() => this.exportPath(node), MemoryLimitError)) this.sharedTable.clearNodes();
  }

  /** Exports `node`, and the ancestors that the shared table has lost by being cleared. */
  private exportPath(node: number): true {
    const { source, sharedTable, sharedNodes, boxes } = this;
    if (this.clearCount !== sharedTable.clearCount) sharedNodes.clear();
    this.clearCount = sharedTable.clearCount;
    const path: number[] = [];
    for (
      let ancestor = node;
      ancestor !== NO_NODE && !sharedNodes.has(ancestor);
      ancestor = source.parents[ancestor]
    )
      path.push(ancestor);
    for (const ancestor of path.reverse()) {
      const player = source.readNode(ancestor, boxes);
      const sharedParent = sharedNodes.get(source.parents[ancestor]) ?? NO_NODE;
      sharedNodes.set(ancestor, sharedTable.addPosition(this.sign, { boxes, player }, sharedParent));
    }
    return true;
  }
}
