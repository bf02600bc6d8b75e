import { expect, test } from "vitest";
import { PULL, PUSH } from "../../../../../../shared/puzzles/sokoban/search/state/sides.ts";
import { generateSolvableBoards } from "../levels.ts";
import { isSolution, runFess } from "../runners.ts";

const boards = generateSolvableBoards(1000, { rows: 5, columns: 5, boxCount: 4 });

test.each([
  ["forward", "basin", "mobility", PUSH],
  ["forward", "exclusive", "distance", PUSH],
  ["backward", "basin", "distance", PULL],
])("%s FESS with %s sinks and %s tie-breaks solves every level", (_name, sinkPolicy, tieBreaker, sign) => {
  const solved = boards.filter((board) => isSolution(board, runFess(board, sign, sinkPolicy, tieBreaker)));
  expect(solved).toHaveLength(1000);
});
