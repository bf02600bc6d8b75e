import { expect, test } from "vitest";
import { hasBit } from "../../../../../../shared/algorithms/bit-set.ts";
import { Random } from "../../../../../../shared/algorithms/random.ts";
import {
  CELL_OFFSETS,
  createBitboard,
  FIRST_ROW,
  fillRows,
  MAX_HEIGHT,
  MAX_WIDTH,
  toggleCell,
} from "../../../../../../shared/puzzles/sokoban/search/bitboard/rows.ts";

test.each([0.6, 0.8, 1])(
  "fills the same region as a cell-by-cell search, on the largest board with density %d",
  (density) => {
    const random = new Random(1);
    const cells = Array.from({ length: MAX_WIDTH * MAX_HEIGHT }, (_, index) => FIRST_ROW * MAX_WIDTH + index);
    for (let round = 0; round < 100; round++) {
      const free = createBitboard();
      const freeCells = cells.filter(() => random.sampleBoolean(density));
      for (const cell of freeCells) toggleCell(free, cell);
      const start = random.pickItem(freeCells);
      const expected = new Set([start]);
      for (const cell of expected) {
        for (const offset of CELL_OFFSETS) {
          const isInLine = Math.abs(offset) > 1 || (cell + offset) >> 5 === cell >> 5;
          if (isInLine && hasBit(free, cell + offset)) expected.add(cell + offset);
        }
      }
      const region = createBitboard();
      toggleCell(region, start);
      fillRows(free, region, 1 << (start >> 5));
      expect(cells.filter((cell) => hasBit(region, cell))).toEqual(
        cells.filter((cell) => expected.has(cell)),
      );
    }
  },
);
