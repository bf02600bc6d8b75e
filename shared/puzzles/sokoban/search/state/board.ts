import { fillRegion } from "../../../../algorithms/flood-fill.ts";
import { FLOOR, GOAL, type Level } from "../../types.ts";

/** A corner of the border. It is also the square of a box that has been removed from the board. */
export const NO_SQUARE = 0;
export const UNREACHABLE = 0xffff;

const MAX_BOX_SQUARE_PAIR_COUNT = 3e6;

export interface Position {
  /** The squares of the boxes, in ascending order. */
  readonly boxes: Uint16Array;
  readonly player: number;
}

/**
 * The squares that the player could walk on without boxes, inside a border of wall. A *push state*,
 * `square * 4 + side`, is a box on `square` with the player on its `side`.
 */
export class Board {
  readonly size: number;
  readonly isGoal: Uint8Array;
  /** The index difference to the neighbor on each side. */
  readonly offsets: Int32Array;
  private cachedWalls: Board["walls"] | undefined;

  constructor(
    readonly width: number,
    readonly floor: Uint8Array,
    readonly goals: Uint16Array,
    readonly start: Position,
  ) {
    this.size = floor.length;
    this.offsets = Int32Array.of(-width, 1, width, -1);
    this.isGoal = new Uint8Array(floor.length);
    for (const goal of goals) this.isGoal[goal] = 1;
  }

  /** The components of wall, connected by the eight `offsets`. `ids` is 0 on floor, and else 1 to `count`. */
  get walls(): { ids: Uint16Array; count: number; offsets: number[] } {
    if (this.cachedWalls) return this.cachedWalls;
    const { width, size } = this;
    const offsets = [-width - 1, -width, -width + 1, -1, 1, width - 1, width, width + 1];
    const walls = { ids: new Uint16Array(size), count: 0, offsets };
    const visited = this.floor.slice();
    // An offset that wraps around the end of a row stays in the border, which is a single wall.
    const isOnBoard = (square: number): boolean => square >= 0 && square < size;
    for (let start = visited.indexOf(0); start >= 0; start = visited.indexOf(0, start)) {
      walls.count++;
      for (const square of fillRegion([start], offsets, visited, isOnBoard)) walls.ids[square] = walls.count;
    }
    this.cachedWalls = walls;
    return walls;
  }

  /** Whether a table or a search for each pair of a box and a square would take most of a request's budget. */
  get isVeryLarge(): boolean {
    return this.size * this.goals.length > MAX_BOX_SQUARE_PAIR_COUNT;
  }

  getPlayerSquare(pushState: number): number {
    return (pushState >> 2) + this.offsets[pushState & 3];
  }

  getPushDestination(pushState: number): number {
    return (pushState >> 2) - this.offsets[pushState & 3];
  }

  getManhattanDistance(from: number, to: number): number {
    const { width } = this;
    return Math.abs((from % width) - (to % width)) + Math.abs(((from / width) | 0) - ((to / width) | 0));
  }

  isSolved(boxes: Uint16Array): boolean {
    for (let index = 0; index < boxes.length; index++) if (!this.isGoal[boxes[index]]) return false;
    return true;
  }
}

/** Converts all of a level, including the parts that the player cannot reach. */
export function createBoard({ rows, columns, terrain, boxes, player }: Level): Board {
  const width = columns + 2;
  const toSquare = (cell: number): number => cell + 2 * Math.floor(cell / columns) + width + 1;
  const floor = new Uint8Array(width * (rows + 2));
  const goals: number[] = [];
  terrain.forEach((cellType, cell) => {
    if (cellType === FLOOR || cellType === GOAL) floor[toSquare(cell)] = 1;
    if (cellType === GOAL) goals.push(toSquare(cell));
  });
  const start = { boxes: new Uint16Array(boxes.map(toSquare)).sort(), player: toSquare(player) };
  return new Board(width, floor, new Uint16Array(goals), start);
}

/** Copies `boxes` to `output` in ascending order, with `from` replaced by `to`. Returns `output`. */
export function moveBox(boxes: Uint16Array, from: number, to: number, output: Uint16Array): Uint16Array {
  let length = 0;
  let isInserted = false;
  for (let index = 0; index < boxes.length; index++) {
    const box = boxes[index];
    if (!isInserted && box > to) {
      output[length++] = to;
      isInserted = true;
    }
    if (box !== from) output[length++] = box;
  }
  if (!isInserted) output[length] = to;
  return output;
}
