import { expect, test } from "vitest";
import { MacroMoveGenerator } from "../../../../../../shared/puzzles/sokoban/search/state/macro-moves.ts";
import { OccupancyGrid } from "../../../../../../shared/puzzles/sokoban/search/state/occupancy-grid.ts";
import { ALL_SIDES, PUSH } from "../../../../../../shared/puzzles/sokoban/search/state/sides.ts";
import { generateSolvableBoards } from "../levels.ts";

test("the reachable sides and the region count of each macro move agree with a flood fill", () => {
  const counts = { correct: 0, incorrect: 0 };
  for (const board of generateSolvableBoards(200, { rows: 7, columns: 7, boxCount: 8 })) {
    const { boxes, player } = board.start;
    const grid = new OccupancyGrid(board);
    const countRegions = () => grid.region.listRegions(grid.free).length;
    grid.setBoxes(boxes);
    const regionCount = countRegions();
    const liveSides = new Uint8Array(board.size).fill(ALL_SIDES);
    const moves = new MacroMoveGenerator({ board, sign: PUSH, liveSides });
    moves.loadPosition(boxes, player);
    for (const box of boxes) {
      moves.generateMoves(box);
      for (let move = 1; move < moves.count; move++) {
        const to = moves.getDestination(move);
        grid.loadPosition(boxes.with(boxes.indexOf(box), to), board.getPlayerSquare(moves.pushStates[move]));
        const isCorrect =
          moves.sides[move] === grid.getReachableSides(to) &&
          regionCount - moves.regionCounts[0] + moves.regionCounts[move] === countRegions();
        counts[isCorrect ? "correct" : "incorrect"]++;
      }
    }
  }
  expect(counts.incorrect).toBe(0);
  expect(counts.correct).toBeGreaterThan(3000);
});
