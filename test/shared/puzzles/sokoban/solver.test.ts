import { describe, expect, test } from "vitest";
import { Random } from "../../../../shared/algorithms/random.ts";
import { Budget } from "../../../../shared/core/budget.ts";
import { OBJECTIVES } from "../../../../shared/core/outcome.ts";
import { replayRoute } from "../../../../shared/core/rules.ts";
import { sokobanRules } from "../../../../shared/puzzles/sokoban/rules.ts";
import { LevelSolver } from "../../../../shared/puzzles/sokoban/solver.ts";
import { FLOOR, GOAL, WALL } from "../../../../shared/puzzles/sokoban/types.ts";
import { findOptimalCounts } from "../../../reference/sokoban.ts";
import { createUnlimitedBudget } from "../../../support/puzzles.ts";
import { generateLevel } from "./search/levels.ts";

const solver = new LevelSolver();
const solveLevel = (level, budget = createUnlimitedBudget()) => solver.solve(level, budget);

/** Unlike the format's parser, keeps the cells that the player cannot reach. */
function createLevel(rows) {
  const symbols = [...rows.join("")];
  return {
    rows: rows.length,
    columns: rows[0].length,
    terrain: Uint8Array.from(symbols, (symbol) =>
      symbol === "#" ? WALL : ".*+".includes(symbol) ? GOAL : FLOOR,
    ),
    boxes: symbols.flatMap((symbol, cell) => ("$*".includes(symbol) ? [cell] : [])),
    player: symbols.findIndex((symbol) => "@+".includes(symbol)),
  };
}

function expectSolved(level, outcome) {
  expect(outcome.status).toBe("solved");
  const { position, illegalMove } = replayRoute(sokobanRules, level, outcome.route);
  expect(illegalMove).toBeUndefined();
  expect(sokobanRules.isSolved(position)).toBe(true);
  expect(sokobanRules.getCost(outcome.route).map(({ count }) => count)).toEqual([
    outcome.pushes,
    outcome.moves,
  ]);
}

/** Intractable for A*: the goal room has one entrance, and must be packed from its far end. */
const GOAL_ROOM_ROWS = [
  "#####################",
  "#....  #   #    #   #",
  "#....  # $ $ $$ # $ #",
  "#....     $#  $   $ #",
  "#....  # $ # $ ##$  #",
  "######## $   $  # $ #",
  "########  # ## $  $ #",
  "########  #  @      #",
  "#####################",
];
const GOAL_ROOM = createLevel(GOAL_ROOM_ROWS);

describe.each(OBJECTIVES)("for the fewest %s", (objective) => {
  const objectiveSolver = new LevelSolver(objective);

  /** Checks the outcome with unlimited work and with a random limit. Returns the reference solver's counts. */
  function expectOptimalCounts(level, random) {
    const counts = findOptimalCounts(level, objective);
    const budget = createUnlimitedBudget();
    const outcome = objectiveSolver.solve(level, budget);
    if (!counts) {
      expect(outcome).toEqual({ status: "impossible" });
      return undefined;
    }
    const minPushCount = objective === "pushes" ? counts.pushes : findOptimalCounts(level, "pushes").pushes;
    expect(outcome).toMatchObject({
      ...counts,
      lowerBounds: counts,
      optimal: counts.pushes === minPushCount,
    });
    const maxWork = 2 * budget.consumedWork * random.sampleFraction();
    const { lowerBounds, optimal, pushes } = objectiveSolver.solve(level, new Budget({ maxWork }));
    expect(lowerBounds.pushes).toBeLessThanOrEqual(counts.pushes);
    expect(lowerBounds.moves).toBeLessThanOrEqual(counts.moves);
    if (optimal) expect(pushes).toBe(minPushCount);
    return counts;
  }

  test("agrees with the reference solver on 2,000 small levels", () => {
    const random = new Random(7);
    let solvedCount = 0;
    for (let index = 0; index < 2000; index++) {
      const level = generateLevel(random, {
        rows: random.sampleInteger(3, 4),
        columns: random.sampleInteger(4, 5),
        boxCount: random.sampleInteger(1, 3),
        scrambleSteps: index % 3 === 0 ? 0 : 100,
      });
      // Moving the player of a scrambled level creates deadlocks that only a search detects.
      if (index % 3 === 1)
        level.player = level.terrain.findIndex((type, cell) => type !== WALL && !level.boxes.includes(cell));
      if (expectOptimalCounts(level, random)) solvedCount++;
    }
    expect(Math.min(solvedCount, 2000 - solvedCount)).toBeGreaterThan(600);
  });

  test("agrees with the reference solver on 1,500 levels that start solved", () => {
    const random = new Random(11);
    const limitRandom = new Random(12);
    const pushCounts = Array.from({ length: 1500 }, () => {
      const level = generateLevel(random, { rows: 4, columns: 5, boxCount: random.sampleInteger(1, 3) });
      level.boxes = [...level.terrain.keys()].filter((cell) => level.terrain[cell] === GOAL);
      level.player = level.terrain.indexOf(FLOOR);
      return expectOptimalCounts(level, limitRandom).pushes;
    });
    expect(pushCounts).toEqual(expect.arrayContaining([0, 2, 4, 6]));
  });

  test("an undecided level has bounds, also without any work", () => {
    expect(objectiveSolver.solve(GOAL_ROOM, new Budget({ maxWork: 0 }))).toEqual({
      status: "undecided",
      lowerBounds: { pushes: 16, moves: 16 },
    });
    const { status, lowerBounds } = objectiveSolver.solve(GOAL_ROOM, new Budget({ maxWork: 1e6 }));
    expect(status).toBe("undecided");
    expect(lowerBounds.pushes).toBeGreaterThan(150);
    expect(lowerBounds.moves).toBeGreaterThan(1.5 * lowerBounds.pushes);
  });
});

