import { type Board, NO_SQUARE } from "./board.ts";

/**
 * Union-find over the 8-connected components of walls and boxes. A box splits a region exactly where it
 * touches one component twice, so its eight neighbors determine which of its sides are connected for the
 * player, and how many regions it touches. The cost is linear in the boxes, not in the squares.
 */
export class ObstacleComponents {
  /** How often boxes connect two separate walls. Each connection blocks a link between rooms. */
  blockedLinkCount = 0;
  /** The number of separate walls that touch the square last passed to `partitionSides`. */
  adjacentWallCount = 0;
  private readonly width: number;
  /** For each square: 0 if free, 1 to `wallCount` for a wall, and a higher id for each box. */
  private readonly ids: Uint16Array;
  private readonly wallCount: number;
  /** The union-find parent of each id; after `computeComponents`, its root. */
  private readonly roots: Uint16Array;
  private readonly neighborOffsets: readonly number[];
  /** The first `contactLength` are pairs of adjacent ids. */
  private readonly contacts: number[] = [];
  private contactLength = 0;
  private readonly boxes: number[] = [];
  private boxCount = 0;

  constructor({ width, walls, goals }: Board) {
    this.width = width;
    this.neighborOffsets = walls.offsets;
    this.ids = walls.ids.slice();
    this.wallCount = walls.count;
    this.roots = new Uint16Array(walls.count + goals.length + 1);
    for (let id = 0; id < this.roots.length; id++) this.roots[id] = id;
  }

  /** The work of `setBoxes` or of `computeComponents`. */
  get work(): number {
    return 20 + 5 * this.contactLength;
  }

  /** Records the contacts of `boxes`. Call `computeComponents` before `partitionSides`. */
  setBoxes(boxes: Uint16Array): void {
    const { ids, contacts, neighborOffsets } = this;
    this.resetRoots();
    for (let index = 0; index < this.boxCount; index++) ids[this.boxes[index]] = 0;
    let length = 0;
    this.boxCount = 0;
    for (let index = 0; index < boxes.length; index++) {
      const box = boxes[index];
      const id = this.wallCount + 1 + this.boxCount;
      let previousId = 0;
      if (box === NO_SQUARE) continue;
      for (let neighbor = 0; neighbor < 8; neighbor++) {
        const neighborId = ids[box + neighborOffsets[neighbor]];
        if (neighborId === 0 || neighborId === previousId) continue;
        contacts[length++] = id;
        contacts[length++] = previousId = neighborId;
      }
      ids[box] = id;
      this.boxes[this.boxCount++] = box;
    }
    this.contactLength = length;
  }

  /** Computes the components without the box on `excludedBox`, which may be `NO_SQUARE`. */
  computeComponents(excludedBox: number): void {
    const { roots, contacts, contactLength } = this;
    const excludedId = excludedBox === NO_SQUARE ? 0 : this.ids[excludedBox];
    this.resetRoots();
    this.blockedLinkCount = 0;
    for (let index = 0; index < contactLength; index += 2) {
      let first = contacts[index];
      let second = contacts[index + 1];
      if (first === excludedId || second === excludedId) continue;
      while (roots[first] !== first) first = roots[first];
      while (roots[second] !== second) second = roots[second];
      if (first === second) continue;
      const maxId = Math.max(first, second);
      roots[maxId] = Math.min(first, second);
      if (maxId <= this.wallCount) this.blockedLinkCount++;
    }
    for (let index = 0; index < contactLength; index++) {
      let root = contacts[index];
      while (roots[root] !== root) root = roots[root];
      roots[contacts[index]] = root;
    }
    if (excludedBox !== NO_SQUARE) roots[excludedId] = 0;
  }

  /** Partitions the free sides of `square` by region: see `getConnectedSides` and `getRegionCount`. */
  partitionSides(square: number): number {
    const { ids, roots, width, wallCount } = this;
    const up = roots[ids[square - width]];
    const right = roots[ids[square + 1]];
    const down = roots[ids[square + width]];
    const left = roots[ids[square - 1]];
    // The component between each side and the next. A free corner differs from every other corner.
    const first = up || right || roots[ids[square - width + 1]] || FREE_CORNER;
    const second = right || down || roots[ids[square + width + 1]] || FREE_CORNER + 1;
    const third = down || left || roots[ids[square + width - 1]] || FREE_CORNER + 2;
    const fourth = left || up || roots[ids[square - width - 1]] || FREE_CORNER + 3;
    const freeSides = +(up === 0) | (+(right === 0) << 1) | (+(down === 0) << 2) | (+(left === 0) << 3);
    const secondMatches = +(second === first);
    const thirdMatches = +(third === first) | (+(third === second) << 1);
    const fourthMatches = +(fourth === first) | (+(fourth === second) << 1) | (+(fourth === third) << 2);
    this.adjacentWallCount =
      +(first <= wallCount) +
      (+(second <= wallCount) & +(secondMatches === 0)) +
      (+(third <= wallCount) & +(thirdMatches === 0)) +
      (+(fourth <= wallCount) & +(fourthMatches === 0));
    return PARTITIONS[freeSides | (secondMatches << 4) | (thirdMatches << 5) | (fourthMatches << 7)];
  }

  private resetRoots(): void {
    const { roots, contacts } = this;
    for (let index = 0; index < this.contactLength; index++) roots[contacts[index]] = contacts[index];
    for (let id = this.wallCount + this.boxCount; id > this.wallCount; id--) roots[id] = id;
  }
}

/** The mask of the sides that the player can reach from `side`, itself included; 0 if `side` is not free. */
export function getConnectedSides(partition: number, side: number): number {
  return (partition >> (4 * side)) & 15;
}

/** The number of separate regions that touch the box. */
export function getRegionCount(partition: number): number {
  return partition >> 16;
}

const FREE_CORNER = 0x10000;
/** In the order of their bits in an index of `PARTITIONS`. Corner `n` lies between sides `n` and `n + 1`. */
const CORNER_PAIRS = [1, 2, 3].flatMap((high) => Array.from({ length: high }, (_, low) => [low, high]));

const PARTITIONS = Int32Array.from({ length: 1024 }, (_, pattern) => {
  const cuts = CORNER_PAIRS.filter((_pair, bit) => pattern & (16 << bit));
  let partition = 0;
  for (let side = 0; side < 4; side++) {
    if (!(pattern & (1 << side))) continue;
    let connectedSides = pattern & 15;
    for (const [low, high] of cuts) {
      const enclosedSides = (2 << high) - (2 << low);
      connectedSides &= enclosedSides & (1 << side) ? enclosedSides : ~enclosedSides;
    }
    const isFirstOfRegion = (connectedSides & -connectedSides) === 1 << side;
    partition += (connectedSides << (4 * side)) + (isFirstOfRegion ? 1 << 16 : 0);
  }
  return partition;
});
