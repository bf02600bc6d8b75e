import type { Random } from "../../../../../../shared/algorithms/random.ts";
import { replayRoute } from "../../../../../../shared/core/rules.ts";
import { sokobanRules } from "../../../../../../shared/puzzles/sokoban/rules.ts";
import { PUSH } from "../../../../../../shared/puzzles/sokoban/search/state/sides.ts";
import { FLOOR, GOAL, type Level, WALL } from "../../../../../../shared/puzzles/sokoban/types.ts";
import { generateLevel, generateSolvableBoards } from "../levels.ts";
import { runFess } from "../runners.ts";

export function solvesLevel(level: Level, route: string): boolean {
  const { position, illegalMove } = replayRoute(sokobanRules, level, route);
  return !illegalMove && sokobanRules.isSolved(position);
}

/** A level and a wasteful solution: the reverse of `stepCount` random steps and pulls from the solved position. */
export function generateScramble(random: Random, size: number, boxCount: number, stepCount: number) {
  const level = generateLevel(random, { rows: size, columns: size, boxCount, wallDensity: 0.1 });
  const { terrain, columns } = level;
  const boxes = [...terrain.keys()].filter((cell) => terrain[cell] === GOAL);
  const letters: string[] = [];
  let player = terrain.indexOf(FLOOR);
  for (let step = 0; step < stepCount; step++) {
    const direction = random.sampleInteger(0, 3);
    const offset = [-columns, columns, -1, 1][direction];
    if (terrain[player + offset] === WALL || boxes.includes(player + offset)) continue;
    const pulledIndex = random.sampleBoolean(0.7) ? boxes.indexOf(player - offset) : -1;
    if (pulledIndex >= 0) boxes[pulledIndex] = player;
    letters.push((pulledIndex >= 0 ? "DURL" : "durl")[direction]);
    player += offset;
  }
  return { level: { ...level, boxes, player }, route: letters.reverse().join("") };
}

/** Boards with the pushes of FESS, which are seldom optimal. */
export function generateFessRoutes(count: number) {
  const options = { rows: 7, columns: 7, boxCount: 5, scrambleSteps: 1500, wallDensity: 0.12 };
  return generateSolvableBoards(count, options).map((board) => ({
    board,
    pushes: runFess(board, PUSH, "basin", "mobility"),
  }));
}