test("a position that a push has solved needs no further move", () => {
  const level = createLevel(["#######", "#     #", "#@$.  #", "#     #", "#######"]);
  expect(solveLevel(replayRoute(sokobanRules, level, "R").position)).toMatchObject({
    route: "",
    optimal: true,
  });
});

test("a level of 1,024 boxes in an open room needs no table of boxes by squares", () => {
  const rows = Array.from({ length: 96 }, (_, row) => (row % 2 || row >= 64 ? "" : " * ".repeat(32)));
  const roomRows = ["@", "", ...rows.with(0, rows[0].replace("* ", "$."))].map(
    (row) => `#${row.padEnd(98)}#`,
  );
  const level = createLevel(["#".repeat(100), ...roomRows, "#".repeat(100)]);
  expect(solveLevel(level, new Budget({ maxWork: 1e9, maxBytes: 20e6 }))).toMatchObject({ pushes: 1 });
});

test("solves a level of more than 255 boxes within the edge's limits", () => {
  const corridor = `#${" ".repeat(41)}#`;
  const rows = Array(15)
    .fill([corridor, ...["$#", ".#", "##"].map((niche) => `# ${niche.repeat(20)}#`)])
    .flat();
  const level = createLevel(["#".repeat(43), ...rows.with(0, corridor.replace(" ", "@")), "#".repeat(43)]);
  const outcome = solveLevel(level, new Budget({ maxWork: 5e9, maxBytes: 56 * 2 ** 20 }));
  expectSolved(level, outcome);
  expect(outcome).toMatchObject({ pushes: 300, optimal: true });
});

test.each([
  [
    "a solved level with a reversible push",
    ["#######", "#     #", "# @*  #", "#     #", "#######"],
    { pushes: 2, optimal: true },
  ],
  ["a solved level whose only push is a deadlock", ["#####", "#@* #", "#####"], { route: "", optimal: true }],
  ["an unreachable box on its goal", ["#######", "#@$.#*#", "#######"], { route: "R", optimal: true }],
  ["a frozen box on its goal", ["######", "#*@$.#", "######"], { route: "R", optimal: true }],
  ["an unreachable box and goal", ["#########", "#@$.# $.#", "#########"], { status: "impossible" }],
  ["an unreachable goal", ["########", "#@$.$#.#", "########"], { status: "impossible" }],
  ["a player with no legal move", ["#######", "#@# $.#", "#######"], { status: "impossible" }],
])("handles %s", (_name, rows, expected) => {
  expect(solveLevel(createLevel(rows))).toMatchObject(expected);
});

