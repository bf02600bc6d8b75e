import { getPushCost, type PushGrid, walkOrPush } from "../../core/push-rules.ts";
import { chooseLetter, type Rules } from "../../core/rules.ts";
import { decodeRunLengths } from "./text/run-length.ts";
import { GOAL, type Level, WALL } from "./types.ts";

const LETTERS = "udlr";
/** The limit for a route with run lengths, which bounds the work that a short text causes. Plain letters have none. */
export const MAX_DECODED_MOVE_COUNT = 100_000;

export const sokobanRules: Rules<Level> = {
  letters: LETTERS,

  applyMove({ rows, columns, terrain, boxes, player: origin, title, hasPushed }, letter) {
    const grid: PushGrid = {
      rows,
      columns,
      isWall: (cell) => terrain[cell] === WALL,
      hasBox: (cell) => boxes.includes(cell),
    };
    const result = walkOrPush(grid, origin, LETTERS.indexOf(letter.toLowerCase()), letter);
    if (!result.ok) return result;
    const { player, box } = result.value;
    const nextBoxes = box === undefined ? boxes : boxes.with(boxes.indexOf(player), box);
    return {
      ok: true,
      value: {
        rows,
        columns,
        terrain,
        boxes: nextBoxes,
        player,
        title,
        hasPushed: hasPushed || box !== undefined,
      },
    };
  },

  isSolved: ({ terrain, boxes, hasPushed = false }) =>
    hasPushed && boxes.every((box) => terrain[box] === GOAL),
  getCost: getPushCost,

  /**
   * Players write either case, so the position determines which moves are pushes. Invalid run lengths, and the
   * text after an unknown letter or an illegal move, are returned unchanged.
   */
  parseRoute(start, text) {
    const compactText = text.replace(/\s+/g, "");
    const decoded = decodeRunLengths(compactText, MAX_DECODED_MOVE_COUNT);
    const letters = [...(decoded.ok ? decoded.value : compactText)];
    let position = start;
    for (let index = 0; index < letters.length; index++) {
      const direction = LETTERS.indexOf(letters[index].toLowerCase());
      if (direction < 0) break;
      letters[index] = chooseLetter(sokobanRules, position, direction);
      const result = sokobanRules.applyMove(position, letters[index]);
      if (!result.ok) break;
      position = result.value;
    }
    return letters.join("");
  },
};
