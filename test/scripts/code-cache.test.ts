import { execFileSync } from "node:child_process";
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { writeCodeCache } from "../../scripts/code-cache.ts";
import { createTemporaryDirectory } from "../support/command.ts";
import { SAMPLES } from "../support/puzzles.ts";
import { ROOT } from "../support/server.ts";

const { input, output } = SAMPLES.boxes;

/** Returns the path of a copy of the executable, with no cache. */
function copyCommand() {
  const directory = createTemporaryDirectory();
  for (const name of ["legwork.cjs", "command.cjs"])
    copyFileSync(join(ROOT, "dist", name), join(directory, name));
  return join(directory, "legwork.cjs");
}

/** Solves the sample, then prints the value of `expression`, in which `launcher` is the executable's exports. */
function evaluateAfterSolve(launcherPath, expression) {
  const source = `const launcher = require(process.argv[1]);
    process.on("exit", () => fs.writeSync(1, String(${expression})));`;
  return execFileSync(process.execPath, ["--eval", source, launcherPath, "solve"], {
    input,
    encoding: "utf8",
  });
}

test("the command runs with no cache, a valid one and a truncated one", () => {
  const launcherPath = copyCommand();
  const directory = join(launcherPath, "..");
  const solveSample = () => evaluateAfterSolve(launcherPath, "launcher.script.cachedDataRejected");
  expect(solveSample()).toBe(`${output}undefined`);
  expect(readdirSync(directory)).toHaveLength(2);

  writeCodeCache(launcherPath);
  expect(solveSample()).toBe(`${output}false`);

  const cachePath = join(
    directory,
    readdirSync(directory).find((name) => name.endsWith(".v8cache")),
  );
  writeFileSync(cachePath, readFileSync(cachePath).subarray(0, 1000));
  expect(solveSample()).toBe(`${output}true`);
});

test("a small solve loads none of the Node modules that only other commands use", () => {
  const loadedModules = evaluateAfterSolve(copyCommand(), "process.moduleLoadList");
  expect(loadedModules).toContain("NativeModule fs,");
  expect(loadedModules).not.toMatch(/NativeModule (child_process|crypto|zlib)\b/);
});
