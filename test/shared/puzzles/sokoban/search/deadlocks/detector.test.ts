// Each deadlock test is applied to every push of the playouts, and compared with exhaustive search.
import { expect, test } from "vitest";
import { DeadlockDetector } from "../../../../../../shared/puzzles/sokoban/search/deadlocks/detector.ts";
import { FreezeDetector } from "../../../../../../shared/puzzles/sokoban/search/deadlocks/freeze.ts";
import { BipartiteMatcher } from "../../../../../../shared/puzzles/sokoban/search/deadlocks/matching.ts";
import { createSearchBudget, generatePlayouts } from "../levels.ts";

const playouts = generatePlayouts();

/** `createPredicate` returns a function that tests a push, whose resulting position is loaded in `grid`. */
function countDeadlocks(createPredicate) {
  const counts = { truePositives: 0, falsePositives: 0 };
  for (const { direction, grid, positions } of playouts) {
    const isDeadlock = createPredicate(direction, grid);
    for (const push of positions.flatMap((position) => position.pushes)) {
      grid.loadPosition(push.boxes, push.player);
      if (isDeadlock(push)) counts[push.minPushCount === Infinity ? "truePositives" : "falsePositives"]++;
    }
  }
  return counts;
}

const isLive = (direction, { to, side }) => (direction.liveSides[to] & (1 << side)) !== 0;

test.each([
  ["dead square", 10_000, (direction) => (push) => !isLive(direction, push)],
  [
    "freeze",
    2000,
    (direction, grid) => {
      const freeze = new FreezeDetector(grid, direction.liveSides);
      return (push) => isLive(direction, push) && freeze.isDeadlocked(push.to);
    },
  ],
  [
    "bipartite matching",
    2000,
    (direction, grid) => {
      const freeze = new FreezeDetector(grid, direction.liveSides);
      const matcher = new BipartiteMatcher(direction, freeze, createSearchBudget());
      return (push) => isLive(direction, push) && !matcher.hasPerfectMatching(push.boxes);
    },
  ],
])("the %s test has no false positives", (_name, minCount, createPredicate) => {
  const { truePositives, falsePositives } = countDeadlocks(createPredicate);
  expect(falsePositives).toBe(0);
  expect(truePositives).toBeGreaterThan(minCount);
});

test("corral searches and their learned patterns have no false positives", () => {
  let learnedCount = 0;
  let matchCount = 0;
  const { falsePositives } = countDeadlocks((direction) => {
    const detector = new DeadlockDetector(direction, createSearchBudget());
    const { grid, patterns } = detector;
    return (push) => {
      const player = grid.loadPosition(push.boxes, push.player);
      if (patterns.hasMatchSince(0, grid.free, player)) return ++matchCount > 0;
      if (!isLive(direction, push) || detector.hasLocalDeadlock(push.to, player)) return true;
      const { count } = patterns;
      const isDeadlock = detector.hasGlobalDeadlock(push.boxes, push.to, player);
      learnedCount += patterns.count - count;
      return isDeadlock;
    };
  });
  expect(falsePositives).toBe(0);
  expect(learnedCount).toBeGreaterThan(500);
  expect(matchCount).toBeGreaterThan(500);
});
