import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { createTemporaryDirectory, runLegwork } from "../support/command.ts";

const runProgram = (command, commandArguments, input) =>
  spawnSync(command, commandArguments, { input, encoding: "utf8" });

test.each(["boxes", "warehouse", "mountain"])(
  "the programs of a Kattis package for %s agree",
  async (kind) => {
    const directory = createTemporaryDirectory();
    expect((await runLegwork(["package", kind, "--format", "kattis", "--out", directory])).exitCode).toBe(0);
    expect(readFileSync(join(directory, "problem_statement/problem.en.tex"), "utf8")).toMatch(
      /^\\problemname\{[^`]+$/,
    );
    const [inputPath, answerPath] = readdirSync(join(directory, "data/secret"))
      .sort()
      .slice(0, 2)
      .reverse()
      .map((name) => join(directory, `data/secret/${name}`));
    const input = readFileSync(inputPath, "utf8");
    const validateInput = (text) =>
      runProgram(join(directory, "input_validators/legwork/run"), [], text).status;
    expect([validateInput(input), validateInput(`${input} `)]).toEqual([42, 43]);
    const { stdout } = runProgram(
      process.execPath,
      [join(directory, "submissions/accepted/legwork.js")],
      input,
    );
    expect(stdout).toBe(readFileSync(answerPath, "utf8"));
    const checkOutput = (text) =>
      runProgram(join(directory, "output_validators/legwork/run"), [inputPath, answerPath, directory], text)
        .status;
    expect([checkOutput(stdout), checkOutput("7\n")]).toEqual([42, 43]);
  },
);

test("a Hydro zip has the sample in its statement, and a checker with testlib's prefixes", async () => {
  const directory = createTemporaryDirectory({ wrong: "999.00\n" });
  await runLegwork(["package", "mountain", "--format", "hydro", "--out", join(directory, "problem.zip")]);
  const files = unzipSync(readFileSync(join(directory, "problem.zip")));
  expect(strFromU8(files["mountain/problem_en.md"])).toContain(strFromU8(files["mountain/testdata/1.in"]));
  for (const name of ["1.in", "1.out", "checker.js"])
    writeFileSync(join(directory, name), files[`mountain/testdata/${name}`]);
  const checkOutput = (name) =>
    runProgram(
      process.execPath,
      ["checker.js", "1.in", name, "1.out"].map((file) => join(directory, file)),
    ).stderr;
  expect(checkOutput("1.out")).toMatch(/^ok /);
  expect(checkOutput("wrong")).toMatch(/^wrong (answer|output format) /);
});

test("an existing file is not overwritten, and Sokoban has no package", async () => {
  const directory = createTemporaryDirectory({ "problem.yaml": "mine" });
  expect((await runLegwork(["package", "boxes", "--format", "kattis", "--out", directory])).exitCode).toBe(2);
  expect(readFileSync(join(directory, "problem.yaml"), "utf8")).toBe("mine");
  expect(
    (await runLegwork(["package", "sokoban", "--format", "hydro", "--out", join(directory, "a")])).exitCode,
  ).toBe(2);
});
