import { Random } from "../../../../../shared/algorithms/random.ts";
import { trimBoard } from "../../../../../shared/puzzles/sokoban/search/deadlocks/trim-board.ts";
import { SearchBudget } from "../../../../../shared/puzzles/sokoban/search/search-budget.ts";
import {
  type Board,
  createBoard,
  moveBox,
} from "../../../../../shared/puzzles/sokoban/search/state/board.ts";
import { OccupancyGrid } from "../../../../../shared/puzzles/sokoban/search/state/occupancy-grid.ts";
import { SearchDirection } from "../../../../../shared/puzzles/sokoban/search/state/search-direction.ts";
import { PUSH } from "../../../../../shared/puzzles/sokoban/search/state/sides.ts";
import { FLOOR, GOAL, type Level, WALL } from "../../../../../shared/puzzles/sokoban/types.ts";

/** The work limit only makes a search that does not terminate fail its test. */
export const createSearchBudget = () => new SearchBudget({ maxWork: 3e9, maxBytes: 1e9 });

interface LevelOptions {
  /** The size inside the outer wall. */
  rows: number;
  columns: number;
  boxCount: number;
  /** Random backward steps from the solved position. If 0 or absent, the boxes are on random cells. */
  scrambleSteps?: number;
  wallDensity?: number;
}

/** A scrambled level is always solvable. */
export function generateLevel(random: Random, options: LevelOptions): Level {
  const { boxCount, scrambleSteps = 0, wallDensity = 0.2 } = options;
  const rows = options.rows + 2;
  const columns = options.columns + 2;
  const terrain = new Uint8Array(rows * columns).fill(WALL);
  const area = options.rows * options.columns;
  const floor = random
    .sampleDistinct(Math.ceil(area * (1 - wallDensity)), area)
    .map((index) => (Math.floor(index / options.columns) + 1) * columns + (index % options.columns) + 1);
  for (const [index, cell] of floor.entries()) terrain[cell] = index < boxCount ? GOAL : FLOOR;
  const cells = scrambleSteps
    ? floor
    : random.sampleDistinct(boxCount + 1, floor.length).map((index) => floor[index]);
  const boxes = cells.slice(0, boxCount);
  let player = cells[boxCount];
  for (let step = 0; step < scrambleSteps; step++) {
    const offset = random.pickItem([-columns, columns, -1, 1]);
    if (terrain[player + offset] === WALL || boxes.includes(player + offset)) continue;
    const pulledIndex = boxes.indexOf(player - offset);
    if (pulledIndex >= 0 && random.sampleBoolean(0.7)) boxes[pulledIndex] = player;
    player += offset;
  }
  return { rows, columns, terrain, boxes, player };
}

/** Solvable, unsolved boards of 2 to `options.boxCount` boxes. `count` is also the seed. */
export function generateSolvableBoards(count: number, options: LevelOptions): Board[] {
  const random = new Random(count);
  const boards: Board[] = [];
  while (boards.length < count) {
    const boxCount = random.sampleInteger(2, options.boxCount);
    const board = trimBoard(
      createBoard(generateLevel(random, { scrambleSteps: 150, ...options, boxCount })),
    ) as Board;
    if (!board.isSolved(board.start.boxes)) boards.push(board);
  }
  return boards;
}

/** Returns a lookup of the minimum push count from any position, by exhaustive retrograde search. */
export function createPushOracle({ floor, goals, offsets }: Board) {
  const getKey = (boxes: number[], player: number) =>
    boxes.reduce((key, box) => key * floor.length + box, player);
  const sortBoxes = (boxes: Iterable<number>) => [...boxes].sort((left, right) => left - right);
  const pushCounts = new Map<number, number>();
  let layer = [...floor.keys()]
    .filter((player) => floor[player] && !goals.includes(player))
    .map((player) => ({ boxes: sortBoxes(goals), player }));
  for (let pushCount = 0; layer.length > 0; pushCount++) {
    const nextLayer: typeof layer = [];
    for (const { boxes, player } of layer) {
      const key = getKey(boxes, player);
      if (pushCounts.has(key)) continue;
      pushCounts.set(key, pushCount);
      for (const offset of offsets) {
        if (!floor[player + offset] || boxes.includes(player + offset)) continue;
        layer.push({ boxes, player: player + offset });
        const pulledIndex = boxes.indexOf(player - offset);
        if (pulledIndex < 0) continue;
        nextLayer.push({ boxes: sortBoxes(boxes.with(pulledIndex, player)), player: player + offset });
      }
    }
    layer = nextLayer;
  }
  return (boxes: Iterable<number>, player: number) =>
    pushCounts.get(getKey(sortBoxes(boxes), player)) ?? Infinity;
}

/** The position after each legal push, with its exact `minPushCount`. */
function listPushes(grid, { boxes, player }, getMinPushCount) {
  const { offsets } = grid.board;
  grid.loadPosition(boxes, player);
  return [...boxes].flatMap((from) =>
    [0, 1, 2, 3]
      .filter((side) => grid.isReachable(from + offsets[side]) && grid.free[from - offsets[side]])
      .map((side) => {
        const to = from - offsets[side];
        const childBoxes = moveBox(boxes, from, to, boxes.slice());
        return { boxes: childBoxes, player: from, to, side, minPushCount: getMinPushCount(childBoxes, from) };
      }),
  );
}

/** On each of 2,000 small boards, a random walk through up to 12 solvable positions, each with all its pushes. */
export function generatePlayouts() {
  const random = new Random(1);
  return generateSolvableBoards(2000, { rows: 4, columns: 6, boxCount: 4, wallDensity: 0.15 }).map(
    (board) => {
      const getMinPushCount = createPushOracle(board);
      const grid = new OccupancyGrid(board);
      const positions = [];
      let position = { ...board.start, minPushCount: getMinPushCount(board.start.boxes, board.start.player) };
      while (position && positions.length < 12) {
        const pushes = listPushes(grid, position, getMinPushCount);
        positions.push({ ...position, pushes });
        position = random.pickItem(pushes.filter((push) => push.minPushCount < Infinity));
      }
      return { direction: new SearchDirection(board, PUSH, createSearchBudget()), grid, positions };
    },
  );
}
