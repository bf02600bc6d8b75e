/** Levels are played backwards from their solved position, so every one is solvable without a search. */

import type { Random } from "../../algorithms/random.ts";
import { DIRECTIONS } from "../../core/grid.ts";
import type { Generator, Range, Style } from "../interfaces.ts";
import { boardRows, isFlaw, surveyBoard } from "./text/board.ts";
import { FLOOR, GOAL, type Level, type LevelSolution, WALL } from "./types.ts";

const PULLS_PER_BOX = 8;
const ATTEMPTS = 6;

export const generator: Generator<Level, LevelSolution> = {
  sizes: [5, 40],
  workToMake: ({ terrain, boxes }) => 40 * ATTEMPTS * PULLS_PER_BOX * boxes.length * terrain.length,
  styles: {
    tiny: style("One or two boxes in a small room", [6, 7], 0.07, false),
    random: style("A few boxes, with scattered goals", [7, 10], 0.08, false),
    storeroom: style("The goals lie together, so the order of packing matters", [8, 11], 0.1, true),
    largest: { ...style("Many boxes and a storeroom", [14, 16], 0.08, true), heavy: true },
  },
};

function style(
  about: string,
  sizes: Range,
  boxesPerCell: number,
  together: boolean,
): Style<Level, LevelSolution> {
  const make = (random: Random, drawSize: () => number): Level => {
    const [rows, columns] = [drawSize(), drawSize()];
    let best: Level | undefined;
    for (let attempt = 0; attempt < ATTEMPTS || !best; attempt++) {
      const level = pullApart(random, solvedRoom(random, rows, columns, boxesPerCell, together));
      if (looseBoxes(level) > (best ? looseBoxes(best) : 0)) best = level;
    }
    const surveyed = surveyBoard(boardRows(best));
    if (isFlaw(surveyed)) throw new Error(`Generated ${surveyed.found}`);
    return surveyed;
  };
  return { about, sizes, make };
}

function looseBoxes({ terrain, boxes }: Level): number {
  return boxes.filter((box) => terrain[box] !== GOAL).length;
}

/** A floor carved by a wanderer who favours straight lines, with every box on a goal. */
function solvedRoom(
  random: Random,
  rows: number,
  columns: number,
  boxesPerCell: number,
  together: boolean,
): Level {
  const terrain = new Uint8Array(rows * columns).fill(WALL);
  const floor: number[] = [];
  let [row, column] = [random.between(1, rows - 2), random.between(1, columns - 2)];
  for (let heading = random.pick(DIRECTIONS); floor.length < 0.72 * (rows - 2) * (columns - 2); ) {
    const cell = row * columns + column;
    if (terrain[cell] === WALL) floor.push(cell);
    terrain[cell] = FLOOR;
    if (random.chance(0.4)) heading = random.pick(DIRECTIONS);
    row = Math.max(1, Math.min(rows - 2, row + heading.down));
    column = Math.max(1, Math.min(columns - 2, column + heading.right));
  }
  const room = { rows, columns, terrain, boxes: [], player: random.pick(floor) };
  const count = Math.ceil(floor.length * boxesPerCell);
  const nearestFirst = reach(room);
  const [player, ...boxes] = together
    ? [nearestFirst[count], ...nearestFirst.slice(0, count)]
    : random.distinct(count + 1, floor.length).map((index) => floor[index]);
  for (const box of boxes) terrain[box] = GOAL;
  return { ...room, boxes, player };
}

function pullApart(random: Random, solved: Level): Level {
  const { terrain, columns } = solved;
  let level = solved;
  for (let round = 0; round < PULLS_PER_BOX * solved.boxes.length; round++) {
    const reachable = new Set(reach(level));
    const pulls = level.boxes.flatMap((box, index) =>
      strides(columns)
        .filter((stride) => reachable.has(box + stride) && reachable.has(box + 2 * stride))
        .map((stride) => ({ box, index, stride })),
    );
    if (pulls.length === 0) break;
    const fromGoals = pulls.filter(({ box }) => terrain[box] === GOAL);
    const { box, index, stride } = random.pick(fromGoals.length > 0 ? fromGoals : pulls);
    let end = box + stride;
    while (reachable.has(end + 2 * stride) && random.chance(0.6)) end += stride;
    level = { ...level, boxes: level.boxes.with(index, end), player: end + stride };
  }
  return level;
}

function strides(columns: number): number[] {
  return DIRECTIONS.map(({ down, right }) => down * columns + right);
}

/** The cells that the player can walk to, nearest first. */
function reach({ columns, terrain, boxes, player }: Level): number[] {
  const closed = terrain.map((ground) => Number(ground === WALL));
  for (const cell of [...boxes, player]) closed[cell] = 1;
  const cells = [player];
  const steps = strides(columns);
  for (const cell of cells) {
    for (const stride of steps) {
      if (closed[cell + stride]) continue;
      closed[cell + stride] = 1;
      cells.push(cell + stride);
    }
  }
  return cells;
}
