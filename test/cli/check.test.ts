import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { generate } from "../../shared/index.ts";
import { createTemporaryDirectory, runLegwork, startLegwork } from "../support/command.ts";
import { SAMPLES, toLines } from "../support/puzzles.ts";

const { input, output } = SAMPLES.boxes;
const WRONG_OUTPUT = output.replace("WWW", "WW");
const LEVEL = toLines("#######/# @$ .#/#######");

/** Writes the files of a call. Returns their paths, and functions that make each judge's call. */
function createCall(files) {
  const directory = createTemporaryDirectory({ input, answer: output, ...files });
  const [inputPath, outputPath, answerPath, reportPath] = ["input", "output", "answer", "report"].map(
    (name) => join(directory, name),
  );
  return {
    inputPath,
    outputPath,
    reportPath,
    runTestlib: (...args) => runLegwork(["check", inputPath, outputPath, answerPath, ...args]),
    async runKattis(stdin, ...args) {
      const { exitCode } = await runLegwork(
        ["check", "--kattis", inputPath, answerPath, directory, ...args],
        stdin,
      );
      return { exitCode, message: readFileSync(join(directory, "judgemessage.txt"), "utf8") };
    },
  };
}

test.each([
  ["correct", output, 0, 42, /^ok .*2 of 2/],
  ["wrong", WRONG_OUTPUT, 1, 43, /^wrong answer .*is not solved/s],
  ["UTF-16", Buffer.from(`\ufeff${output}`, "utf16le"), 2, 43, /^wrong output format /],
])(
  "a judge gets the verdict of a %s output, and no link",
  async (_, text, testlibCode, kattisCode, pattern) => {
    const call = createCall({ output: text });
    const { stdout, stderr, exitCode } = await call.runTestlib("--testset", "tests", "--group", "1");
    expect([stdout, stderr, exitCode]).toEqual(["", expect.stringMatching(pattern), testlibCode]);
    expect(stderr).not.toContain("/p/");
    const kattis = await call.runKattis(text);
    expect([kattis.exitCode, stderr.endsWith(` ${kattis.message}`)]).toEqual([kattisCode, true]);
  },
);

describe("a testlib call", () => {
  test("writes the report file, with links on request", async () => {
    const call = createCall({ output: WRONG_OUTPUT });
    await call.runTestlib(call.reportPath, "--links");
    expect(readFileSync(call.reportPath, "utf8")).toMatch(/is not solved.*\n.*\/p\//);
  });

  test("escapes the XML report", async () => {
    const call = createCall({ output: output.replace("EseenWWW", "<é&") });
    expect((await call.runTestlib(call.reportPath, "-appes")).exitCode).toBe(2);
    expect(readFileSync(call.reportPath, "latin1")).toMatch(
      /^<\?xml .*\?><result outcome = "presentation-error">[^<]*&#60;&#233;&#38;[^<]*<\/result>\n$/,
    );
  });

  test("blames the contestant for a missing output, and the jury for a bad input", async () => {
    expect(await createCall({}).runTestlib()).toMatchObject({
      exitCode: 2,
      stderr: expect.stringMatching(/^wrong output format /),
    });
    expect(await createCall({ input: "?", output }).runTestlib()).toMatchObject({
      exitCode: 3,
      stderr: expect.stringMatching(/^FAIL /),
    });
  });

  test("works without an answer file, as online-judge-tools calls it", async () => {
    const { inputPath, outputPath } = createCall({ output });
    expect((await runLegwork(["check", inputPath, outputPath, ""])).exitCode).toBe(0);
  });
});

describe("a Kattis call", () => {
  test.each([
    ["run lengths", "49999(lr)\n".repeat(11)],
    ["binary data", Buffer.from(Array.from({ length: 5_000 }, (_, index) => index * 7))],
    ["an output above the limit", Buffer.alloc(65 * 1024 * 1024, "l")],
  ])("rejects %s", async (_, text) => {
    const { runKattis } = createCall({ input: `${LEVEL}\n`.repeat(11) });
    expect((await runKattis(text)).exitCode).toBe(43);
  });

  test.each([
    ["Impossible.", 42, "accepted"],
    ["", 43, "undecided"],
  ])("settles an undecided case by the jury's answer %j", async (answer, exitCode, verdict) => {
    const { runKattis } = createCall({ input: generate("sokoban", { count: 1, style: "largest" }), answer });
    expect(await runKattis("Impossible.", "--time-limit", "0.000001")).toEqual({
      exitCode,
      message: expect.stringMatching(`^${verdict}`),
    });
  });
});

describe("a call with two files", () => {
  test("gives links, as text or as JSON", async () => {
    const { inputPath, outputPath } = createCall({ output: WRONG_OUTPUT });
    const { stderr } = await runLegwork(["check", inputPath, outputPath]);
    const json = await runLegwork(["check", inputPath, outputPath, "--json"]);
    const [{ reason, link, line }] = JSON.parse(json.stdout).cases;
    expect(stderr).toBe(`wrong: 1 of 2 cases accepted\nCase 1: wrong. ${reason}\n  ${link}\n`);
    expect([json.exitCode, json.stderr, line]).toEqual([1, "", 2]);
  });

  test("reads another alphabet", async () => {
    const { inputPath, outputPath } = createCall({ input: toLines("WWWWW/WAOGW/WWWWW"), output: "R" });
    expect((await runLegwork(["check", inputPath, outputPath, "--symbols", "W_GOQAZ"])).exitCode).toBe(0);
  });

  test("keeps its verdict if standard error is closed", async () => {
    const { inputPath, outputPath } = createCall({ output });
    const child = startLegwork(["check", inputPath, outputPath]);
    child.stderr.destroy();
    expect((await once(child, "exit"))[0]).toBe(0);
  });

  test("exits 3 for a bad input, a missing file or a bad argument", async () => {
    const { inputPath, outputPath, reportPath } = createCall({ output });
    for (const args of [
      [outputPath, outputPath],
      [inputPath, reportPath],
      [inputPath, outputPath, "--jsn"],
      [],
    ]) {
      expect((await runLegwork(["check", ...args])).exitCode).toBe(3);
    }
  });
});

describe("a file alone", () => {
  const runStored = (text, ...args) => runLegwork(["check", createCall({ input: text }).inputPath, ...args]);

  test.each([
    ["RR", 0, /^accepted: 1 of 1 stored solution.*\nCase 1, line 5: accepted.*2 pushes/],
    ["RRR", 1, /^wrong: .*Move 3 .*line 5\.\n.*\/p\/.*step=3/s],
    ["RRxR", 2, /^malformed: /],
  ])("with the stored solution %s exits %i", async (route, expectedCode, pattern) => {
    const { stderr, exitCode } = await runStored(`${LEVEL}Solution\n${route}\n`);
    expect([stderr, exitCode]).toEqual([expect.stringMatching(pattern), expectedCode]);
  });

  test("is reported as JSON, and links carry the objective", async () => {
    const { stdout } = await runStored(`${LEVEL}Solution\nRU\n`, "--json", "--objective", "moves");
    expect(JSON.parse(stdout).cases).toMatchObject([
      { link: expect.stringContaining("objective=moves"), solutions: [{ verdict: "wrong", step: 2 }] },
    ]);
  });

  test("of another kind is a usage error", async () => {
    const { stderr, exitCode } = await runStored(input);
    expect([stderr, exitCode]).toEqual([expect.stringContaining("Expected INPUT OUTPUT"), 3]);
  });
});
