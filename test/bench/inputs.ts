/** Factories for large cases that are adversarial for each solver. Each takes a `Random` and a size. */
import { createRandomMaze } from "../../shared/puzzles/boxes/generator.ts";
import { createRandomMountain } from "../../shared/puzzles/mountain/generator.ts";

/** A square maze. By default the box starts near one corner, and the target is near the opposite corner. */
function createMaze(side, isWall, { player, box, target } = {}) {
  const toCell = ([row, column]) => row * side + column;
  const walls = new Uint8Array(side * side).map((_, cell) =>
    Number(isWall(Math.floor(cell / side), cell % side)),
  );
  const markers = {
    player: toCell(player ?? [0, 0]),
    box: toCell(box ?? [1, 1]),
    target: toCell(target ?? [side - 2, side - 2]),
  };
  for (const cell of Object.values(markers)) walls[cell] = 0;
  return { rows: side, columns: side, walls, ...markers };
}

/** A lattice of corridors one cell wide and `spacing` apart, so that every turn costs a walk around a block of walls. */
function createLattice(side, spacing) {
  const lastCrossing = (Math.floor((side - 1) / spacing) - 1) * spacing;
  return createMaze(side, (row, column) => row % spacing > 0 && column % spacing > 0, {
    box: [spacing, spacing],
    target: [lastCrossing, lastCrossing],
  });
}

export const LARGE_MAZES = {
  open: (_, side) => createMaze(side, () => false),
  random: (random, side) =>
    createMaze(
      side,
      (row, column) => Math.min(row + column, 2 * side - row - column) > 10 && random.sampleBoolean(0.2),
    ),
  // One serpentine corridor, with space to walk around the box at each bend.
  winding(_, side) {
    const laneCount = Math.floor(side / 4);
    const isFloor = (row, column) => {
      const [isWestEnd, isEastEnd] = [column < 3, column >= side - 3];
      if (row >= 4 * laneCount - 1) return false;
      if (row % 4 === 3) return Math.floor(row / 4) % 2 ? column === 1 : column === side - 2;
      return row % 4 === 1 || isWestEnd || isEastEnd;
    };
    return createMaze(side, (row, column) => !isFloor(row, column), {
      target: [4 * laneCount - 3, side >> 1],
    });
  },
  "small-block": (_, side) => createLattice(side, 2),
  "large-block": (_, side) => createLattice(side, Math.ceil(side / 40) + 2),
  // Full-height blocks: every corridor is a push-optimal route, and each needs its own long walk search.
  "long-block": (_, side) =>
    createMaze(side, (row, column) => column % 2 === 1 && row !== 0 && row !== 2 && row !== side - 1, {
      box: [2, 2],
      target: [side - 1, side - 4 + (side % 2)],
    }),
  // The same with a transverse corridor in the middle, into which every walk search can expand.
  "half-block": (_, side) =>
    createMaze(
      side,
      (row, column) => column % 2 === 1 && row !== 0 && row !== side >> 1 && row !== side - 1,
      {
        box: [side >> 1, 2],
        target: [side - 1, side - 4 + (side % 2)],
      },
    ),
  // Randomly blocked corridors, so that the box turns often and the walks are long and of varying length.
  "broken-street": (random, side) => {
    const grid = createLattice(side, 3);
    for (let cell = 0; cell < grid.walls.length; cell++) {
      const [row, column] = [Math.floor(cell / side), cell % side];
      if ((row % 3) + (column % 3) === 1 && Math.min(row + column, 2 * side - row - column) > 30) {
        grid.walls[cell] = Number(random.sampleBoolean(0.2));
      }
    }
    return grid;
  },
};

function createMountain(count, getHeight, createPerson) {
  const heights = [0, ...Array.from({ length: count }, (_, index) => getHeight(index)), 0];
  return {
    outline: heights.map((y, index) => ({ x: 5 * index, y })),
    people: heights.slice(2).map((_, index) => createPerson(index)),
  };
}

export const LARGE_MOUNTAINS = {
  random: (random, count) => createRandomMountain(random, count, 10 * count),
  alike: (random, count) =>
    createMountain(
      count,
      () => random.sampleInteger(1, 1000),
      () => ({ climb: 30, walk: 70, start: count }),
    ),
  saw: (random, count) =>
    createMountain(
      count,
      (index) => (index % 2 ? 1 : 900),
      () => ({
        climb: random.sampleInteger(40, 45),
        walk: random.sampleInteger(46, 99),
        start: random.sampleInteger(0, 5 * count),
      }),
    ),
  // Climbing speeds grow with peak heights, so that the matching threshold must increase many times.
  ranked: (random, count) =>
    createMountain(
      count,
      (index) => Math.round((1000 + 100 * index) * (1 + Math.sin((3 * index) / count))),
      (index) => ({ climb: 1000 + 100 * index, walk: 1_000_000, start: random.sampleInteger(0, 5 * count) }),
    ),
  // People with equal speeds along a low ridge, so that augmenting paths are long.
  queued: (random, count) =>
    createMountain(
      count,
      () => random.sampleInteger(1, 3),
      () => ({ climb: 1, walk: 2, start: random.sampleInteger(0, 5 * count) }),
    ),
};

export const createJudgeSizeMaze = (random) => createRandomMaze(random, 20, 20, 0.3);
export const createJudgeSizeMountain = (random) => createRandomMountain(random, 100);
