import { COMPASS_LETTERS, getNeighbor, OFF_GRID, toCoordinates } from "../../core/grid.ts";
import { isUpperCase, type MoveResult, type Rules, rejectMove } from "../../core/rules.ts";
import type { Warehouse } from "./types.ts";

export const TOPPLE_LETTERS = "NSWE";

export const warehouseRules: Rules<Warehouse> = {
  letters: COMPASS_LETTERS,
  applyMove(position, letter) {
    const direction = COMPASS_LETTERS.indexOf(letter.toLowerCase());
    return isUpperCase(letter) ? applyTopple(position, direction) : applyWalk(position, direction);
  },
  isSolved: ({ agent, exit }) => agent === exit,
  getCost: (route) => [{ measure: "step", count: route.length }],
};

/** Identifies a position among those of one case. */
export function getPositionKey({ agent, heights }: Warehouse): string {
  return String.fromCharCode(agent, ...heights);
}

function applyWalk(position: Warehouse, direction: number): MoveResult<Warehouse> {
  const { size, heights } = position;
  const agent = getNeighbor(size, size, position.agent, direction);
  if (agent === OFF_GRID) return rejectMove({ id: "walkOffBoard" });
  if (heights[agent] === 0) return rejectMove({ id: "walkOntoFloor", ...toCoordinates(size, agent) });
  return { ok: true, value: { ...position, agent } };
}

function applyTopple(position: Warehouse, direction: number): MoveResult<Warehouse> {
  const { size, agent: from, exit } = position;
  const height = position.heights[from];
  if (height === 1) return rejectMove({ id: "toppleFixedCrate" });
  const heights = position.heights.with(from, 0);
  for (let distance = 1; distance <= height; distance++) {
    const cell = getNeighbor(size, size, from, direction, distance);
    if (cell === OFF_GRID) return rejectMove({ id: "toppleOffBoard" });
    if (heights[cell] !== 0) return rejectMove({ id: "toppleOntoCrate", ...toCoordinates(size, cell) });
    heights[cell] = 1;
  }
  const agent = getNeighbor(size, size, from, direction);
  const fallen = [...position.fallen, { from, height, direction }];
  return { ok: true, value: { size, heights, agent, exit, fallen } };
}
