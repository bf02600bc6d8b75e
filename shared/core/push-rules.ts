/** The move rule and the cost that Pushing Boxes and Sokoban share. */
import type { Cost } from "../messages/parameters.ts";
import { getNeighbor, OFF_GRID, toCoordinates } from "./grid.ts";
import { countUpperCase, isUpperCase, type MoveResult, rejectMove } from "./rules.ts";

export interface PushGrid {
  readonly rows: number;
  readonly columns: number;
  isWall(cell: number): boolean;
  hasBox(cell: number): boolean;
}

/** Moves the player from `origin`. Returns the player's new cell and, after a push, the box's new cell. */
export function walkOrPush(
  { rows, columns, isWall, hasBox }: PushGrid,
  origin: number,
  direction: number,
  letter: string,
): MoveResult<{ player: number; box?: number }> {
  const player = getNeighbor(rows, columns, origin, direction);
  if (player === OFF_GRID) return rejectMove({ id: "walkOffGrid" });
  if (isWall(player)) return rejectMove({ id: "walkIntoWall", ...toCoordinates(columns, player) });
  const isPush = isUpperCase(letter);
  if (isPush !== hasBox(player)) {
    return rejectMove({ id: isPush ? "pushWithoutBox" : "walkIntoBox", ...toCoordinates(columns, player) });
  }
  if (!isPush) return { ok: true, value: { player } };
  const box = getNeighbor(rows, columns, player, direction);
  if (box === OFF_GRID) return rejectMove({ id: "pushOffGrid" });
  if (isWall(box)) return rejectMove({ id: "pushIntoWall", ...toCoordinates(columns, box) });
  if (hasBox(box)) return rejectMove({ id: "pushIntoBox", ...toCoordinates(columns, box) });
  return { ok: true, value: { player, box } };
}

export function getPushCost(route: string): Cost {
  return [
    { measure: "push", count: countUpperCase(route) },
    { measure: "move", count: route.length },
  ];
}
