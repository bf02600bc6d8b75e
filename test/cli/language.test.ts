import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { detectLocale } from "../../cli/messages.ts";
import { generate } from "../../shared/index.ts";
import { measureWidth } from "../../shared/messages/text-width.ts";
import { STRESS_MESSAGES } from "../../shared/messages/zh/stress.ts";
import { createSuite } from "../../shared/puzzles/suites.ts";
import { createTemporaryDirectory, runLegwork } from "../support/command.ts";
import { findEnglishWords, HAN } from "../support/english.ts";
import { SAMPLES } from "../support/puzzles.ts";
import { ROOT } from "../support/server.ts";

const COMMANDS = "solve optimize check generate stress validate grade package link serve".split(" ");
const ARGUMENT_NAMES = "file files solutions kind program programs".split(" ");
const BUGGY_SOLVER_PATH = join(ROOT, "test/cli/programs/buggy-solver.mjs");
const { input: MAZES, output: MAZE_ANSWERS } = SAMPLES.boxes;

const runInChinese = (args, input) => runLegwork(["--lang", "zh", ...args], input);

function expectChinese(text, allowedWords) {
  expect(text).toMatch(HAN);
  expect(findEnglishWords(text, allowedWords), text).toEqual([]);
}

test.each([
  [[], {}, "en"],
  [[], { LANG: "zh_CN.UTF-8" }, "zh"],
  [[], { LANG: "zh_CN.UTF-8", LC_MESSAGES: "C" }, "en"],
  [[], { LC_ALL: "zh_TW", LC_MESSAGES: "C" }, "zh"],
  [[], { LC_ALL: "", LANG: "zh" }, "zh"],
  [[], { LANG: "fr_FR.UTF-8" }, "en"],
  [["solve", "--lang=en"], { LC_ALL: "zh_CN" }, "en"],
  [["stress", "boxes", "--", "a.out", "--lang", "zh"], {}, "en"],
])("the arguments %j in the environment %j select %s", (args, environment, expected) => {
  expect(detectLocale(args, environment)).toBe(expected);
});

test("the built command reads the locale, and --lang overrides it", async () => {
  const environment = { LC_ALL: "zh_CN.UTF-8" };
  expectChinese((await runLegwork(["solve"], "?", environment)).stderr);
  expect((await runLegwork(["solve", "--lang", "en"], "?", environment)).stderr).toMatch(/^error: Line 1/);
});

test.each(["", ...COMMANDS])("the help for %j has no English", async (command) => {
  const { stdout } = await runInChinese([command, "--help"].filter(Boolean));
  expectChinese(stdout, ARGUMENT_NAMES);
});

test("the options' descriptions in the help start in one column, and fit in 80", async () => {
  const lines = (await runInChinese(["solve", "--help"])).stdout.split("\n");
  const indents = lines.flatMap((line) => /^ {2}(-.*?)? {2,}/.exec(line)?.[0].length ?? []);
  expect(indents.length).toBeGreaterThan(12);
  expect(new Set(indents).size).toBe(1);
  expect(Math.max(...lines.map(measureWidth))).toBeLessThanOrEqual(80);
});

test.each([
  "solv",
  "solve --jsno",
  "solve --jobs",
  "solve --jobs 0",
  "solve --kind x",
  "solve --json --jsonl",
  "solve a.in b.in",
  "solve missing.in",
  "generate",
  "generate boxes --size 1",
  "package boxes --out a.zip",
  "package x --format hydro --out a.zip",
  "check a.in b.out c.ans d.txt e.txt",
  "stress boxes ./missing",
])("the error of `%s` has no English, and the same exit code", async (commandLine) => {
  const args = commandLine.split(" ");
  const { stderr, exitCode } = await runInChinese(args);
  expectChinese(stderr, ["solv", "size"]);
  expect(exitCode).toBe((await runLegwork(args)).exitCode);
});

test("standard output is the same in Chinese, and a thread's errors are translated", async () => {
  expect((await runInChinese(["solve"], MAZES)).stdout).toBe(MAZE_ANSWERS);
  const levels = `${generate("sokoban", { style: "tiny", count: 3 })}\n######\n#@$$.#\n######\n`;
  const args = ["solve", "--jobs", "2"];
  const [english, chinese] = [await runLegwork(args, levels), await runInChinese(args, levels)];
  expect({ ...chinese, stderr: "" }).toEqual({ ...english, stderr: "" });
  expectChinese(chinese.stderr);
});

test("a judge's call keeps testlib's prefix before a Chinese reason", async () => {
  const directory = createTemporaryDirectory({
    in: MAZES,
    out: MAZE_ANSWERS.replace(/\w\n\n/, "\n\n"),
    ans: MAZE_ANSWERS,
  });
  const { stderr, exitCode } = await runInChinese([
    "check",
    ...["in", "out", "ans"].map((name) => join(directory, name)),
  ]);
  expect([exitCode, stderr]).toEqual([1, expect.stringMatching(/^wrong answer /)]);
  expectChinese(stderr.slice("wrong answer ".length));
});

test("the report of stress has no English, and its rows line up", async () => {
  const { stderr, exitCode } = await runInChinese([
    "stress",
    "boxes",
    "--",
    process.execPath,
    BUGGY_SOLVER_PATH,
    "no-reversal",
  ]);
  expect(exitCode).toBe(1);
  expectChinese(
    stderr,
    createSuite("boxes").flatMap(({ name }) => name.split("-")),
  );
  const labels = stderr.match(/^\p{sc=Han}+ {2,}/gmu);
  expect(labels.length).toBeGreaterThan(3);
  expect(new Set(labels.map(measureWidth)).size).toBe(1);
});

test("the table of grade lines up, and its CSV keeps the English verdicts", async () => {
  const files = {
    "1.in": MAZES,
    "a.js": `console.log(${JSON.stringify(MAZE_ANSWERS)})`,
    "b.js": "process.exit(1)",
  };
  const directory = createTemporaryDirectory(files);
  const args = ["grade", "boxes", join(directory, "a.js"), join(directory, "b.js"), "--tests", directory];
  const { stdout } = await runInChinese(args);
  expectChinese(stdout);
  const rows = stdout.split("\n").slice(0, 3);
  expect(rows[1]).toContain(STRESS_MESSAGES.verdicts.accepted);
  expect(new Set(rows.map((row) => measureWidth(row.replace(/\S+$/, "")))).size).toBe(1);
  expect((await runInChinese([...args, "--csv"])).stdout).toMatch(/,accepted,.*\n.*,crash,/);
});

test("a Hydro package has both statements, and a Kattis package the Chinese one only on request", async () => {
  const createPackage = async (format, lang) => {
    const directory = createTemporaryDirectory();
    await runLegwork(["package", "mountain", "--format", format, "--out", directory, "--lang", lang]);
    return directory;
  };
  const statement = readFileSync(join(await createPackage("hydro", "en"), "problem_zh.md"), "utf8");
  expectChinese(statement, ["input", "output"]);
  const listStatements = async (lang) =>
    readdirSync(join(await createPackage("kattis", lang), "problem_statement"));
  expect(await listStatements("en")).toEqual(["problem.en.tex"]);
  expect(await listStatements("zh")).toEqual(["problem.en.tex", "problem.zh.tex"]);
});
