import type { Random } from "../../../../algorithms/random.ts";
import type { PackingStage } from "../heuristics/packing-planner.ts";
import type { PenaltyBound } from "./penalty-bound.ts";

const MAX_WORK = 5e6;

/**
 * A packing order of minimum penalty: a solution of the suffix relaxation, reversed. `random` permutes the
 * boxes, and so selects one of the solutions. Returns undefined if none is found within `MAX_WORK`.
 */
export function createSuffixPlan(
  { roots, search, penalty }: PenaltyBound,
  random: Random,
): PackingStage[] | undefined {
  for (const root of roots) {
    const { length } = root.boxes;
    const boxes = Uint16Array.from(random.sampleDistinct(length, length), (index) => root.boxes[index]);
    const solution = search.findSolution({ boxes, player: root.player }, penalty, MAX_WORK / roots.length);
    if (!solution) continue;
    const stages = solution.map((after, index) => {
      const before = solution[index - 1] ?? root.boxes;
      const required = before.filter((box) => after.includes(box));
      const added = [...before].filter((box) => !after.includes(box));
      return { required, added, hasNewBoxes: after.length < before.length };
    });
    return stages.filter(({ added }) => added.length > 0).reverse();
  }
}
