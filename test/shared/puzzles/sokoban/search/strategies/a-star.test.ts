import { expect, test } from "vitest";
import { PULL, PUSH } from "../../../../../../shared/puzzles/sokoban/search/state/sides.ts";
import { createPushOracle, generateSolvableBoards } from "../levels.ts";
import { isSolution, runAStar } from "../runners.ts";

const boards = generateSolvableBoards(1000, { rows: 5, columns: 5, boxCount: 4 });
const expected = boards.map((board) => createPushOracle(board)(board.start.boxes, board.start.player));

test.each([
  ["forward", PUSH],
  ["backward", PULL],
])("%s A* finds the minimum push count", (_name, sign) => {
  const actual = boards.map((board) => {
    const pushes = runAStar(board, sign);
    return isSolution(board, pushes) && pushes.length;
  });
  expect(actual).toEqual(expected);
});
