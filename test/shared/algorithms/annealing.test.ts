import { expect, test } from "vitest";
import { maximizeScore } from "../../../shared/algorithms/annealing.ts";
import { Random } from "../../../shared/algorithms/random.ts";

const SCORES = [3, 1, 0, 9, 2];

test.each([
  [0, 3],
  [10, 9],
])("from a local maximum, temperature %d reaches the score %d", (temperature, expectedScore) => {
  const index = maximizeScore(new Random(1), 0, {
    mutateState: (random, state) => state + random.pickItem([-1, 1]),
    getScore: (state) => SCORES[state] ?? -Infinity,
    iterationCount: 200,
    temperature,
  });
  expect(SCORES[index]).toBe(expectedScore);
});
