import { maximizeScore } from "../../algorithms/annealing.ts";
import type { Random } from "../../algorithms/random.ts";
import { Budget, WORK_PER_MILLISECOND } from "../../core/budget.ts";
import type { IntegerRange } from "../../core/limits.ts";
import { countUpperCase } from "../../core/rules.ts";
import type { StyleDescription } from "../../messages/catalog.ts";
import type { CaseGenerator, GeneratorStyle } from "../interfaces.ts";
import { MAX_SIZE } from "./format.ts";
import { createCrowdedWarehouse } from "./search/crowded-board.ts";
import { WarehouseSolver } from "./solver.ts";
import type { Warehouse, WarehouseSolution } from "./types.ts";

type Style = GeneratorStyle<Warehouse, WarehouseSolution>;

const HEIGHTS = [2, 2, 3, 4];
const MUTATION_COUNT = 200;
/** Hill climbing rejects a board that exceeds these limits, so that a route is long but cheap to find. */
const MUTATION_LIMITS = { maxWork: 100_000, maxBytes: 1_000_000 };

export const warehouseGenerator: CaseGenerator<Warehouse, WarehouseSolution> = {
  sizeRange: [3, MAX_SIZE],
  estimateWork: ({ heights }) => 50 * heights.length,
  styles: {
    tiny: createStyle("tinyWarehouse", [3, 4], 1),
    random: createStyle("randomWarehouse", [5, 8], 2),
    impossible: {
      description: { id: "impossibleCase" },
      sizeRange: [3, 8],
      createCase: createRandomWarehouse,
      isAcceptable: ({ status }) => status === "impossible",
    },
    winding: {
      description: { id: "windingWarehouse" },
      sizeRange: [4, 8],
      isExpensive: true,
      extraWork: 4 * WORK_PER_MILLISECOND,
      createCase: createWindingWarehouse,
    },
    largest: createStyle("largestWarehouse", [8, 8], 4),
    crowded: {
      description: { id: "crowdedWarehouse" },
      sizeRange: [8, 8],
      canCauseTimeout: true,
      isExpensive: true,
      extraWork: 4 * WORK_PER_MILLISECOND,
      createCase: (random, sampleSize) => createCrowdedWarehouse(random, sampleSize()),
    },
  },
};

/** Random boards whose solution has at least `minToppleCount` topples. */
function createStyle(id: StyleDescription["id"], sizeRange: IntegerRange, minToppleCount: number): Style {
  return {
    description: { id },
    sizeRange,
    createCase: createRandomWarehouse,
    isAcceptable: (outcome) => outcome.status === "solved" && countUpperCase(outcome.route) >= minToppleCount,
  };
}

/** The fraction of cells with a crate is sampled from [0.15, `maxDensity`). */
function createRandomWarehouse(random: Random, sampleSize: () => number, maxDensity = 0.4): Warehouse {
  const size = sampleSize();
  const heights = new Uint8Array(size * size);
  const crateCount = Math.max(
    2,
    Math.round(heights.length * (0.15 + (maxDensity - 0.15) * random.sampleFraction())),
  );
  const [exit, ...crates] = random.sampleDistinct(crateCount, heights.length);
  heights[exit] = 1;
  for (const crate of crates) heights[crate] = random.pickItem(HEIGHTS);
  return { size, heights, agent: crates[0], exit, fallen: [] };
}

/** Maximizes the step count of the best route. */
function createWindingWarehouse(random: Random, sampleSize: () => number): Warehouse {
  const solver = new WarehouseSolver();
  return maximizeScore(random, createRandomWarehouse(random, sampleSize, 0.8), {
    mutateState: mutateWarehouse,
    getScore(warehouse) {
      const outcome = solver.solve(warehouse, new Budget(MUTATION_LIMITS));
      return outcome.status === "solved" ? outcome.steps : 0;
    },
    iterationCount: MUTATION_COUNT,
  });
}

/** Swaps the contents of two cells, the agent and the exit included, or changes the height of one. */
export function mutateWarehouse(random: Random, warehouse: Warehouse): Warehouse {
  const { agent, exit } = warehouse;
  const heights = warehouse.heights.slice();
  const [cell, otherCell] = random.sampleDistinct(2, heights.length);
  if (cell !== exit && random.sampleBoolean(0.6)) {
    heights[cell] = cell !== agent && random.sampleBoolean(0.5) ? 0 : random.pickItem(HEIGHTS);
    return { ...warehouse, heights };
  }
  [heights[cell], heights[otherCell]] = [heights[otherCell], heights[cell]];
  const swapCell = (index: number): number =>
    index === cell ? otherCell : index === otherCell ? cell : index;
  return { ...warehouse, heights, agent: swapCell(agent), exit: swapCell(exit) };
}
