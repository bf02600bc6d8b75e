import { Random } from "../../../../../../shared/algorithms/random.ts";
import { trimBoard } from "../../../../../../shared/puzzles/sokoban/search/deadlocks/trim-board.ts";
import { Board, createBoard } from "../../../../../../shared/puzzles/sokoban/search/state/board.ts";
import { FLOOR, GOAL, WALL } from "../../../../../../shared/puzzles/sokoban/types.ts";
import { createPushOracle, generateLevel } from "../levels.ts";

/** Rooms whose goals cannot be filled without a detour. About one random room in a hundred is like them. */
const PARKING_LAYOUTS = [
  "-.--##--|--.-----|.-#-----|#--#----",
  "#--.---#|--.#----|-#------|--.--#--",
  "..#-----|--------|.---#--#|##------",
  "--.#--#-|--------|--.-#---|##.-----",
  "---.--#-|-#.##---|-.------|---#----",
  "-..--#-#|-#-#----|.-------|---#----",
  ".---#---|---.----|.-#-----|#-##----",
  "--..-#--|---.----|#--##---|---#----",
  "#-..-#--|-#------|---.#---|-------#",
  "---.-#--|#.------|--#.-#--|-#------",
  "--#.---#|-.-#----|#-------|--.--#--",
  "-#-----#|-.---#--|--.-----|.-#-#---",
];
const STARTS_PER_LAYOUT = 20;

function createParkingLayout(random: Random): Board {
  const rows = random.pickItem(PARKING_LAYOUTS).split("|");
  const terrain = Uint8Array.from(rows.join(""), (symbol) => ({ "#": WALL, ".": GOAL })[symbol] ?? FLOOR);
  return createBoard({ rows: rows.length, columns: rows[0].length, terrain, boxes: [], player: 0 });
}

/** A random room whose goals are close together. */
function createRandomLayout(random: Random): Board {
  const room = createBoard(generateLevel(random, { rows: 5, columns: 6, boxCount: 0, wallDensity: 0.17 }));
  const squares = [...room.floor.keys()].filter((square) => room.floor[square]);
  const center = random.pickItem(squares);
  const getDistance = (square: number): number => room.getManhattanDistance(square, center);
  squares.sort((left, right) => getDistance(left) - getDistance(right));
  const goals = Uint16Array.from(squares.slice(0, random.sampleInteger(2, 4))).sort();
  return new Board(room.width, room.floor, goals, room.start);
}

/**
 * `count` solvable boards with their minimum push counts; `count` is also the seed. The starts are the hardest
 * of a random sample, so that the boxes obstruct each other.
 */
export function generateCongestedBoards(count: number): { board: Board; minPushCount: number }[] {
  const random = new Random(count);
  const results = [];
  while (results.length < count) {
    const layout = random.sampleBoolean(0.3) ? createParkingLayout(random) : createRandomLayout(random);
    const { width, floor, goals } = layout;
    const squares = [...floor.keys()].filter((square) => floor[square]);
    const getMinPushCount = createPushOracle(layout);
    const samples = Array.from({ length: 1000 }, () => {
      const indexes = random.sampleDistinct(goals.length + 1, squares.length);
      const [player, ...boxes] = indexes.map((index) => squares[index]);
      return { boxes, player, minPushCount: getMinPushCount(boxes, player) };
    });
    const solvable = samples.filter(({ minPushCount }) => minPushCount > 0 && minPushCount < Infinity);
    solvable.sort((left, right) => right.minPushCount - left.minPushCount);
    for (const { boxes, player, minPushCount } of solvable.slice(0, STARTS_PER_LAYOUT)) {
      const start = { boxes: Uint16Array.from(boxes).sort(), player };
      results.push({ board: trimBoard(new Board(width, floor, goals, start)), minPushCount });
    }
  }
  return results.slice(0, count);
}
