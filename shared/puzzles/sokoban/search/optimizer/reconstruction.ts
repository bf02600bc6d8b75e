// A route that has been found is never discarded, so these functions count their work but ignore exhaustion.
import type { Budget } from "../../../../core/budget.ts";
import type { Board, Position } from "../state/board.ts";
import { MacroMoveGenerator } from "../state/macro-moves.ts";
import { OccupancyGrid } from "../state/occupancy-grid.ts";
import type { SearchDirection } from "../state/search-direction.ts";
import { WalkFinder } from "../state/walks.ts";

/** Indexed by the side that the player steps toward, and by the side that the player pushes from. */
const WALK_LETTERS = "urdl";
const PUSH_LETTERS = "DLUR";

/** The push state before each push of `path`, whose consecutive positions differ by one macro move. */
export function reconstructPushes(forward: SearchDirection, path: Position[], budget: Budget): number[] {
  const moves = new MacroMoveGenerator(forward);
  const { grid } = moves;
  return path.slice(1).flatMap((next, step) => {
    const { boxes, player } = path[step];
    grid.loadPosition(next.boxes, next.player);
    // If no square is vacated, some box returned to its square to let the player through.
    const vacated = boxes.filter((box) => grid.free[box]);
    const candidates = vacated.length > 0 ? vacated : boxes;
    const destination = next.boxes.find((box) => !boxes.includes(box));
    const endSides = candidates.map((box) => grid.getReachableSides(destination ?? box));
    moves.loadPosition(boxes, player);
    budget.consumeWork(1000 + 2 * grid.region.work + 100 * boxes.length);
    for (const [index, box] of candidates.entries()) {
      budget.consumeWork(moves.generateMoves(box));
      for (let move = 1; move < moves.count; move++) {
        const isAtDestination = moves.getDestination(move) === (destination ?? box);
        if (isAtDestination && moves.sides[move] & endSides[index]) return moves.listPushes(move);
      }
    }
    throw new Error(`No macro move connects positions ${step} and ${step + 1} of the path`);
  });
}

/** Converts `pushes` to LURD notation, with a shortest walk before each. */
export function reconstructRoute(board: Board, pushes: number[], budget: Budget): string {
  const grid = new OccupancyGrid(board);
  const walkFinder = new WalkFinder(grid);
  grid.setBoxes(board.start.boxes);
  let { player } = board.start;
  let route = "";
  for (const pushState of pushes) {
    const destination = board.getPlayerSquare(pushState);
    walkFinder.findWalk(player, destination);
    budget.consumeWork(walkFinder.work);
    for (; player !== destination; player += board.offsets[walkFinder.nextSides[player]])
      route += WALK_LETTERS[walkFinder.nextSides[player]];
    route += PUSH_LETTERS[pushState & 3];
    player = pushState >> 2;
    grid.moveBox(player, board.getPushDestination(pushState));
  }
  return route;
}
