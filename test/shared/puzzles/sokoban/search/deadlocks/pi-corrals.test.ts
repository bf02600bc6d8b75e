import { expect, test } from "vitest";
import { PiCorralPruner } from "../../../../../../shared/puzzles/sokoban/search/deadlocks/pi-corrals.ts";
import { generatePlayouts } from "../levels.ts";

const playouts = generatePlayouts();

test("PI-corral pruning always keeps a push of some push-optimal route", () => {
  const counts = { pruned: 0, suboptimal: 0 };
  for (const { direction, grid, positions } of playouts) {
    const pruner = new PiCorralPruner(grid, direction);
    for (const { boxes, player, minPushCount, pushes } of positions) {
      if (minPushCount === 0) continue;
      grid.loadPosition(boxes, player);
      pruner.selectPushes(boxes);
      const selected = pushes.filter((push) => pruner.sides[push.player] & (1 << push.side));
      if (selected.length < pushes.length) counts.pruned++;
      if (!selected.some((push) => push.minPushCount === minPushCount - 1)) counts.suboptimal++;
    }
  }
  expect(counts.suboptimal).toBe(0);
  expect(counts.pruned).toBeGreaterThan(500);
});
