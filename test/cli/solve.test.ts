import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";
import { expect, test } from "vitest";
import { LEGWORK_PATH, runLegwork } from "../support/command.ts";
import { SAMPLES, toLines } from "../support/puzzles.ts";

const VALID_LEVEL = "#####/#@$.#/#####";
const INVALID_LEVEL = "#####/#@$$#/#####";

test("an invalid level prints Invalid., reports its location, and exits 2", async () => {
  const input = toLines([INVALID_LEVEL, VALID_LEVEL, INVALID_LEVEL].join("//"));
  const { stdout, stderr, exitCode } = await runLegwork(["solve"], input);
  expect([stdout, exitCode]).toEqual(["Level #1\nInvalid.\n\nLevel #2\nR\n\nLevel #3\nInvalid.\n\n", 2]);
  expect(stderr).toMatch(/Case 1, line 1.*\n.*Case 3, line 9/);
});

test("--symbols gives the link of the standard text", async () => {
  const { stdout } = await runLegwork(["link", "--symbols", "W_gbBPQ"], toLines("WWWWW/WPbgW/WWWWW"));
  expect(stdout).toBe((await runLegwork(["link"], toLines(VALID_LEVEL))).stdout);
  expect(stdout).toContain("/p/1");
});

test("no permalink is printed that a server would refuse", async () => {
  const getPermalink = async (caseCount) =>
    JSON.parse((await runLegwork(["solve", "--json"], "1 4\nSB.T\n".repeat(caseCount))).stdout).permalink;
  expect(await getPermalink(10_000)).toContain("/p/1");
  expect(await getPermalink(10_001)).toBeNull();
});

test.each([
  ["a file name", ["solve", "a\x1b]0;b\x07\x7f\x9b\r.in"]],
  ["an unknown option", ["solve", "--\x1b[2J"]],
  ["an option's value", ["solve", "--base", "http://a/\x1b[2J"]],
  ["an unknown command", ["\x1b[2J"]],
])("no control character of %s reaches the terminal", async (_, commandArguments) => {
  const { stderr, exitCode } = await runLegwork(commandArguments);
  expect([exitCode, stderr.includes("\\u{1b}"), /[^\P{Cc}\n]/u.test(stderr)]).toEqual([2, true, false]);
});

test("a non-blocking standard input is read to its end", async () => {
  // Accessing `process.stdin` puts a pipe in non-blocking mode, as a parent process may have done.
  const child = spawn(process.execPath, [
    "--import",
    "data:text/javascript,process.stdin",
    LEGWORK_PATH,
    "solve",
  ]);
  const result = Promise.all([text(child.stdout), once(child, "close")]);
  child.stdin.write(SAMPLES.boxes.input.slice(0, 6));
  await setTimeout(1000);
  child.stdin.end(SAMPLES.boxes.input.slice(6));
  expect(await result).toEqual([SAMPLES.boxes.output, [0, null]]);
});
