import { join } from "node:path";
import { expect, test } from "vitest";
import { createTemporaryDirectory, runLegwork } from "../support/command.ts";
import { SAMPLES } from "../support/puzzles.ts";

const { input, output } = SAMPLES.boxes;

test.each([
  [[], input, 0],
  [[], input.replace("SB", "sB"), 2],
  [[], "", 2],
  [["--kattis"], input, 42],
  [["--kattis"], `${input}\n`, 43],
  [["--kattis"], "\0\u00ff", 43],
  [["--kattis", "--kind", "mountain"], input, 43],
])("validate %j exits by the input's validity (%#)", async (options, text, exitCode) => {
  expect(await runLegwork(["validate", ...options], text)).toMatchObject({ stdout: "", exitCode });
});

test("--answer accepts a right answer file, and locates a wrong answer", async () => {
  const directory = createTemporaryDirectory({ right: output, wrong: output.replace("Impossible.", "EE") });
  expect((await runLegwork(["validate", "--answer", join(directory, "right")], input)).exitCode).toBe(0);
  expect(await runLegwork(["validate", "--answer", join(directory, "wrong")], input)).toMatchObject({
    stderr: expect.stringContaining("case 2, line 5"),
    exitCode: 2,
  });
});
