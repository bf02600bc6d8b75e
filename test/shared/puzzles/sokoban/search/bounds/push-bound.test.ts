import { expect, test } from "vitest";
import { Random } from "../../../../../../shared/algorithms/random.ts";
import { PushBound } from "../../../../../../shared/puzzles/sokoban/search/bounds/push-bound.ts";
import { PushLimit } from "../../../../../../shared/puzzles/sokoban/search/bounds/push-limit.ts";
import { createSuffixPlan } from "../../../../../../shared/puzzles/sokoban/search/bounds/suffix-plan.ts";
import { PULL, PUSH } from "../../../../../../shared/puzzles/sokoban/search/state/sides.ts";
import { createSearchBudget, generatePlayouts } from "../levels.ts";
import { createDirection } from "../runners.ts";
import { generateCongestedBoards } from "./boards.ts";

function computeBound(board, sliceWork = 1e6) {
  const budget = createSearchBudget();
  const bound = new PushBound(createDirection(board, PUSH), createDirection(board, PULL), budget);
  while (!bound.isFinal) bound.raiseBound(sliceWork);
  return bound;
}

const boards = generateCongestedBoards(3000);

test.each([1e6, 3000])(
  "in slices of %d work units, the bound is admissible and beats the assignment",
  (work) => {
    const counts = { overestimated: 0, wrongParity: 0, improved: 0, withGoalZone: 0 };
    for (const { board, minPushCount } of boards) {
      const { pushCount, costs, goalZone } = computeBound(board, work);
      counts.overestimated += +(pushCount > minPushCount);
      counts.wrongParity += (minPushCount - pushCount) & 1;
      counts.improved += +(pushCount > costs.baseCost);
      counts.withGoalZone += +(goalZone !== board.isGoal);
    }
    expect(counts).toMatchObject({ overestimated: 0, wrongParity: 0 });
    expect(counts.improved).toBeGreaterThan(300);
    expect(counts.withGoalZone).toBeGreaterThan(300);
  },
);

test("a push limit allows every position on a route within it, and prunes most of the others", () => {
  const counts = { wronglyPruned: 0, pruned: 0, allowed: 0 };
  for (const { direction, positions } of generatePlayouts()) {
    const bound = computeBound(direction.board);
    const createLimit = (maxPushCount) => new PushLimit(maxPushCount, bound, direction, createSearchBudget());
    positions.forEach(({ pushes, minPushCount }, pushCount) => {
      const limit = createLimit(pushCount + minPushCount);
      for (const push of pushes) {
        const isAllowed = limit.allowsPosition(push, push.to, { pushCount: pushCount + 1, outerPenalty: 0 });
        if (push.minPushCount < minPushCount) counts.wronglyPruned += +!isAllowed;
        else counts[isAllowed ? "allowed" : "pruned"]++;
      }
    });
  }
  expect(counts.wronglyPruned).toBe(0);
  expect(counts.pruned).toBeGreaterThan(2 * counts.allowed);
});

test("a suffix plan starts on an empty board, ends on the goals, and moves or adds boxes in each stage", () => {
  const sortSquares = (squares) => [...squares].sort((left, right) => left - right);
  let parkingCount = 0;
  for (const { board } of boards) {
    let packed = [];
    for (const { required, added, hasNewBoxes } of createSuffixPlan(
      computeBound(board).suffix,
      new Random(1),
    )) {
      expect(packed.filter((box) => !required.includes(box))).toHaveLength(hasNewBoxes ? 0 : 1);
      expect(required.every((box) => packed.includes(box))).toBe(true);
      packed = [...required, ...added];
      parkingCount += +!hasNewBoxes;
    }
    expect(sortSquares(packed)).toEqual(sortSquares(board.goals));
  }
  expect(parkingCount).toBeGreaterThan(20);
});
