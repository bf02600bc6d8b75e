import type { Maze } from "../types.ts";

/** A set of directions, or of the sides of a cell, is a four-bit mask in the order of `DIRECTIONS`. */
const NORTH = 1;
const SOUTH = 2;
const WEST = 4;
const EAST = 8;
export const ALL_DIRECTIONS = 15;
/** The component of the corners on the border of the maze. */
const BORDER = 0;

export function reverseDirections(directions: number): number {
  return ((directions & (NORTH | WEST)) << 1) | ((directions & (SOUTH | EAST)) >> 1);
}

/** The sides that a wall cycle through each pair of corners separates, in the bit order of `cycleMask`. */
const CYCLE_CUTS = [NORTH, SOUTH, WEST, EAST, NORTH | EAST, NORTH | WEST];

/** At `4 * cycleMask + side`: the sides that no cycle in `cycleMask` separates from `side`. */
const REACHABLE_SIDES = new Uint8Array(4 << CYCLE_CUTS.length).map((_, index) => {
  const cuts = CYCLE_CUTS.filter((_, bit) => (index >> 2) & (1 << bit));
  return cuts.reduce((sides, cut) => sides & (cut & (1 << (index & 3)) ? cut : ~cut), ALL_DIRECTIONS);
});

/**
 * The adjacency of floor cells, with a constant-time query for which sides of the box are connected.
 *
 * Walls and the border join the corners of cells into components. If two corners of the box are in one component,
 * the box closes a cycle of walls, which the player cannot cross. By planar duality nothing else disconnects two
 * sides, so this gives the biconnected components without a search of the floor.
 */
export class FloorGraph {
  /** For each cell, the directions in which its neighbor is floor. */
  readonly exits: Uint8Array;
  /** The cell index offset of each direction. */
  readonly offsets = new Int32Array(4);
  /**
   * The component of each corner, indexed by the cell to its south-east. East of the last column the index wraps to
   * the first column, which is harmless, since both corners are on the border.
   */
  private readonly components: Int32Array;
  private columns = 0;

  constructor(capacity: number, maxColumns: number) {
    this.exits = new Uint8Array(capacity);
    this.components = new Int32Array(capacity + maxColumns + 1);
  }

  loadMaze({ rows, columns, walls }: Maze): void {
    const { offsets } = this;
    this.columns = offsets[1] = columns;
    offsets[0] = -columns;
    offsets[2] = -1;
    offsets[3] = 1;
    this.clearWalls(rows * columns);
    for (let cell = 0; cell < walls.length; cell++) if (walls[cell] !== 0) this.addWall(cell);
    // Every parent has a lower index, so one ascending pass flattens the forest.
    const parents = this.components;
    for (let corner = columns; corner < walls.length; corner++) parents[corner] = parents[parents[corner]];
  }

  /** The one or two directions that reduce the Manhattan distance from `cell` to `goal`. */
  getDirectionsToward(cell: number, goal: number): number {
    const right = (goal % this.columns) - (cell % this.columns);
    const down = goal - cell - right;
    return +(down < 0) * NORTH + +(down > 0) * SOUTH + +(right < 0) * WEST + +(right > 0) * EAST;
  }

  getManhattanDistance(cell: number, goal: number): number {
    const right = (goal % this.columns) - (cell % this.columns);
    return Math.abs(right) + ((Math.abs(goal - cell - right) / this.columns) | 0);
  }

  /** The sides of `box` that the player can reach from the side with index `side`, which is included. */
  getReachableSides(box: number, side: number): number {
    const { components, columns } = this;
    const northWest = components[box];
    const northEast = components[box + 1];
    const southWest = components[box + columns];
    const southEast = components[box + columns + 1];
    const cycleMask =
      +(northWest === northEast) |
      (+(southWest === southEast) << 1) |
      (+(northWest === southWest) << 2) |
      (+(northEast === southEast) << 3) |
      (+(northWest === southEast) << 4) |
      (+(northEast === southWest) << 5);
    return REACHABLE_SIDES[4 * cycleMask + side];
  }

  /** Leaves only the border. */
  private clearWalls(cellCount: number): void {
    const { exits, components: parents, columns } = this;
    exits.fill(ALL_DIRECTIONS, 0, cellCount);
    for (let corner = columns; corner < cellCount; corner++) parents[corner] = corner;
    for (let column = 0; column < columns; column++) {
      exits[column] &= ~NORTH;
      exits[cellCount - 1 - column] &= ~SOUTH;
      parents[column] = parents[cellCount + 1 + column] = BORDER;
    }
    for (let rowStart = 0; rowStart < cellCount; rowStart += columns) {
      exits[rowStart] &= ~WEST;
      exits[rowStart + columns - 1] &= ~EAST;
      parents[rowStart + columns] = BORDER;
    }
  }

  /** Closes the exits into `cell`, and joins its corners by union-find. Walls are added in ascending order. */
  private addWall(cell: number): void {
    const { exits, components: parents, columns } = this;
    if (cell >= columns) exits[cell - columns] &= ~SOUTH;
    if (cell + columns < exits.length) exits[cell + columns] &= ~NORTH;
    if (cell > 0) exits[cell - 1] &= ~EAST;
    if (cell + 1 < exits.length) exits[cell + 1] &= ~WEST;
    const northWest = findRoot(parents, cell);
    const northEast = findRoot(parents, cell + 1);
    const southWest = findRoot(parents, cell + columns);
    // No earlier wall touches the south-east corner, so its parent is itself or `BORDER`.
    const southEast = parents[cell + columns + 1];
    const root = Math.min(northWest, northEast, southWest, southEast);
    parents[northWest] = parents[northEast] = parents[southWest] = parents[southEast] = root;
  }
}

/** Union-find lookup with path halving. */
function findRoot(parents: Int32Array, corner: number): number {
  let root = parents[corner];
  while (parents[root] !== root) root = parents[root] = parents[parents[root]];
  return root;
}
