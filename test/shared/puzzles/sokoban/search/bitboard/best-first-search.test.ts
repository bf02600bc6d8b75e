import { expect, test } from "vitest";
import { Random } from "../../../../../../shared/algorithms/random.ts";
import { BestFirstSearch } from "../../../../../../shared/puzzles/sokoban/search/bitboard/best-first-search.ts";
import { BitboardLayout } from "../../../../../../shared/puzzles/sokoban/search/bitboard/layout.ts";
import { OpenList } from "../../../../../../shared/puzzles/sokoban/search/bitboard/open-list.ts";
import { SharedTable } from "../../../../../../shared/puzzles/sokoban/search/bitboard/shared-table.ts";
import { computeTargetWeights } from "../../../../../../shared/puzzles/sokoban/search/bitboard/target-weights.ts";
import { trimBoard } from "../../../../../../shared/puzzles/sokoban/search/deadlocks/trim-board.ts";
import { reconstructPushes } from "../../../../../../shared/puzzles/sokoban/search/optimizer/reconstruction.ts";
import { createBoard } from "../../../../../../shared/puzzles/sokoban/search/state/board.ts";
import { PULL, PUSH } from "../../../../../../shared/puzzles/sokoban/search/state/sides.ts";
import { NO_NODE } from "../../../../../../shared/puzzles/sokoban/search/state/transposition-table.ts";
import { createPushOracle, createSearchBudget, generateLevel, generateSolvableBoards } from "../levels.ts";
import { createDirection, isSolution } from "../runners.ts";

const random = new Random(1);
const options = { rows: 4, columns: 6, boxCount: 3, wallDensity: 0.1 };
const boards = [
  ...generateSolvableBoards(600, { rows: 5, columns: 5, boxCount: 4 }),
  ...Array.from({ length: 600 }, () => trimBoard(createBoard(generateLevel(random, options)))),
].filter((board) => board && !board.isSolved(board.start.boxes));
const expected = boards.map(
  (board) => createPushOracle(board)(board.start.boxes, board.start.player) < Infinity,
);

/** Searches in one direction until it reaches an opposite root. Returns undefined if it is exhausted. */
function runSearch(board, sign, searchOptions) {
  const budget = createSearchBudget();
  const [forward, backward] = [PUSH, PULL].map((each) => createDirection(board, each));
  const [direction, opposite] = sign === PUSH ? [forward, backward] : [backward, forward];
  const table = new SharedTable(new BitboardLayout(forward, backward), budget);
  const weights = computeTargetWeights(table.layout, direction, 0, budget);
  const search = new BestFirstSearch(
    direction,
    weights,
    searchOptions,
    table,
    table.allocateFlag(),
    new OpenList(board.goals.length, budget),
    budget,
  );
  for (const root of opposite.roots) table.addPosition(opposite.sign, root, NO_NODE);
  for (const root of direction.roots) search.addStart(root);
  while (!table.path && search.runStep());
  return table.path && reconstructPushes(forward, table.path, budget);
}

test.each([
  ["forward", "count", true, PUSH],
  ["forward", "area", false, PUSH],
  ["backward", "count", true, PULL],
  ["backward", "area", false, PULL],
])("%s, by corral %s, finds a route exactly if there is one", (_name, corralFeature, isInformed, sign) => {
  const actual = boards.map((board) => {
    const pushes = runSearch(board, sign, { corralFeature, isInformed });
    return pushes ? isSolution(board, pushes) || "illegal" : false;
  });
  expect(actual).toEqual(expected);
  expect(expected.filter((isSolvable) => !isSolvable).length).toBeGreaterThan(100);
});
