import { expect, test } from "vitest";
import { BitboardLayout } from "../../../../../../shared/puzzles/sokoban/search/bitboard/layout.ts";
import {
  BitboardMoveGenerator,
  getMoveCell,
} from "../../../../../../shared/puzzles/sokoban/search/bitboard/move-generator.ts";
import { BitboardPosition } from "../../../../../../shared/puzzles/sokoban/search/bitboard/position.ts";
import { PULL } from "../../../../../../shared/puzzles/sokoban/search/state/sides.ts";
import { generatePlayouts } from "../levels.ts";
import { createDirection } from "../runners.ts";

test("lists only legal pushes, and with PI-corral pruning keeps one of some push-optimal route", () => {
  const counts = { illegal: 0, missing: 0, suboptimal: 0, pruned: 0 };
  for (const { direction, positions } of generatePlayouts()) {
    const layout = new BitboardLayout(direction, createDirection(direction.board, PULL));
    const position = new BitboardPosition(layout, new Int32Array(layout.cellsByBit.length));
    const generator = new BitboardMoveGenerator(layout, direction, position);
    for (const { boxes, player, minPushCount, pushes } of positions) {
      position.loadKey(layout.encodeBoxes(boxes), 0);
      position.findRegion(layout.cellsBySquare[player]);
      const [all, selected] = [false, true].map((usesCorrals) => {
        generator.generateMoves(usesCorrals);
        return Array.from(generator.moves.subarray(0, generator.count), (move) => {
          const from = layout.squaresByCell[getMoveCell(move)];
          return pushes.find((push) => push.player === from && push.side === (move & 3));
        });
      });
      if (all.includes(undefined)) counts.illegal++;
      if (pushes.some((push) => push.minPushCount < Infinity && !all.includes(push))) counts.missing++;
      if (selected.length < all.length) counts.pruned++;
      if (minPushCount > 0 && !selected.some((push) => push.minPushCount === minPushCount - 1))
        counts.suboptimal++;
    }
  }
  expect(counts).toMatchObject({ illegal: 0, missing: 0, suboptimal: 0 });
  expect(counts.pruned).toBeGreaterThan(100);
});
