import { describe, expect, test } from "vitest";
import { Random } from "../../../../shared/algorithms/random.ts";
import { Budget } from "../../../../shared/core/budget.ts";
import { solveCase } from "../../../../shared/core/outcome.ts";
import { replayRoute } from "../../../../shared/core/rules.ts";
import { warehouseRules } from "../../../../shared/puzzles/warehouse/rules.ts";
import { createCrowdedWarehouse } from "../../../../shared/puzzles/warehouse/search/crowded-board.ts";
import { WarehouseSolver } from "../../../../shared/puzzles/warehouse/solver.ts";
import { findMinimumSteps } from "../../../reference/warehouse.ts";
import {
  CONTEST_SAMPLE,
  createRandomBoard,
  EDGE_LIMITS,
  getVerifiedSteps,
  isOverStateLimit,
  parseBoard,
  serializeBoard,
  solveBoard,
} from "./helpers.ts";

/** Its solution clears many crates out of other crates' spans, and its search builds pattern databases. */
const CLEARING_BOARD = "8 1 8/22...322/..2..2../..2222../.2232222/..2..2../2.3..2../....2223/E.224..2";

/** Compares the solver with the reference solver on the boards within `maxStateCount`, and counts them by type. */
function compareWithReference(boardCount, maxStateCount, createBoard) {
  const counts = { solved: 0, impossible: 0, long: 0 };
  for (let index = 0; index < boardCount; index++) {
    const board = createBoard();
    if (isOverStateLimit(board, maxStateCount)) continue;
    const expected = findMinimumSteps(board);
    expect(getVerifiedSteps(board), serializeBoard(board)).toBe(expected);
    counts[expected === undefined ? "impossible" : "solved"]++;
    if (expected > 2 * board.size) counts.long++;
  }
  return counts;
}

describe("boards with known answers", () => {
  test.each([
    ["the contest's sample, where a topple costs a step", CONTEST_SAMPLE, 18],
    ["a start on the exit", "1 1 1/E", 0],
    ["a crate whose span contains the exit", "3 1 1/2.E/.../...", undefined],
    ["a crate that cannot topple", "3 1 1/1../..E/...", undefined],
    ["a row that must not wrap around", "3 1 3/..1/E../...", undefined],
    ["a crate of the maximum height", `11 1 1/9.........E${"/...........".repeat(10)}`, 10],
  ])("%s", (_, text, expected) => {
    expect(getVerifiedSteps(parseBoard(text))).toBe(expected);
  });

  // Found by hill climbing. The expected values come from slower searches, which visit tens of millions of states.
  test.each([
    ["8 5 5/22222..2/..2...22/.322..22/22..222./.23.2.../E.243..2/.2..22../2...2..2", undefined],
    [CLEARING_BOARD, 38],
    ["8 8 3/.42..2.E/2....23./.2232.../..22..2./2.2...22/2...222./22.2.2../2222...2", 68],
    ["8 7 3/.22222../..2.2.../2.....22/22.222../.22232../....22../2.2.2.2./222224.E", 56],
  ])("the hard board %s takes under a fifth of the edge work limit", (text, expected) => {
    const board = parseBoard(text);
    expect(solveBoard(board, { maxWork: EDGE_LIMITS.maxWork / 5 }).status).not.toBe("undecided");
    expect(getVerifiedSteps(board)).toBe(expected);
  });
});

describe("comparison with the reference solver", () => {
  test("boards within the judges' limits", () => {
    const random = new Random(1);
    const counts = compareWithReference(3000, 1000, () =>
      createRandomBoard(
        random,
        random.sampleInteger(3, 8),
        [2, 2, 2, 3, 4],
        0.15 + 0.3 * random.sampleFraction(),
      ),
    );
    expect(counts.solved).toBeGreaterThan(1000);
    expect(counts.impossible).toBeGreaterThan(800);
  });

  test("every size and height", () => {
    const random = new Random(2);
    const heights = [1, 1, 2, 2, 2, 3, 4, 5, 6, 7, 8, 9];
    const counts = compareWithReference(1500, 300, () =>
      createRandomBoard(random, random.sampleInteger(2, 16), heights, 0.1 + 0.5 * random.sampleFraction()),
    );
    expect(counts.solved).toBeGreaterThan(400);
    expect(counts.impossible).toBeGreaterThan(400);
  });

  test("long routes, where blocking crates must be toppled first", () => {
    const random = new Random(3);
    const counts = compareWithReference(400, 3000, () =>
      createCrowdedWarehouse(random, random.sampleInteger(5, 6)),
    );
    expect(counts.long).toBeGreaterThan(120);
  });

  test("mid-game positions", () => {
    const random = new Random(4);
    const counts = compareWithReference(200, 1000, () => {
      let position = createCrowdedWarehouse(random, 6);
      for (let attempt = 0; attempt < 40; attempt++) {
        position = replayRoute(warehouseRules, position, random.pickItem("nsweNSWE")).position;
      }
      return position;
    });
    expect(counts.solved).toBeGreaterThan(30);
    expect(counts.impossible).toBeGreaterThan(30);
  });
});

describe("resource limits", () => {
  test("the search continues when a pattern database exceeds maxBytes", () => {
    expect(solveBoard(parseBoard(CLEARING_BOARD), { maxBytes: 2e6 }).steps).toBe(38);
  });

  const random = new Random(5);
  const boards = Array.from({ length: 30 }, () => createCrowdedWarehouse(random, 7));

  test.each(["maxWork", "maxBytes"])("a low %s gives undecided, never a different answer", (limitName) => {
    let undecidedCount = 0;
    for (const board of boards) {
      const expected = solveBoard(board);
      let outcome = solveBoard(board, { [limitName]: 0 });
      for (let limit = 100; outcome.status === "undecided"; limit *= 1.5) {
        undecidedCount++;
        outcome = solveBoard(board, { [limitName]: limit });
      }
      expect(outcome).toEqual(expected);
    }
    expect(undecidedCount).toBeGreaterThan(5 * boards.length);
  });

  test.each([CONTEST_SAMPLE, CLEARING_BOARD])("solveCase releases all memory reserved for %s", (text) => {
    const budget = new Budget(EDGE_LIMITS);
    solveCase(new WarehouseSolver(), parseBoard(text), budget);
    expect(budget.availableBytes).toBe(EDGE_LIMITS.maxBytes);
  });
});

describe("scratch buffers", () => {
  const board = parseBoard(CLEARING_BOARD);

  function measureSolve(solver, shouldContinue = undefined) {
    const budget = new Budget({ ...EDGE_LIMITS, shouldContinue });
    return { outcome: solver.solve(board, budget), work: budget.consumedWork };
  }

  test("another solver that runs at each checkpoint changes neither the outcome nor the work", () => {
    const random = new Random(8);
    let checkpointCount = 0;
    const actual = measureSolve(new WarehouseSolver(), () => {
      solveBoard(createCrowdedWarehouse(random, 8), { maxWork: 4e6 });
      return ++checkpointCount > 0;
    });
    expect(actual).toEqual(measureSolve(new WarehouseSolver()));
    expect(checkpointCount).toBeGreaterThan(10);
  });

  test("a canceled search does not affect the solver's next case", () => {
    const solver = new WarehouseSolver();
    const largeBoard = createCrowdedWarehouse(new Random(9), 16);
    expect(measureSolve(solver, (work) => work < 1e7).outcome.status).toBe("undecided");
    solver.solve(largeBoard, new Budget({ maxWork: 1e7 }));
    expect(measureSolve(solver)).toEqual(measureSolve(new WarehouseSolver()));
  });
});
