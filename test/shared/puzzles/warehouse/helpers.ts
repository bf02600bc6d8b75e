import { expect } from "vitest";
import { Budget } from "../../../../shared/core/budget.ts";
import { replayRoute } from "../../../../shared/core/rules.ts";
import { warehouseFormat } from "../../../../shared/puzzles/warehouse/format.ts";
import { warehouseParser } from "../../../../shared/puzzles/warehouse/parser.ts";
import { warehouseRules } from "../../../../shared/puzzles/warehouse/rules.ts";
import { WarehouseSolver } from "../../../../shared/puzzles/warehouse/solver.ts";
import { Source } from "../../../../shared/text/source.ts";
import { enumerateStates } from "../../../reference/warehouse.ts";

export const EDGE_LIMITS = { maxWork: 4.9e9, maxBytes: 56e6 };
export const CONTEST_SAMPLE = "5 5 3/.2..E/...2./4..../....4/..2..";

/** Shared, so that every test also checks that a case leaves no state behind for the next. */
const solver = new WarehouseSolver();

export const parseBoard = (text) =>
  [...warehouseParser.parseCases(new Source(text.replaceAll("/", "\n")))][0];
export const serializeBoard = (board) => warehouseFormat.serializeCases([board]);
export const solveBoard = (board, limits = {}) =>
  solver.solve(board, new Budget({ ...EDGE_LIMITS, ...limits }));

/** Returns the solver's step count after replaying its route, or undefined for an impossible board. */
export function getVerifiedSteps(board) {
  const outcome = solveBoard(board);
  if (outcome.status === "impossible") return undefined;
  expect(outcome.status).toBe("solved");
  const { position, illegalMove } = replayRoute(warehouseRules, board, outcome.route);
  expect([illegalMove, position.agent, outcome.route.length]).toEqual([undefined, board.exit, outcome.steps]);
  return outcome.steps;
}

/** Whether the reference solver visits more than `maxStateCount` states before it reaches the exit. */
export function isOverStateLimit(board, maxStateCount) {
  let stateCount = 0;
  for (const { agent } of enumerateStates(board)) {
    if (agent === board.exit) return false;
    if (++stateCount > maxStateCount) return true;
  }
  return false;
}

export function createRandomBoard(random, size, heightChoices, density) {
  const [exit, ...crates] = random.sampleDistinct(
    Math.max(2, Math.round(density * size * size)),
    size * size,
  );
  const heights = new Uint8Array(size * size);
  for (const crate of crates) heights[crate] = random.pickItem(heightChoices);
  heights[exit] = 1;
  return { size, heights, agent: crates[0], exit, fallen: [] };
}
