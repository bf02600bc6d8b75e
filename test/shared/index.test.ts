import { describe, expect, test } from "vitest";
import { check, generate, InputError, optimize, solve, solveCases } from "../../shared/index.ts";
import { DETOUR_LEVEL, TRADE_OFF_LEVEL } from "../support/batches.ts";
import { SAMPLES, toLines } from "../support/puzzles.ts";

const { input, output } = SAMPLES.boxes;

test.each([
  ["timeLimit", () => solve(input, { timeLimit: 1 })],
  ["work", () => solve(input, { work: "fast" })],
  ["bytes", () => solve(input, { bytes: Number.NaN })],
  ["ties", () => check(input, output, { ties: "loose" })],
  ["constructor", () => check(input, output, { constructor: 1 })],
  ["objective", () => solve(input, { objective: "steps" })],
  ["objective", () => solve(input, { objective: "moves" })],
  ["cases", () => solveCases(input, { cases: "2-1" })],
  ["solutions", () => optimize(input, { solutions: ["R"] })],
  ["cases", () => generate("boxes", { cases: 3 })],
])("an unknown option or value is an InputError that names %s", (option, call) => {
  expect(call).toThrow(InputError);
  expect(call).toThrow(option);
});

test("an undefined option counts as omitted", () => {
  expect(solve(input, { kind: undefined, work: Infinity }).output).toBe(output);
});

test("symbols selects a Sokoban alphabet", () => {
  expect(solve(toLines("WWWWW/WPbgW/WWWWW"), { symbols: "W_gbBPQ" }).cases).toMatchObject([{ route: "R" }]);
});

test("an invalid level costs only itself, also with no work", () => {
  const text = toLines("#####/#@$.#/#####//#####/#@$$#/#####");
  const invalid = { status: "invalid", error: { code: "bad-text", line: 5, column: 1 } };
  expect(solve(text).cases).toMatchObject([{ route: "R" }, invalid]);
  expect(solve(text, { work: 0 }).cases).toMatchObject([{ status: "undecided" }, invalid]);
});

test("a level that starts solved takes a route with a push", () => {
  expect(solve(toLines("#######/#     #/# @*  #/#     #/#######")).cases).toMatchObject([
    { pushes: 2, optimal: true },
  ]);
});

test("objective selects the measure that is minimized first", () => {
  const [[byPushes], [byMoves]] = ["pushes", "moves"].map(
    (objective) => solve(TRADE_OFF_LEVEL, { objective }).cases,
  );
  expect([byPushes.pushes < byMoves.pushes, byMoves.moves < byPushes.moves]).toEqual([true, true]);
  expect([...solveCases(TRADE_OFF_LEVEL, { objective: "moves" })]).toMatchObject([byMoves]);
  expect(optimize(TRADE_OFF_LEVEL, { objective: "moves", solutions: byPushes.route }).cases).toMatchObject([
    { moves: byMoves.moves, before: { pushes: byPushes.pushes, moves: byPushes.moves } },
  ]);
});

describe("solveCases", () => {
  test.each(Object.keys(SAMPLES))("yields the numbered results of solve for %s", (kind) => {
    const { input } = SAMPLES[kind];
    const expected = solve(input).cases.map((result, index) => ({ case: index + 1, ...result }));
    expect([...solveCases(Buffer.from(input))]).toEqual(expected);
    expect([...solveCases(input, { cases: "2-" })]).toEqual(expected.slice(1));
  });

  test("yields the results before an error, and then throws it", () => {
    const results = solveCases(toLines("1 3/SBT/1 3/SxT"));
    expect(results.next().value).toMatchObject({ case: 1, route: "E" });
    expect(() => results.next()).toThrow(expect.objectContaining({ name: "InputError", line: 4, column: 2 }));
  });

  test("gives each case the whole of work, and stops all of them by carryOn", () => {
    const text = generate("warehouse", { seed: 1, count: 200, style: "crowded", size: 6 });
    const getStatuses = (options) => [...solveCases(text, options)].map(({ status }) => status);
    expect(getStatuses({ work: 1e8 })).not.toContain("undecided");
    expect(getStatuses({ carryOn: () => false }).at(-1)).toBe("undecided");
  });
});

describe("optimize", () => {
  const { text, route } = DETOUR_LEVEL;
  const stored = `${text}\nSolution\n${route}\n`;
  const improved = { status: "solved", route: "RR", before: { pushes: 2, moves: route.length } };

  test("starts from solutions, else from a stored solution, else from a solve", () => {
    expect(optimize(text, { solutions: route }).cases).toMatchObject([improved]);
    expect(optimize(stored).cases).toMatchObject([improved]);
    expect(optimize(text)).toMatchObject({ output: "Level #1\nRR\n\n", cases: [{ before: { pushes: 2 } }] });
  });

  test("reports an illegal solution, and does not use it", () => {
    expect(optimize(stored, { solutions: "Level #1\nRRR\n" }).cases).toMatchObject([
      { ...improved, rejected: { source: "solutions", line: 2 } },
    ]);
  });

  test("keeps a given solution without any work", () => {
    const [result] = optimize(stored, { work: 0 }).cases;
    expect(result).toMatchObject({ status: "solved", pushes: 2 });
    expect(result.moves).toBeLessThanOrEqual(route.length);
  });

  test("refuses another kind", () => {
    expect(() => optimize(input)).toThrow(InputError);
  });
});
