import { mixBits } from "../../../../algorithms/bits.ts";
import { AssignmentHeuristic } from "../heuristics/assignment.ts";
import type { SearchBudget } from "../search-budget.ts";
import { UNREACHABLE } from "../state/board.ts";
import type { SearchDirection } from "../state/search-direction.ts";
import type { BitboardLayout } from "./layout.ts";

/** A weight is `potential * POTENTIAL_UNIT`, plus 1 off a target, so that one sum over the boxes gives both totals. */
const POTENTIAL_UNIT = 1 << 10;
const MAX_POTENTIAL = 200;

export function getOffTargetCount(totalWeight: number): number {
  return totalWeight & (POTENTIAL_UNIT - 1);
}

export function getPotential(totalWeight: number): number {
  return totalWeight >> 10;
}

/**
 * For each bit of a key, the weight of a box on it. The potentials are the duals of the minimum-cost assignment of
 * the root to the targets, so their sum follows the assignment's cost at the price of one addition for each move.
 * A nonzero `seed` adds noise.
 */
export function computeTargetWeights(
  layout: BitboardLayout,
  direction: SearchDirection,
  seed: number,
  budget: SearchBudget,
): Int32Array {
  const { distances, targets, isTarget, roots } = direction;
  const assignment = new AssignmentHeuristic(direction, budget);
  assignment.computeCost(roots[0].boxes);
  const { dualPotentials } = assignment;
  const meanDual = Math.round(dualPotentials.reduce((sum, dual) => sum + dual, 0) / targets.length);
  budget.chargeWork(3 * layout.squaresByBit.length * targets.length);
  return layout.squaresByBit.map((square) => {
    let potential = MAX_POTENTIAL;
    for (let target = 0; target < targets.length; target++) {
      const distance = distances[square * targets.length + target];
      if (distance !== UNREACHABLE)
        potential = Math.min(potential, distance - dualPotentials[target] + meanDual);
    }
    const noise = seed === 0 ? 0 : mixBits(seed * 0x10000 + square) & 1;
    return (potential + noise) * POTENTIAL_UNIT + 1 - isTarget[square];
  });
}
