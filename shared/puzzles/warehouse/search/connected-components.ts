import { type BitSet, clearBit, copyWords, hasBit } from "../../../algorithms/bit-set.ts";
import { getLowestBitIndex } from "../../../algorithms/bits.ts";
import { createCellSet, type GridGeometry, MAX_CELL_COUNT } from "./grid-geometry.ts";

/** The label of a cell without a crate. */
export const NO_COMPONENT = 0;

export class ConnectedComponents {
  readonly labels = new Uint8Array(MAX_CELL_COUNT);
  private readonly unlabeled = createCellSet();
  private readonly stack = new Uint8Array(MAX_CELL_COUNT);

  /** Labels the components of `crates` from 1 by depth-first search, and returns their count. */
  assignLabels({ neighbors, wordCount, cellCount }: GridGeometry, crates: BitSet): number {
    const { labels, unlabeled, stack } = this;
    labels.fill(NO_COMPONENT, 0, cellCount);
    copyWords(unlabeled, crates, wordCount);
    let count = 0;
    for (let word = 0; word < wordCount; word++) {
      while (unlabeled[word] !== 0) {
        count++;
        stack[0] = 32 * word + getLowestBitIndex(unlabeled[word]);
        clearBit(unlabeled, stack[0]);
        for (let depth = 1; depth > 0; ) {
          const cell = stack[--depth];
          labels[cell] = count;
          for (let direction = 0; direction < 4; direction++) {
            const neighbor = neighbors[4 * cell + direction];
            if (!hasBit(unlabeled, neighbor)) continue;
            clearBit(unlabeled, neighbor);
            stack[depth++] = neighbor;
          }
        }
      }
    }
    return count;
  }
}
