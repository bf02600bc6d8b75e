import { spawnSync } from "node:child_process";
import { copyFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { generate, solve, solveCases } from "../../shared/index.ts";
import { parsePuzzle } from "../../shared/services/parse.ts";
import { serializeCases } from "../../shared/services/puzzle-file.ts";
import { logThreads, startStreaming, THREAD_LOG, TRADE_OFF_LEVEL } from "../support/batches.ts";
import { createTemporaryDirectory, LEGWORK_PATH, runLegwork } from "../support/command.ts";
import { SAMPLES, toLines } from "../support/puzzles.ts";

const MAZE = "1 3\nSBT\n";
const EASY_WAREHOUSE = toLines("2 1 1/1E/..");
/** It is undecided after many seconds. */
const HARD_WAREHOUSE = serializeCases({
  kind: "warehouse",
  cases: parsePuzzle(generate("warehouse", { seed: 1, count: 3, style: "crowded", size: 16 })).cases.slice(2),
});

const parseJsonLines = (text) => text.trimEnd().split("\n").map(JSON.parse);

describe("streaming", () => {
  test("answers a case before the next one is written", async () => {
    const { child, result, waitForStdout } = startStreaming(["solve"]);
    child.stdin.write(MAZE);
    await waitForStdout("Maze #1\nE\n");
    child.stdin.end(MAZE);
    expect(await result).toEqual({ stdout: "Maze #1\nE\n\nMaze #2\nE\n\n", stderr: "", exitCode: 0 });
  });

  test("prints the answers before a late error, with its location", async () => {
    const { stdout, stderr, exitCode } = await runLegwork(
      ["solve"],
      `${MAZE.repeat(30_000)}1 3\nSxT\n${MAZE.repeat(30_000)}`,
    );
    expect([stdout.endsWith("Maze #30000\nE\n\n"), stdout.match(/Maze/g).length, exitCode]).toEqual([
      true,
      30_000,
      2,
    ]);
    expect(stderr).toContain("Case 30001, line 60002, column 2");
  });

  test("stops reading while its output is not read, and ends quietly when that is closed", async () => {
    const { child, result } = startStreaming(["solve", "--jobs", "1"]);
    child.stdout.pause();
    child.stdin.write(MAZE.repeat(2_000_000));
    await setTimeout(2000);
    expect(child.stdin.writableLength).toBeGreaterThan(0);
    child.stdout.destroy();
    expect(await result).toMatchObject({ stderr: "", exitCode: 0 });
  });
});

describe("--jsonl and --cases", () => {
  test("a line is the module's result", async () => {
    const input = `${SAMPLES.sokoban.input}\n${toLines("#####/#@$$#/#####")}\n${TRADE_OFF_LEVEL}`;
    const { stdout, exitCode } = await runLegwork(["solve", "--jsonl", "--objective", "moves"], input);
    expect([parseJsonLines(stdout), exitCode]).toEqual([[...solveCases(input, { objective: "moves" })], 2]);
  });

  test("the selected cases keep their numbers in every format", async () => {
    const runSolve = async (...options) =>
      (await runLegwork(["solve", "--cases", "19999-,2,9000-9001", ...options], MAZE.repeat(20_000))).stdout;
    const numbers = [2, 9000, 9001, 19_999, 20_000];
    const expected = numbers.map((number) => ({ case: number, route: "E" }));
    const output = numbers.map((number) => `Maze #${number}\nE\n\n`).join("");
    expect(await runSolve()).toBe(output);
    expect(parseJsonLines(await runSolve("--jsonl"))).toMatchObject(expected);
    expect(JSON.parse(await runSolve("--json"))).toMatchObject({ output, cases: expected });
  });

  test("the run ends after the last selected case, though the pipe stays open", async () => {
    const { child, result } = startStreaming(["solve", "--cases", "2"]);
    child.stdin.write(MAZE.repeat(2));
    expect(await result).toEqual({ stdout: "Maze #2\nE\n\n", stderr: "", exitCode: 0 });
  });

  test.each([
    [["--cases", "2-"], "the last one is case 1"],
    [["--cases", "3-2"], "such as 2,5-9,100-"],
    [["--jobs", "0"], "at least 1"],
    [["--json", "--jsonl"], "cannot be used with"],
    [["--sok"], "is for Sokoban"],
    [["--objective", "moves"], "is for Sokoban"],
  ])("%j exits 2", async (options, message) => {
    expect(await runLegwork(["solve", ...options], MAZE)).toEqual({
      stdout: "",
      stderr: expect.stringContaining(message),
      exitCode: 2,
    });
  });
});

test("the link and the permalink carry the objective", async () => {
  const { stdout: link } = await runLegwork(["link", "--objective", "moves"], TRADE_OFF_LEVEL);
  const { stdout: json } = await runLegwork(["solve", "--json", "--objective", "moves"], TRADE_OFF_LEVEL);
  expect([link, `${JSON.parse(json).permalink}\n`]).toEqual([
    expect.stringMatching(/\?objective=moves\n$/),
    link,
  ]);
});

describe("--jobs", () => {
  const easyInput = generate("warehouse", { seed: 2, count: 3000, style: "tiny" });
  const input = [easyInput, HARD_WAREHOUSE, easyInput, HARD_WAREHOUSE, easyInput].join("");
  const expected = Array(3).fill(solve(easyInput).output).join("Undecided.\n");

  test.each([
    ["1", false],
    ["3", true],
  ])("%s gives the same answers in input order", async (jobCount, hasThreads) => {
    logThreads();
    const { stdout, stderr, exitCode } = await runLegwork(
      ["solve", "--jobs", jobCount, "--time-limit", "0.7"],
      input,
    );
    expect([stdout === expected, THREAD_LOG.test(stderr), exitCode]).toEqual([true, hasThreads, 1]);
  });

  test("an error in a thread's section keeps its location", async () => {
    const { stdout, stderr, exitCode } = await runLegwork(
      ["solve", "--jobs", "2", "--time-limit", "0.5"],
      `${HARD_WAREHOUSE}${EASY_WAREHOUSE.repeat(40_000)}${toLines("2 1 1/1E/.x")}${EASY_WAREHOUSE.repeat(40_000)}`,
    );
    expect([stdout === `Undecided.\n${"1\n".repeat(40_000)}`, exitCode]).toEqual([true, 2]);
    expect(stderr).toContain("Case 40002, line 120021, column 2");
  });

  test("one hard case alone starts no thread", async () => {
    logThreads();
    const directory = createTemporaryDirectory({ "a.in": HARD_WAREHOUSE });
    const { stdout, stderr } = await runLegwork([
      "solve",
      join(directory, "a.in"),
      "--jobs",
      "2",
      "--time-limit",
      "0.5",
    ]);
    expect([stdout, THREAD_LOG.test(stderr)]).toEqual(["Undecided.\n", false]);
  });

  test("the command's bundle works without the rest of its package", () => {
    const path = join(createTemporaryDirectory(), "command.cjs");
    copyFileSync(join(dirname(LEGWORK_PATH), "command.cjs"), path);
    const nodeArguments = [path, "solve", "--jobs", "2", "--time-limit", "0.5"];
    const { stdout } = spawnSync(process.execPath, nodeArguments, { input: HARD_WAREHOUSE + EASY_WAREHOUSE });
    expect(String(stdout)).toBe("Undecided.\n1\n");
  });
});

describe("Ctrl-C", () => {
  test.each(["1", "2"])("in a hard case with %s jobs names the rest of the selection", async (jobCount) => {
    const { child, result, waitForStdout } = startStreaming([
      "solve",
      "--jobs",
      jobCount,
      "--cases",
      "2-5,7-",
    ]);
    child.stdin.end(EASY_WAREHOUSE.repeat(3) + HARD_WAREHOUSE + EASY_WAREHOUSE.repeat(4));
    await waitForStdout("1\n1\n");
    await setTimeout(500);
    child.kill("SIGINT");
    expect(await result).toEqual({
      stdout: "1\n1\n",
      stderr: "Interrupted. To resume, use --cases 4-5,7-\n",
      exitCode: 130,
    });
  });

  test("in a long stream ends on a whole record, and names the next case", async () => {
    const { child, result, waitForStdout } = startStreaming(["solve", "--jsonl"]);
    child.stdin.write(MAZE.repeat(1_000_000));
    await waitForStdout('"case":50000,');
    child.kill("SIGINT");
    // `npx` forwards the signal that the process group already received.
    await setTimeout(10);
    child.kill("SIGINT");
    const { stdout, stderr } = await result;
    const numbers = parseJsonLines(stdout).map((line) => line.case);
    expect(numbers.every((number, index) => number === index + 1)).toBe(true);
    expect(stderr).toContain(`--cases ${numbers.length + 1}-\n`);
  });
});
