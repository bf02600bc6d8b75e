import { Board, moveBox, type Position } from "../state/board.ts";

/** The index in `pushes` of each macro move from `start` on, and then the length of `pushes`. */
export function listMacroBoundaries(board: Board, pushes: readonly number[], start = 0): number[] {
  const boundaries: number[] = [];
  for (let index = start; index < pushes.length; index++)
    if (index === start || pushes[index] >> 2 !== board.getPushDestination(pushes[index - 1]))
      boundaries.push(index);
  return [...boundaries, pushes.length];
}

/**
 * The pushes [`start`, `end`) of a route as a level of its own. Its goals are the squares of the boxes after the last
 * of those pushes, and the boxes that none of them moves are walls, unless `isMovable` accepts their squares.
 */
export class RouteWindow {
  readonly board: Board;
  readonly pushes: number[];
  /** The square from which the player continues the route; undefined if the route ends with the window. */
  readonly exit: number | undefined;

  constructor(
    board: Board,
    private readonly route: readonly number[],
    private readonly start: number,
    private readonly end: number,
    isMovable: (box: number) => boolean = () => false,
  ) {
    this.pushes = route.slice(start, end);
    this.exit = end < route.length ? board.getPlayerSquare(route[end]) : undefined;
    const origins = new Set(this.pushes.map((push) => push >> 2));
    const floor = board.floor.slice();
    const startBoxes = applyPushes(board, board.start.boxes, route.slice(0, start));
    for (const box of startBoxes) floor[box] = +(origins.has(box) || isMovable(box));
    const boxes = startBoxes.filter((box) => floor[box]);
    const player = start > 0 ? route[start - 1] >> 2 : board.start.player;
    this.board = new Board(board.width, floor, applyPushes(board, boxes, this.pushes), { boxes, player });
  }

  /** The pushes of each macro move, and the position before each and after the last. */
  splitMacroMoves(): { macroMoves: number[][]; positions: Position[] } {
    const { board, pushes } = this;
    const boundaries = listMacroBoundaries(board, pushes);
    const macroMoves = boundaries.slice(1).map((end, index) => pushes.slice(boundaries[index], end));
    const positions = [board.start];
    for (const [index, macroMove] of macroMoves.entries()) {
      const { boxes } = positions[index];
      const lastPush = macroMove[macroMove.length - 1];
      const nextBoxes = moveBox(boxes, macroMove[0] >> 2, board.getPushDestination(lastPush), boxes.slice());
      positions.push({ boxes: nextBoxes, player: lastPush >> 2 });
    }
    return { macroMoves, positions };
  }

  /** The whole route, with `replacement` for the pushes of the window. */
  replacePushes(replacement: readonly number[]): number[] {
    return this.route.slice(0, this.start).concat(replacement, this.route.slice(this.end));
  }
}

function applyPushes(board: Board, boxes: Uint16Array, pushes: readonly number[]): Uint16Array {
  const indexBySquare = new Uint16Array(board.size);
  const squares = boxes.slice();
  for (const [index, box] of boxes.entries()) indexBySquare[box] = index;
  for (const push of pushes) {
    const destination = board.getPushDestination(push);
    indexBySquare[destination] = indexBySquare[push >> 2];
    squares[indexBySquare[destination]] = destination;
  }
  return squares.sort();
}
