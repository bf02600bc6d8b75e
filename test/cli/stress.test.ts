import { readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { solve } from "../../shared/index.ts";
import { KINDS } from "../../shared/puzzles/definitions.ts";
import { getEngine } from "../../shared/puzzles/engines.ts";
import { parsePuzzle } from "../../shared/services/parse.ts";
import { serializeCases } from "../../shared/services/puzzle-file.ts";
import { createTemporaryDirectory, LEGWORK_PATH, runLegwork } from "../support/command.ts";
import { ROOT } from "../support/server.ts";
import { listRunningPids, runInDirectory, startInDirectory } from "./programs/processes.ts";
import { createNodeSource, LANGUAGES } from "./programs/sources.ts";

const BUGGY_SOLVER = [process.execPath, join(ROOT, "test/cli/programs/buggy-solver.mjs")];
const CORRECT_SOLVER = [process.execPath, LEGWORK_PATH, "solve"];
const LONG_LIMITS = ["--time-limit", "30", "--duration", "60"];
const SHORT_TIME_LIMIT = ["--time-limit", "1"];
const ONE_MOUNTAIN = "1\n0 0\n1 1\n2 0\n1 2 0\n0\n";
const WAREHOUSES = {
  solvable: "3 1 1\n2..\n...\n.E.\n",
  impossible: "3 1 1\n4..\n...\n..E\n",
  twelveSteps: "8 1 1\n22222222\n.......2\n.......2\n.......2\n.......2\n.......E\n........\n........\n",
};

const createFile = (content = "") => join(createTemporaryDirectory({ file: content }), "file");
const runStress = (kind, bugName, options = LONG_LIMITS, logPath = createFile()) =>
  runLegwork(["stress", kind, ...options, "--", ...BUGGY_SOLVER, bugName, logPath]);
const waitUntilStopped = (pidPath) =>
  vi.waitFor(() => expect(listRunningPids(pidPath)).toEqual([]), { timeout: 5000 });

function hasReversal(maze) {
  const { route = "" } = solve(serializeCases({ kind: "boxes", cases: [maze] })).cases[0];
  return /N[a-z]*S|S[a-z]*N|W[a-z]*E|E[a-z]*W/.test(route);
}

describe("a failure", () => {
  test("is found in the suite, and explained", async () => {
    const { stdout, stderr, exitCode } = await runStress("boxes", "no-reversal");
    const { cases } = parsePuzzle(stdout);
    expect([exitCode, cases.length, hasReversal(cases[0])]).toEqual([1, 1, true]);
    expect(stderr).toMatch(/^Wrong answer after \d+ right answers?, in suite group/m);
    expect(stderr).toMatch(/Yours +Maze #1\n +Impossible\.\nBest +\w+\nReason +The case is not impossible/);
    expect(stderr).toMatch(/Cause .*only the box's cell/);
    expect(stderr).toMatch(/Replay +http:\S+\/p\/1/);
  });

  test("in a given input is shrunk to a local minimum", async () => {
    const path = createFile("1 3\nSBT\n3 5\nTSB..\n##...\n#####\n");
    const { stdout } = await runStress("boxes", "no-reversal", [...LONG_LIMITS, "--input", path]);
    const { cases } = parsePuzzle(stdout);
    expect(cases.map(hasReversal)).toEqual([true]);
    expect([...getEngine("boxes").shrinkCase(cases[0])].filter(hasReversal)).toEqual([]);
  });

  test("may be a crash", async () => {
    const { stdout, stderr, exitCode } = await runStress("boxes", "crash");
    expect([exitCode, solve(stdout).cases.map(({ pushes }) => pushes >= 3)]).toEqual([1, [true]]);
    expect(stderr).toMatch(/exited with code 1\.\nStderr[\s\S]*queue overflow/);
  });

  test("that needs a sequence of cases keeps that sequence", async () => {
    const input = `${"1 4\nT.BS\n".repeat(3)}1 3\nSBT\n`;
    const { stdout, stderr } = await runStress("boxes", "stale-state", [
      ...LONG_LIMITS,
      "--input",
      createFile(input),
    ]);
    expect(parsePuzzle(stdout).cases).toHaveLength(2);
    expect(stderr).toContain("only when these 2 cases follow one another; is everything reset");
  });

  test.each([
    ["boxes", "no-empty-line"],
    ["warehouse", "no-line-break"],
    ["warehouse", "debug-line"],
    ["mountain", "constant-time"],
  ])("of %s from %s gets no cause and no question about state", async (kind, bugName) => {
    const { stderr, exitCode } = await runStress(kind, bugName);
    expect(exitCode).toBe(1);
    expect(stderr).not.toMatch(/Cause|reset/);
  });

  test("shows the program's raw output, escaped", async () => {
    const { stderr } = await runStress("mountain", "debug-line", [
      ...LONG_LIMITS,
      "--input",
      createFile(ONE_MOUNTAIN),
    ]);
    expect(stderr).toMatch(/^Wrong format[\s\S]*Yours +\\u\{1b\}\[31mread 1\n +1\.41\n/m);
    expect(stderr).not.toContain("\x1b");
  });

  test("may be output without end", async () => {
    const { stderr } = await runLegwork([
      "stress",
      "mountain",
      "--time-limit",
      "30",
      "--input",
      createFile(ONE_MOUNTAIN),
      "yes",
    ]);
    expect(stderr).toMatch(/^Crash[\s\S]*more lines[\s\S]*more than 16 MB/m);
  });

  test("that no rerun repeats is only mentioned", async () => {
    const { stderr, exitCode } = await runStress("mountain", "fails-once", [
      "--input",
      createFile(ONE_MOUNTAIN),
    ]);
    expect([exitCode, stderr]).toEqual([0, expect.stringMatching(/Flaky +One run failed/)]);
  });
});

describe("a timeout", () => {
  test("kills the program's process group", async () => {
    const pidPath = createFile();
    const { stderr, exitCode } = await runStress(
      "boxes",
      "hang",
      [...SHORT_TIME_LIMIT, "--duration", "0.1"],
      pidPath,
    );
    expect([exitCode, stderr]).toEqual([1, expect.stringContaining("still running after 1 s")]);
    await waitUntilStopped(pidPath);
  });

  test("is isolated, and reported with the number of right answers before it", async () => {
    const path = createFile(WAREHOUSES.solvable.repeat(3) + WAREHOUSES.impossible);
    const { stdout, stderr } = await runStress("warehouse", "hang-on-impossible", [
      ...SHORT_TIME_LIMIT,
      "--input",
      path,
    ]);
    expect(solve(stdout).output).toBe("Impossible.\n");
    expect(stderr).toMatch(/^Timeout after 3 right answers/m);
  });

  test("does not end the search for a wrong answer", async () => {
    const path = createFile(WAREHOUSES.impossible + WAREHOUSES.twelveSteps);
    const { stdout, stderr } = await runStress("warehouse", "hang-and-wrong", [
      "--time-limit",
      "3",
      "--input",
      path,
    ]);
    expect(solve(stdout).output).toBe("12\n");
    expect(stderr).toMatch(/^Wrong answer[\s\S]*^Timeout +The program also exceeded/m);
  });

  test("is not caused by a slow start", async () => {
    const { exitCode } = await runStress("mountain", "slow-start", [
      ...SHORT_TIME_LIMIT,
      "--input",
      createFile(ONE_MOUNTAIN),
    ]);
    expect(exitCode).toBe(0);
  });
});

describe("a correct program", () => {
  test.each(KINDS)("passes for %s, with what was tried", async (kind) => {
    const options = ["--duration", "1e-9", "--time-limit", "1e12", "--ties", "strict"];
    const { stdout, stderr, exitCode } = await runLegwork([
      "stress",
      kind,
      ...options,
      "--",
      ...CORRECT_SOLVER,
    ]);
    expect([stdout, exitCode]).toEqual(["", 0]);
    expect(stderr).toMatch(/^No failure in [1-9][\s\S]*Tried .* from the suite: sample[\s\S]*Slowest +\d/m);
    expect(/Time +[\d.]+ s for a judge-size file/.test(stderr)).toBe(kind !== "sokoban");
  });

  test("is given only the requested style", async () => {
    const options = ["--duration", "0.1", "--style", "ties", "--size", "4"];
    const { stderr } = await runLegwork(["stress", "boxes", ...options, "--", ...CORRECT_SOLVER]);
    expect(stderr).toMatch(/Tried +\d+ cases? from random styles: ties\nSlowest/);
  });
});

test("--size fixes the size of the cases, and a very long --duration is valid", async () => {
  const directory = createTemporaryDirectory({
    "a.mjs": createNodeSource('/^7$/m.test(input) ? "" : output'),
  });
  const { stdout } = await runInDirectory(directory, [
    "stress",
    "mountain",
    "--size",
    "7",
    "--duration",
    "1e15",
    "a.mjs",
  ]);
  expect(stdout).toMatch(/^7\n/);
});

test("SIGINT prints the failure so far, and leaves no process and no file", async () => {
  const [pidPath, temporaryDirectory] = [createFile(), createTemporaryDirectory()];
  const args = [
    "stress",
    "mountain",
    "--time-limit",
    "600",
    "--",
    ...BUGGY_SOLVER,
    "wrong-then-hang",
    pidPath,
  ];
  const { child, result } = startInDirectory(ROOT, args, { TMPDIR: temporaryDirectory });
  await vi.waitFor(() => expect(listRunningPids(pidPath)).toHaveLength(2), { timeout: 60_000 });
  child.kill("SIGINT");
  const { stdout, stderr, exitCode } = await result;
  expect([exitCode, parsePuzzle(stdout).kind, readdirSync(temporaryDirectory)]).toEqual([
    130,
    "mountain",
    [],
  ]);
  expect(stderr).toMatch(/^Interrupted\. Wrong answer.* so far:/m);
  await waitUntilStopped(pidPath);
});

describe.each(LANGUAGES)("a .$extension file", ({ extension, source, invalidSource }) => {
  const name = `my program.${extension}`;
  const runSource = async (text) => {
    const directory = createTemporaryDirectory({ [name]: text, "1.in": ONE_MOUNTAIN });
    const result = await runInDirectory(directory, ["stress", "mountain", name, "--input", "1.in"]);
    expect(readdirSync(directory).sort()).toEqual(["1.in", name]);
    return result;
  };

  test("is compiled and run", async () => {
    expect(await runSource(source)).toMatchObject({
      stderr: expect.stringMatching(/Yours +999\.00\nBest +1\.41/),
      exitCode: 1,
    });
  });

  test("that does not compile is bad input", async () => {
    expect(await runSource(invalidSource)).toMatchObject({
      stderr: expect.stringMatching(/does not compile[\s\S]*undeclared/),
      exitCode: 2,
    });
  });
});

describe("advice", () => {
  test.each([
    [["echo hello; echo"], "remove the quotes"],
    [["./solve.sh"], "chmod +x ./solve.sh"],
    [["solve.sh"], "write ./solve.sh"],
    [["./my missing.cpp"], "no such file"],
    [["a.cpp"], "needs g++"],
    [["a.cpp", "--style", "unknown"], "unknown"],
    [["a.js", "--input", "solve.sh"], "solve.sh: "],
  ])("for %j contains %j", async (args, expected) => {
    const directory = createTemporaryDirectory({ "solve.sh": "#!/bin/sh\n", "a.cpp": "", "a.js": "" });
    const result = await runInDirectory(directory, ["stress", "boxes", ...args], { PATH: "/nonexistent" });
    expect(result).toMatchObject({ stderr: expect.stringContaining(expected), exitCode: 2 });
  });

  test.each([
    [
      'fs.readFileSync("in.txt")',
      /Advice +The program did not read standard input, and its code names in\.txt/,
    ],
    [
      'fs.readFileSync(0); fs.writeFileSync("out.txt", "1.41")',
      /Advice +The program printed nothing, and its code names out\.txt/,
    ],
    ['fs.readFileSync(process.argv[2] ? "in.txt" : "/dev/stdin"); console.log("1.00")', /Reason.*\nReplay/],

    ['fs.readFileSync(process.argv[2] ? "in.txt" : 0); console.log("1.00")', /Reason.*\nReplay/],
  ])("for a program that runs %s", async (statement, expected) => {
    const directory = createTemporaryDirectory({
      "a.js": `const fs = require("fs"); ${statement}`,
      "1.in": ONE_MOUNTAIN,
    });
    const { stderr } = await runInDirectory(directory, ["stress", "mountain", "a.js", "--input", "1.in"]);
    expect(stderr).toMatch(expected);
    expect(readdirSync(directory)).not.toContain("out.txt");
  });
});
