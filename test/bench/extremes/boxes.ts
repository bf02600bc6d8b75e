import { Budget } from "../../../shared/core/budget.ts";
import {
  COMPASS_LETTERS,
  DIRECTIONS,
  getCellOffsets,
  getNeighbor,
  OFF_GRID,
} from "../../../shared/core/grid.ts";
import { boxesFormat } from "../../../shared/puzzles/boxes/format.ts";
import { createRandomMaze, mutateMaze } from "../../../shared/puzzles/boxes/generator.ts";
import { MazeSolver } from "../../../shared/puzzles/boxes/solver.ts";
import type { Maze, MazeSolution } from "../../../shared/puzzles/boxes/types.ts";
import { createAnnealingSearch } from "./search.ts";

const SEARCH_SPACE = {
  format: boxesFormat,
  defaultSize: 20,
  createCase: (random, size) => createRandomMaze(random, size, size, 0.3),
  mutateState: mutateMaze,
};
const solver = new MazeSolver();

function createSearch(
  temperature: number,
  getScore: (solution: MazeSolution, maze: Maze) => number,
  searchSpace = SEARCH_SPACE,
) {
  return createAnnealingSearch(searchSpace, temperature, (maze: Maze) => {
    const outcome = solver.solve(maze, new Budget());
    return outcome.status === "solved" ? getScore(outcome, maze) : -Infinity;
  });
}

/** The counts of a route with the fewest moves, by breadth-first search over (box, player) pairs. */
function findFewestMoves({ rows, columns, walls, player, box, target }: Maze) {
  const visited = new Uint8Array(walls.length ** 2);
  const queue = [{ player, box, pushes: 0, moves: 0 }];
  for (const state of queue) {
    if (state.box === target) return state;
    for (let direction = 0; direction < DIRECTIONS.length; direction++) {
      const player = getNeighbor(rows, columns, state.player, direction);
      const isPush = player === state.box;
      const box = isPush ? getNeighbor(rows, columns, state.box, direction) : state.box;
      const key = box * walls.length + player;
      if (player === OFF_GRID || box === OFF_GRID || walls[player] || walls[box] || visited[key]) continue;
      visited[key] = 1;
      queue.push({ player, box, pushes: state.pushes + Number(isPush), moves: state.moves + 1 });
    }
  }
  throw new Error("The maze has no route");
}

/** The extra moves for each push saved. The cost `pushes * K + moves` gives a wrong route if K is less. */
function measureDetour({ pushes, moves }: MazeSolution, maze: Maze): number {
  const shortest = findFewestMoves(maze);
  return (moves - shortest.moves) / Math.max(1, shortest.pushes - pushes);
}

/** The number of times that the box enters its most visited cell. The number of repeated entries breaks ties. */
function measureRevisits({ route, pushes }: MazeSolution, { columns }: Maze): number {
  const entryCounts = new Map<number, number>();
  let cell = 0;
  for (const push of route.replace(/[a-z]/g, "")) {
    cell += getCellOffsets(columns)[COMPASS_LETTERS.indexOf(push.toLowerCase())];
    entryCounts.set(cell, (entryCounts.get(cell) ?? 0) + 1);
  }
  return 20 * Math.max(...entryCounts.values()) + pushes - entryCounts.size;
}

const measureLongestWalk = (route: string) => Math.max(...route.split(/[A-Z]/).map(({ length }) => length));

/**
 * The box is at (2, 2) and the target at (18, 18). The bypass along row 1 and column 18 stays free: it is short, but
 * takes two pushes more than the Manhattan distance. Annealing lengthens the walks of the routes that save those two.
 */
function createBypassSearch() {
  const toCell = (row: number, column: number) => 20 * row + column;
  const markers = { player: toCell(3, 2), box: toCell(2, 2), target: toCell(18, 18) };
  const freeCells = [...Object.values(markers), toCell(2, 1), toCell(0, 17), toCell(0, 18)];
  for (let index = 1; index <= 18; index++) freeCells.push(toCell(1, index), toCell(index, 18));
  const searchSpace = {
    ...SEARCH_SPACE,
    createCase: () => ({ rows: 20, columns: 20, walls: new Uint8Array(400), ...markers }),
    mutateState(random, maze: Maze): Maze {
      const { walls } = mutateMaze(random, maze);
      for (const cell of freeCells) walls[cell] = 0;
      return { ...maze, walls };
    },
  };
  return createSearch(16, ({ pushes, moves }) => (pushes === 32 ? moves : -Infinity), searchSpace);
}

export const MAZE_SEARCHES = {
  "maze-bypass": createBypassSearch(),
  "maze-moves": createSearch(24, ({ moves }) => moves),
  "maze-pushes": createSearch(3, ({ pushes }) => pushes),
  "maze-first-walk": createSearch(4, ({ route }) => route.search(/[A-Z]/)),
  "maze-later-walk": createSearch(4, ({ route }) => measureLongestWalk(route.replace(/^[a-z]+/, ""))),
  "maze-revisits": createSearch(4, measureRevisits),
  "maze-detour": createSearch(4, measureDetour),
};
