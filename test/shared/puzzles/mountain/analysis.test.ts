import { expect, test } from "vitest";
import { rankClimbers } from "../../../../shared/puzzles/mountain/analysis.ts";

test("ranks climbers by descending time, and equal times in input order", () => {
  const climbers = [2, 5, 2, 5].map((time, index) => ({ peak: index + 1, foot: 0, time }));
  expect(rankClimbers({ time: 5, climbers })).toEqual(
    [1, 3, 0, 2].map((personIndex) => ({ personIndex, climber: climbers[personIndex] })),
  );
});