test("detects an initial freeze deadlock in a large level with little work", () => {
  const level = createLevel(GOAL_ROOM_ROWS.with(6, "########  # ## $$   #"));
  expect(solveLevel(level, new Budget({ maxWork: 2e7, maxBytes: 1e8 })).status).toBe("impossible");
});

test("reduces steps by not alternating between boxes", () => {
  const level = createLevel(["########", "#@$   .#", "# ######", "# $   .#", "########"]);
  expect(solveLevel(level)).toMatchObject({ pushes: 8, moves: 14 });
});

describe("with a budget", () => {
  test("solves a level of 16 boxes deterministically, with bounded work, and releases its memory", () => {
    const budget = createUnlimitedBudget();
    const outcome = solveLevel(GOAL_ROOM, budget);
    expectSolved(GOAL_ROOM, outcome);
    expect(budget.consumedWork).toBeLessThan(1e9);
    expect(budget.availableBytes).toBe(budget.maxBytes);
    expect(solveLevel(GOAL_ROOM)).toEqual(outcome);
  });

  test("is reentrant from shouldContinue", () => {
    const innerLevel = generateLevel(new Random(3), { rows: 6, columns: 6, boxCount: 4, scrambleSteps: 500 });
    const innerOutcomes = [];
    const shouldContinue = () => innerOutcomes.push(solveLevel(innerLevel)) > 0;
    expect(solveLevel(GOAL_ROOM, new Budget({ shouldContinue }))).toEqual(solveLevel(GOAL_ROOM));
    expect(innerOutcomes.length).toBeGreaterThan(5);
    expect(innerOutcomes).toEqual(Array(innerOutcomes.length).fill(solveLevel(innerLevel)));
  });

  test("reports no false proof at any work or memory limit", () => {
    const random = new Random(3);
    const options = { rows: 7, columns: 7, boxCount: 5, scrambleSteps: 2000, wallDensity: 0.12 };
    const counts = { undecided: 0, solved: 0 };
    for (let index = 0; index < 20; index++) {
      const level = generateLevel(random, options);
      const fullBudget = createUnlimitedBudget();
      const expected = solveLevel(level, fullBudget);
      for (let trial = 0; trial < 20; trial++) {
        const limits =
          trial % 2 === 0
            ? { maxWork: fullBudget.consumedWork * random.sampleFraction() }
            : { maxBytes: 5000 * trial };
        const outcome = solveLevel(level, new Budget(limits));
        expect(outcome.status).not.toBe("impossible");
        if (outcome.optimal) expect(outcome.pushes).toBe(expected.pushes);
        expect(outcome.lowerBounds.pushes).toBeLessThanOrEqual(expected.pushes);
        expect(outcome.lowerBounds.moves).toBeLessThanOrEqual(expected.moves);
        counts[outcome.status]++;
      }
    }
    expect(Math.min(counts.undecided, counts.solved)).toBeGreaterThan(50);
  });

  test("returns the best known route if the work is exhausted while improving it", () => {
    const fullBudget = createUnlimitedBudget();
    solveLevel(GOAL_ROOM, fullBudget);
    const budget = new Budget({ maxWork: fullBudget.consumedWork / 2 });
    expectSolved(GOAL_ROOM, solveLevel(GOAL_ROOM, budget));
    expect(budget.isExhausted).toBe(true);
  });

  test("continues with FESS after A* reaches its memory limit", () => {
    expectSolved(GOAL_ROOM, solveLevel(GOAL_ROOM, new Budget({ maxWork: 1e9, maxBytes: 1e6 })));
  });

  test("polls for cancellation frequently, even on the largest level", () => {
    const level = generateLevel(new Random(5), {
      rows: 98,
      columns: 98,
      boxCount: 255,
      scrambleSteps: 50_000,
    });
    const checkpoints = [0];
    const budget = new Budget({ maxBytes: 56e6, shouldContinue: (work) => checkpoints.push(work) < 200 });
    expect(solveLevel(level, budget).status).not.toBe("impossible");
    const intervals = checkpoints.slice(1).map((work, index) => work - checkpoints[index]);
    expect(Math.max(...intervals)).toBeLessThan(8e6);
  });
});
