import { chmodSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { formatCsv, formatJson, formatTable } from "../../cli/grade/formats.ts";

import { generate } from "../../shared/index.ts";
import { createSuite } from "../../shared/puzzles/suites.ts";
import { createTemporaryDirectory, LEGWORK_PATH, runLegwork } from "../support/command.ts";
import { listRunningPids, runInDirectory, startInDirectory } from "./programs/processes.ts";
import { createNodeSource } from "./programs/sources.ts";

const TESTS = { "2.in": "1 3\nSBT\n0 0\n", "10.in": "1 3\nSBT\n3 4\n....\nSB.T\n....\n0 0\n" };
const HOSTILE_GRADE = {
  program: '=1+"a",\nb\x1b[2J\x9b',
  verdict: "wrong",
  passed: 0,
  total: 1,
  output: "-1\r\x07",
};

test("each program gets its own verdict, in argument order", async () => {
  const programs = {
    "hang.js": 'if (require("fs").readFileSync(0).length > 4) for (;;);',
    "correct.mjs": createNodeSource('(fs.writeFileSync("marker", ""), output)'),
    "isolated.mjs": createNodeSource('fs.existsSync("marker") ? "" : output'),
    "wrong.mjs": createNodeSource('output.replace(/\\w*EE/, "Impossible.")'),
    "crash.js": "process.exit(3)",
    "invalid.js": "let value = ;",
    executable: `#!/bin/sh\nexec "${process.execPath}" "${LEGWORK_PATH}" solve`,
  };
  const directory = createTemporaryDirectory({ ...programs, ...TESTS });
  chmodSync(join(directory, "executable"), 0o755);
  const names = [...Object.keys(programs), "missing.cpp"];
  const { stdout, exitCode } = await runInDirectory(directory, [
    "grade",
    "boxes",
    ...names,
    "--tests",
    ".",
    "--json",
  ]);
  const grades = JSON.parse(stdout).programs;
  expect([exitCode, grades.map(({ program }) => program)]).toEqual([1, names]);
  expect(grades).toMatchObject([
    { verdict: "timeout", test: "2.in", passed: 0 },
    { verdict: "accepted", passed: 3, total: 3 },
    { verdict: "accepted" },
    { verdict: "wrong", test: "10.in", passed: 2, expected: "EE", link: expect.stringContaining("/p/1") },
    { verdict: "crash", reason: "The program exited with code 3." },
    { verdict: "compile-error", compileError: expect.stringContaining("SyntaxError") },
    { verdict: "accepted" },
    { verdict: "error", reason: expect.stringContaining("no such file") },
  ]);
  expect(grades[3].input).toBe("1 4\nSB.T\n0 0\n");

  expect(readdirSync(directory)).not.toContain("marker");
});

test("the default tests are the suite, and the default report is a table", async () => {
  const directory = createTemporaryDirectory({ "correct.mjs": createNodeSource() });
  const { stdout, exitCode } = await runInDirectory(directory, [
    "grade",
    "boxes",
    "correct.mjs",
    "--time-limit",
    "30",
  ]);
  const total = createSuite("boxes").flatMap(({ cases }) => cases).length;
  expect(stdout).toMatch(
    new RegExp(`^Verdict +Passed +Time +Program\naccepted +${total}/${total} .* correct.mjs\n$`),
  );
  expect(exitCode).toBe(0);
});

test("programs run in parallel, and SIGINT stops them all", async () => {
  const directory = createTemporaryDirectory({
    ...TESTS,
    pids: "",
    "hang.js": `const fs = require("fs");
if (fs.readFileSync(0).length > 4) for (fs.appendFileSync(__dirname + "/pids", process.pid + "\\n"); ; );`,
  });
  const pidPath = join(directory, "pids");
  const options = ["--tests", ".", "--jobs", "2", "--time-limit", "600", "--csv"];
  const { child, result } = startInDirectory(directory, ["grade", "boxes", "hang.js", "hang.js", ...options]);
  await vi.waitFor(() => expect(listRunningPids(pidPath)).toHaveLength(2), { timeout: 60_000 });
  child.kill("SIGINT");
  expect(await result).toMatchObject({
    stdout: expect.stringMatching(/(\nhang\.js,interrupted,.*){2}/),
    exitCode: 130,
  });
  await vi.waitFor(() => expect(listRunningPids(pidPath)).toEqual([]), { timeout: 5000 });
});

test.each([
  [{}, ["--tests", "."], "no .in file"],
  [{}, ["--tests", "missing"], "no such directory"],
  [{ "1.in": "1 3\nSB?\n" }, ["--tests", "."], "1.in: "],
  [{}, ["--jobs", "0"], "at least 1"],
  [{}, ["--json", "--csv"], "cannot be used with"],
])("with the files %j, %j is bad input", async (files, options, expected) => {
  const result = await runInDirectory(createTemporaryDirectory(files), [
    "grade",
    "boxes",
    "a.js",
    ...options,
  ]);
  expect(result).toEqual({ stdout: "", stderr: expect.stringContaining(expected), exitCode: 2 });
});

test("a name or an output stays text in a spreadsheet", () => {
  expect(formatCsv([HOSTILE_GRADE]).replace(/^.*\n/, "")).toBe(
    `"'=1+""a"",\nb\\u{1b}[2J\\u{9b}",wrong,0,1,,,,,,,,'-1\\u{d}\\u{7},,\n`,
  );
  for (const program of ["+a", "-a", "@a", " =a"]) {
    expect(formatCsv([{ ...HOSTILE_GRADE, program }])).toContain(`\n'${program},`);
  }
});

test("no report contains a control character, and JSON keeps the name exactly", () => {
  for (const format of [formatTable, formatCsv, formatJson]) {
    expect(format([HOSTILE_GRADE])).not.toMatch(/(?!\n)\p{C}/u);
  }
  expect(JSON.parse(formatJson([HOSTILE_GRADE]))).toEqual({ programs: [HOSTILE_GRADE] });
});

test("slow tests are solved on threads, and keep their order", async () => {
  const input = generate("warehouse", { seed: 1, count: 24, style: "crowded" });
  const tests = Object.fromEntries(Array.from({ length: 8 }, (_, index) => [`${index + 1}.in`, input]));
  const directory = createTemporaryDirectory({ ...tests, "crash.js": "process.exit(3)" });
  vi.stubEnv("NODE_DEBUG", "worker");
  onTestFinished(() => vi.unstubAllEnvs());
  const options = ["--tests", directory, "--jobs", "2", "--json"];
  const { stdout, stderr } = await runLegwork([
    "grade",
    "warehouse",
    join(directory, "crash.js"),
    ...options,
  ]);
  expect(JSON.parse(stdout).programs).toMatchObject([{ verdict: "crash", test: "1.in", total: 192 }]);
  expect(stderr).toContain("create new worker");
});
