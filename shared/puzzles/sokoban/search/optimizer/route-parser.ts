import { isUpperCase } from "../../../../core/rules.ts";
import type { Board } from "../state/board.ts";
import { hashSquare } from "../state/transposition-table.ts";

/** Indexed by the side that the player steps toward. */
const DIRECTION_LETTERS = "urdl";

/**
 * The push state before each push of `route`, a solution in plain letters, up to the first push that solves `board`.
 * The pushes between two visits of one position are removed, which increases neither pushes nor moves.
 */
export function parsePushes(board: Board, route: string): number[] {
  const { isGoal, offsets, start } = board;
  const pushes: number[] = [];
  /** The hash of the position after each of `pushes`, and the inverse map. */
  const hashes: number[] = [];
  const indexByHash = new Map<number, number>();
  let { player } = start;
  let boxHash = 0;
  let offGoalCount = start.boxes.filter((box) => !isGoal[box]).length;
  for (const letter of route) {
    const direction = DIRECTION_LETTERS.indexOf(letter.toLowerCase());
    player += offsets[direction];
    if (!isUpperCase(letter)) continue;
    const destination = player + offsets[direction];
    pushes.push(4 * player + (direction ^ 2));
    offGoalCount += isGoal[player] - isGoal[destination];
    if (offGoalCount === 0) break;
    boxHash ^= hashSquare(player) ^ hashSquare(destination);
    const hash = boxHash * board.size + player;
    const index = indexByHash.get(hash);
    if (index !== undefined && isCycle(board, pushes.slice(index + 1))) {
      pushes.length = index + 1;
      for (const removedHash of hashes.splice(index + 1)) indexByHash.delete(removedHash);
    } else indexByHash.set(hash, hashes.push(hash) - 1);
  }
  return pushes;
}

/** Whether `pushes` vacate each square as often as they enter it, and so restore the boxes. */
function isCycle(board: Board, pushes: number[]): boolean {
  const origins = Int32Array.from(pushes, (push) => push >> 2).sort();
  const destinations = Int32Array.from(pushes, (push) => board.getPushDestination(push)).sort();
  return origins.every((square, index) => square === destinations[index]);
}
