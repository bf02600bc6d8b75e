import { expect, test } from "vitest";
import { PushProver } from "../../../../../../shared/puzzles/sokoban/search/bounds/push-prover.ts";
import { SearchBudget } from "../../../../../../shared/puzzles/sokoban/search/search-budget.ts";
import { isSolution } from "../runners.ts";
import { generateCongestedBoards } from "./boards.ts";

const boards = generateCongestedBoards(300);

/** The prover reads only the length of the best known route, so an array of that length represents one. */
function runProver(board, pushCount, limits) {
  const prover = new PushProver(board, new SearchBudget(limits));
  const bounds = [];
  let pushes = new Array(pushCount);
  while (!prover.isStopped) {
    pushes = prover.run(pushes, 1e4) ?? pushes;
    bounds.push(prover.lowerBound);
  }
  return { pushes, bounds };
}

test("in slices, the bound only rises, until it meets a route with the minimum push count", () => {
  for (const { board, minPushCount } of boards) {
    const { pushes, bounds } = runProver(board, minPushCount + 6, {});
    expect([isSolution(board, pushes), pushes.length]).toEqual([true, minPushCount]);
    expect(bounds).toEqual(bounds.toSorted((left, right) => left - right));
    expect(bounds.at(-1)).toBe(minPushCount);
  }
});

test.each([{ maxWork: 1e5 }, { maxWork: 1e6 }, { maxBytes: 2e4 }, { maxBytes: 1e5 }])(
  "with the limit %o, the prover stops with an admissible bound",
  (limits) => {
    for (const { board, minPushCount } of boards)
      expect(runProver(board, minPushCount + 6, limits).bounds.at(-1)).toBeLessThanOrEqual(minPushCount);
  },
);
