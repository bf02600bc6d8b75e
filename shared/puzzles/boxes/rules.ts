import { COMPASS_LETTERS } from "../../core/grid.ts";
import { getPushCost, type PushGrid, walkOrPush } from "../../core/push-rules.ts";
import type { Rules } from "../../core/rules.ts";
import type { Maze } from "./types.ts";

/** The work of replaying one move. */
export const WORK_PER_MOVE = 100;

export const boxesRules: Rules<Maze> = {
  letters: COMPASS_LETTERS,
  applyMove({ rows, columns, walls, player, box, target }, letter) {
    const grid: PushGrid = {
      rows,
      columns,
      isWall: (cell) => walls[cell] === 1,
      hasBox: (cell) => cell === box,
    };
    const result = walkOrPush(grid, player, COMPASS_LETTERS.indexOf(letter.toLowerCase()), letter);
    if (!result.ok) return result;
    const moved = result.value;
    return { ok: true, value: { rows, columns, walls, player: moved.player, box: moved.box ?? box, target } };
  },
  isSolved: ({ box, target }) => box === target,
  getCost: getPushCost,
};
