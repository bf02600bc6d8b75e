import { maximizeScore } from "../../algorithms/annealing.ts";
import type { Random } from "../../algorithms/random.ts";
import { Budget, WORK_PER_MILLISECOND } from "../../core/budget.ts";
import { COMPASS_LETTERS, DIRECTIONS } from "../../core/grid.ts";
import type { IntegerRange } from "../../core/limits.ts";
import { getRoute, type SolverOutcome } from "../../core/outcome.ts";
import type { StyleDescription } from "../../messages/catalog.ts";
import type { CaseGenerator, GeneratorStyle } from "../interfaces.ts";
import { MazeSolver } from "./solver.ts";
import type { Maze, MazeSolution } from "./types.ts";

const MUTATION_COUNT = 300;
/** Hill climbing solves each mutation, so a large maze gets only as many as keep their cells under this total. */
const MAX_CLIMBED_CELL_COUNT = MUTATION_COUNT * 20 * 20;

export const boxesGenerator: CaseGenerator<Maze, MazeSolution> = {
  sizeRange: [2, 1000],
  estimateWork: ({ walls }) => 500 + 10 * walls.length,
  styles: {
    tiny: createStyle("tinyMaze", [3, 4], 0.2, (outcome) => countTurns(outcome) > 0),
    random: createStyle("randomMaze", [4, 20], 0.3, (outcome) => listPushes(outcome).length >= 3),
    ties: createStyle("tiesMaze", [3, 8], 0.08, (outcome) => countTurns(outcome) > 0),
    doorway: createStyle("doorwayMaze", [3, 10], 0.15, hasRepeatedBoxCell, createDoorwayMaze),
    impossible: createStyle("impossibleCase", [3, 20], 0.4, ({ status }) => status === "impossible"),
    winding: {
      description: { id: "windingMaze" },
      sizeRange: [4, 20],
      isExpensive: true,
      extraWork: 5 * WORK_PER_MILLISECOND,
      createCase: (random, sampleSize) => createWindingMaze(random, sampleSize(), sampleSize()),
    },
    largest: createStyle("largestMaze", [20, 20], 0.3, (outcome) => countTurns(outcome) >= 3),
  },
};

function createStyle(
  id: StyleDescription["id"],
  sizeRange: IntegerRange,
  maxDensity: number,
  isAcceptable: (outcome: SolverOutcome) => boolean,
  createMaze = createRandomMaze,
): GeneratorStyle<Maze, MazeSolution> {
  const createCase = (random: Random, sampleSize: () => number): Maze =>
    createMaze(random, sampleSize(), sampleSize(), maxDensity);
  return { description: { id }, sizeRange, createCase, isAcceptable };
}

/** Each cell is a wall with the same probability, which is sampled from [0, `maxDensity`). */
export function createRandomMaze(random: Random, rows: number, columns: number, maxDensity: number): Maze {
  const density = random.sampleFraction() * maxDensity;
  const walls = new Uint8Array(rows * columns);
  for (let cell = 0; cell < walls.length; cell++) walls[cell] = Number(random.sampleBoolean(density));
  const [player, box, target] = random.sampleDistinct(3, walls.length);
  walls[player] = walls[box] = walls[target] = 0;
  return { rows, columns, walls, player, box, target };
}

/** Fills the rest of the box's row or column with walls, if the player and the target are on the same side of it. */
function createDoorwayMaze(random: Random, rows: number, columns: number, maxDensity: number): Maze {
  const maze = createRandomMaze(random, rows, columns, maxDensity);
  const { walls, player, box, target } = maze;
  const isHorizontal = random.sampleBoolean(0.5);
  const getLine = (cell: number): number => (isHorizontal ? Math.floor(cell / columns) : cell % columns);
  const wallLine = getLine(box);
  if ((getLine(player) - wallLine) * (getLine(target) - wallLine) <= 0) return maze;
  for (let cell = 0; cell < walls.length; cell++)
    if (getLine(cell) === wallLine && cell !== box) walls[cell] = 1;
  return maze;
}

/** Maximizes the move count of the best route. */
function createWindingMaze(random: Random, rows: number, columns: number): Maze {
  const solver = new MazeSolver();
  return maximizeScore(random, createRandomMaze(random, rows, columns, 0.4), {
    mutateState: mutateMaze,
    getScore(maze) {
      const outcome = solver.solve(maze, new Budget());
      return outcome.status === "solved" ? outcome.moves : 0;
    },
    iterationCount: Math.min(MUTATION_COUNT, Math.floor(MAX_CLIMBED_CELL_COUNT / (rows * columns))),
  });
}

/** Moves a marker to a random cell, or inverts that cell and perhaps others near it. */
export function mutateMaze(random: Random, maze: Maze): Maze {
  const walls = maze.walls.slice();
  let cell = random.sampleInteger(0, walls.length - 1);
  const isFree = (): boolean => cell in walls && ![maze.player, maze.box, maze.target].includes(cell);
  if (isFree() && random.sampleBoolean(0.2)) {
    walls[cell] = 0;
    return { ...maze, walls, [random.pickItem(["player", "box", "target"])]: cell };
  }
  do {
    if (isFree()) walls[cell] ^= 1;
    cell += random.sampleInteger(-1, 1) * maze.columns + random.sampleInteger(-1, 1);
  } while (random.sampleBoolean(0.5));
  return { ...maze, walls };
}

/** The push letters of the route; empty unless `outcome` is solved. */
function listPushes(outcome: SolverOutcome): string[] {
  return getRoute(outcome)?.match(/[A-Z]/g) ?? [];
}

function countTurns(outcome: SolverOutcome): number {
  return listPushes(outcome).filter((push, index, pushes) => index > 0 && push !== pushes[index - 1]).length;
}

function hasRepeatedBoxCell(outcome: SolverOutcome): boolean {
  let [row, column] = [0, 0];
  const cellKeys = listPushes(outcome).map((push) => {
    const { rowDelta, columnDelta } = DIRECTIONS[COMPASS_LETTERS.indexOf(push.toLowerCase())];
    [row, column] = [row + rowDelta, column + columnDelta];
    return `${row} ${column}`;
  });
  return new Set(["0 0", ...cellKeys]).size <= cellKeys.length;
}
