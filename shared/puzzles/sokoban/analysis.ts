import { fillRegion } from "../../algorithms/flood-fill.ts";
import { searchStates } from "../../algorithms/state-search.ts";
import { getCellOffsets, type Reachability } from "../../core/grid.ts";
import { sokobanRules } from "./rules.ts";
import { findLiveSquares } from "./search/deadlocks/dead-squares.ts";
import { GOAL, type Level, WALL } from "./types.ts";

/** Bounds the state count times the cell count, since each state costs one flood fill. */
const MAX_FILLED_CELL_COUNT = 500_000;
const PUSH_LETTERS = sokobanRules.letters.toUpperCase();

/** The cells that the player can walk to without a push, in order of distance. */
export function findPlayerRegion({ columns, terrain, boxes, player }: Level): number[] {
  const visited = new Uint8Array(terrain.length);
  for (const box of boxes) visited[box] = 1;
  return fillRegion([player], getCellOffsets(columns), visited, (cell) => terrain[cell] !== WALL);
}

/** The cells that any box can be pushed to, by depth-first search over pushes. */
export function findReachableCells(start: Level): Reachability {
  const cells = new Uint8Array(start.terrain.length);
  const getKey = ({ player, boxes }: Level): string => `${player} ${Int32Array.from(boxes).sort()}`;
  const getSuccessors = (level: Level): Iterable<Level> => {
    for (const box of level.boxes) cells[box] = 1;
    return iteratePushSuccessors(level);
  };
  const maxStateCount = MAX_FILLED_CELL_COUNT / cells.length;
  const { isComplete } = searchStates(start, { getKey, getSuccessors, maxStateCount, isDepthFirst: true });
  return { cells, isComplete };
}

/** The position after each legal push. Lazy, since each copies the boxes and the search may stop at any. */
function* iteratePushSuccessors(level: Level): Iterable<Level> {
  const hasBox = new Uint8Array(level.terrain.length);
  for (const box of level.boxes) hasBox[box] = 1;
  const offsets = getCellOffsets(level.columns);
  const position = { ...level };
  for (const player of findPlayerRegion(level)) {
    position.player = player;
    for (let direction = 0; direction < offsets.length; direction++) {
      if (!hasBox[player + offsets[direction]]) continue;
      const result = sokobanRules.applyMove(position, PUSH_LETTERS[direction]);
      if (result.ok) yield result.value;
    }
  }
}

/** Nonzero for each cell that is not a dead square. The result is the same for every position of a level. */
export function findLiveCells({ terrain, columns }: Level): Uint8Array {
  const floor = terrain.map((tile) => Number(tile !== WALL));
  const goals = [...terrain.keys()].filter((cell) => terrain[cell] === GOAL);
  return findLiveSquares(floor, getCellOffsets(columns), goals);
}

/**
 * The boxes off goals that are on a dead square or frozen. Sound, but incomplete: other deadlocks need a search.
 * The frozen set is a fixed point: a box is removed if it could be pushed without the boxes removed before it.
 */
export function findDeadlockedBoxes(level: Level, liveCells: Uint8Array = findLiveCells(level)): number[] {
  const { terrain, columns, boxes } = level;
  const frozenBoxes = new Set(boxes);
  const isFree = (cell: number): boolean => terrain[cell] !== WALL && !frozenBoxes.has(cell);
  const canPush = (box: number, offset: number): boolean =>
    isFree(box - offset) && isFree(box + offset) && liveCells[box - offset] + liveCells[box + offset] > 0;
  for (let previousCount = 0; previousCount !== frozenBoxes.size; ) {
    previousCount = frozenBoxes.size;
    for (const box of frozenBoxes) if (canPush(box, 1) || canPush(box, columns)) frozenBoxes.delete(box);
  }
  return boxes.filter((box) => terrain[box] !== GOAL && (frozenBoxes.has(box) || !liveCells[box]));
}
