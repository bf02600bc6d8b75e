/** Seeded families of large Sokoban levels that are easy for a person. */
import { Random } from "../../shared/algorithms/random.ts";
import { FLOOR, GOAL, type Level, WALL } from "../../shared/puzzles/sokoban/types.ts";

/** A predicate on a cell of a square level of `size` × `size` cells that has `boxCount` boxes. */
type Area = (row: number, column: number, size: number, boxCount: number, random: Random) => boolean;

/** Boxes and goals are sampled from their areas, and there is no limit where an area is absent. */
interface Family {
  readonly walls?: Area;
  readonly goals?: Area;
  readonly boxes?: Area;
}

/** The smallest square of at least `cellCount` cells, centered on the diagonal at `center`. */
function isInSquare(row: number, column: number, center: number, cellCount: number): boolean {
  const side = Math.ceil(Math.sqrt(cellCount));
  const start = Math.max(1, Math.floor(center - side / 2));
  return Math.min(row, column) >= start && Math.max(row, column) < start + side;
}

const isInCenter: Area = (row, column, size, boxCount) => isInSquare(row, column, size / 2, boxCount);
const isInCorner: Area = (row, column, _, boxCount) => isInSquare(row, column, 0, boxCount);
/** Nine rooms, with a door of one cell in the middle of each wall. */
const isRoomWall: Area = (row, column, size) => {
  const period = Math.ceil(size / 3);
  const offsets = [row % period, column % period];
  return offsets.includes(0) && !offsets.includes(period >> 1);
};

export const OPEN_FAMILIES = {
  scattered: {},
  block: { goals: isInCenter },
  "wall rows": { goals: (row, _, size, boxCount) => row <= Math.ceil(boxCount / (size - 2)) },
  pillars: { walls: (row, column) => row % 5 === 0 && column % 5 === 0 },
  rooms: { walls: isRoomWall },
  "goal room": { walls: isRoomWall, goals: isInCorner },
  checkerboard: {
    goals: isInCorner,
    boxes: (row, column, size, boxCount) =>
      (row + column) % 2 === 0 && isInSquare(row, column, 0.7 * size, 2.2 * boxCount),
  },
  "random walls": { walls: (_row, _column, _size, _boxCount, random) => random.sampleBoolean(0.05) },
  aisles: {
    walls: (row, column) => row % 6 === 0 && column % 20 > 3,
    goals: (row) => row % 6 === 1,
  },
  rings: {
    goals: (row, column, size) => Math.round(Math.hypot(row - size / 2, column - size / 2)) % 8 === 7,
  },
  "two halves": {
    walls: (row, column, size) => column === size >> 1 && row % 16 !== 8,
    goals: (row, column, size) => column > size / 2 + 2 && row % 4 < 2,
    boxes: (row, column, size) => column < size / 2 && row % 3 === 0,
  },
} satisfies Record<string, Family>;

/** No box starts next to a wall, or closes a ring of boxes except diagonally, which avoids initial deadlocks. */
export function generateOpenLevel(family: Family, size: number, boxCount: number, seed: number): Level {
  const random = new Random(seed);
  const isInArea = (area: Area | undefined, cell: number) =>
    area?.(Math.floor(cell / size), cell % size, size, boxCount, random);
  const isBorder: Area = (row, column) => Math.min(row, column) === 0 || Math.max(row, column) === size - 1;
  const terrain = Uint8Array.from({ length: size * size }, (_, cell) =>
    isInArea(isBorder, cell) || isInArea(family.walls, cell) ? WALL : FLOOR,
  );
  const isFloor = (cell: number) => terrain[cell] !== WALL;
  const offsets = [-size, 1, size, -1];
  const sampleCells = (area: Area | undefined, isAllowed: (cell: number, cells: Set<number>) => boolean) => {
    const cells = new Set<number>();
    for (const cell of random.sampleDistinct(terrain.length, terrain.length)) {
      if (isFloor(cell) && (isInArea(area, cell) ?? true) && isAllowed(cell, cells)) cells.add(cell);
      if (cells.size === boxCount) return [...cells];
    }
    throw new RangeError(`A level of size ${size} has no space for ${boxCount} boxes`);
  };
  const goals = sampleCells(family.goals, (cell) =>
    offsets.some((offset) => isFloor(cell + offset) && isFloor(cell + 2 * offset)),
  );
  for (const goal of goals) terrain[goal] = GOAL;
  const diagonalOffsets = [-size - 1, -size + 1, size - 1, size + 1];
  const boxes = sampleCells(family.boxes, (cell, cells) => {
    const countBoxes = (neighbors: number[]) => neighbors.filter((offset) => cells.has(cell + offset)).length;
    const isInOpen = [...offsets, ...diagonalOffsets].every((offset) => isFloor(cell + offset));
    return isInOpen && (countBoxes(offsets) === 0 || countBoxes([...offsets, ...diagonalOffsets]) === 1);
  });
  const player = terrain.findLastIndex(
    (_, cell) => isFloor(cell) && !boxes.includes(cell) && offsets.every((offset) => isFloor(cell + offset)),
  );
  return { rows: size, columns: size, terrain, boxes, player };
}

/** Too crowded for the greedy search, and too large for the others to decide in seconds. */
export function generateHardLevel(): Level {
  const boxes: Area = (row, column) => row % 3 !== 0 && column % 2 === 0;
  return generateOpenLevel({ goals: isInCenter, boxes }, 60, 860, 1);
}
