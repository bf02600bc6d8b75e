/**
 * Searches by hill climbing for the 8 × 8 boards, within the judges' limits, that take the solver the most work.
 *
 *   npx tsx test/bench/climb-warehouse.ts [seed] [seconds] [file of initial boards]
 *
 * Prints each local maximum to standard output, as input for `legwork solve`, and its work to standard error.
 */

import { readFileSync } from "node:fs";
import { Random } from "../../shared/algorithms/random.ts";
import { Budget } from "../../shared/core/budget.ts";
import { warehouseFormat } from "../../shared/puzzles/warehouse/format.ts";
import { mutateWarehouse } from "../../shared/puzzles/warehouse/generator.ts";
import { warehouseParser } from "../../shared/puzzles/warehouse/parser.ts";
import { createCrowdedWarehouse } from "../../shared/puzzles/warehouse/search/crowded-board.ts";
import { WarehouseSolver } from "../../shared/puzzles/warehouse/solver.ts";
import type { Warehouse } from "../../shared/puzzles/warehouse/types.ts";
import { Source } from "../../shared/text/source.ts";

const SIZE = 8;
const LIMITS = { maxWork: 4.9e9, maxBytes: 56e6 };
/** Hill climbing ends after this many consecutive mutations that do not increase the work. */
const MAX_STALL_COUNT = 150;

const solver = new WarehouseSolver();

function measureWork(board: Warehouse) {
  const budget = new Budget(LIMITS);
  const { status } = solver.solve(board, budget);
  return { board, status, work: budget.consumedWork };
}

function maximizeWork(random: Random, initialBoard: Warehouse, deadlineMs: number) {
  let best = measureWork(initialBoard);
  for (let stallCount = 0; stallCount < MAX_STALL_COUNT; stallCount++) {
    if (best.status === "undecided" || Date.now() >= deadlineMs) break;
    const mutated = mutateWarehouse(random, best.board);
    const candidate = measureWork(random.sampleBoolean(0.5) ? mutated : mutateWarehouse(random, mutated));
    if (candidate.work > best.work) stallCount = 0;
    if (candidate.work >= best.work || candidate.status === "undecided") best = candidate;
  }
  return best;
}

const [seed = "1", durationSeconds = "60", inputPath] = process.argv.slice(2);
const random = new Random(Number(seed));
const deadlineMs = Date.now() + 1000 * Number(durationSeconds);
const initialBoards = inputPath
  ? [...warehouseParser.parseCases(new Source(readFileSync(inputPath, "utf8")))]
  : [];
while (Date.now() < deadlineMs) {
  const initialBoard = initialBoards.shift() ?? createCrowdedWarehouse(random, SIZE);
  const { board, status, work } = maximizeWork(random, initialBoard, deadlineMs);
  console.error(`${status} after ${Math.round(work / 1e6)} million units of work`);
  process.stdout.write(warehouseFormat.serializeCases([board]));
}
