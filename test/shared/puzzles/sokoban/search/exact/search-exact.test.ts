// The solver may decide a small level by other searches, so these tests run the exact search in isolation.
import { describe, expect, test } from "vitest";
import { Random } from "../../../../../../shared/algorithms/random.ts";
import { OBJECTIVES } from "../../../../../../shared/core/outcome.ts";
import { trimBoard } from "../../../../../../shared/puzzles/sokoban/search/deadlocks/trim-board.ts";
import { searchExact } from "../../../../../../shared/puzzles/sokoban/search/exact/search-exact.ts";
import { searchBoard } from "../../../../../../shared/puzzles/sokoban/search/search-board.ts";
import { SearchBudget } from "../../../../../../shared/puzzles/sokoban/search/search-budget.ts";
import {
  createOutcome,
  createSearchResult,
} from "../../../../../../shared/puzzles/sokoban/search/search-result.ts";
import { createBoard } from "../../../../../../shared/puzzles/sokoban/search/state/board.ts";
import { findOptimalCounts } from "../../../../../reference/sokoban.ts";
import { createSearchBudget, generateLevel } from "../levels.ts";

/** Unsolved levels of two to five boxes. A quarter have boxes on random cells, and most of those are impossible. */
function generateSamples(count) {
  const random = new Random(14);
  const samples = [];
  while (samples.length < count) {
    const boxCount = random.pickItem([2, 2, 2, 3, 3, 4, 5]);
    const scrambleSteps = random.sampleBoolean(0.25) ? 0 : 200;
    const size = { rows: boxCount === 2 ? 5 : 4, columns: boxCount > 3 ? 4 : 5 };
    const level = generateLevel(random, { ...size, boxCount, scrambleSteps, wallDensity: 0.15 });
    const board = trimBoard(createBoard(level));
    if (!board || board.isSolved(board.start.boxes)) continue;
    const optima = { pushes: findOptimalCounts(level, "pushes"), moves: findOptimalCounts(level, "moves") };
    samples.push({ level, board, optima });
  }
  return samples;
}

const SAMPLES = generateSamples(2000);
const SOLVABLE_SAMPLES = SAMPLES.filter(({ optima }) => optima.pushes);

test("the samples include impossible levels, and levels on which the objectives differ", () => {
  expect(SAMPLES.length - SOLVABLE_SAMPLES.length).toBeGreaterThan(50);
  const differing = SOLVABLE_SAMPLES.filter(({ optima }) => optima.pushes.moves > optima.moves.moves);
  expect(differing.length).toBeGreaterThan(20);
});

describe.each(OBJECTIVES)("for the fewest %s", (objective) => {
  const runSearch = ({ level, board }, known, budget = createSearchBudget()) =>
    createOutcome(level, board, searchExact(board, objective, known, budget), budget);
  const findDraft = ({ board }) =>
    createSearchResult(0, searchBoard(board, createSearchBudget(), false).pushes);

  test("proves the reference solver's counts, with and without a known route", () => {
    for (const sample of SAMPLES) {
      const counts = sample.optima[objective];
      const expected = counts
        ? { ...counts, lowerBounds: counts, optimal: counts.pushes === sample.optima.pushes.pushes }
        : { status: "impossible" };
      expect(runSearch(sample, createSearchResult(0))).toMatchObject(expected);
      expect(runSearch(sample, findDraft(sample))).toMatchObject(expected);
    }
  });

  test("no bound is above the truth at any work or memory limit", () => {
    const random = new Random(2);
    let openBoundCount = 0;
    for (const sample of SOLVABLE_SAMPLES) {
      const { board, optima } = sample;
      const fullBudget = createSearchBudget();
      searchExact(board, objective, createSearchResult(0), fullBudget);
      for (const known of [createSearchResult(0), findDraft(sample)]) {
        for (let trial = 0; trial < 4; trial++) {
          const maxWork = fullBudget.consumedWork * random.sampleFraction() ** 0.3;
          const budget = new SearchBudget(
            trial > 0 ? { maxWork } : { maxBytes: random.sampleInteger(2e4, 4e4) },
          );
          const result = searchExact(board, objective, known, budget);
          const { pushBound, lowerBounds } = result;
          const { moves } = createOutcome(sample.level, board, result, budget).lowerBounds;
          const isValid =
            pushBound <= optima.pushes.pushes &&
            lowerBounds.pushes <= optima[objective].pushes &&
            Math.max(lowerBounds.moves, moves) <= optima[objective].moves &&
            (result.pushes !== undefined || !known.pushes) &&
            budget.availableBytes === budget.maxBytes;
          if (!isValid) expect.fail(JSON.stringify({ result, moves, optima }));
          if (lowerBounds.moves > lowerBounds.pushes && moves < optima[objective].moves) openBoundCount++;
        }
      }
    }
    expect(openBoundCount).toBeGreaterThan(500);
  });
});
