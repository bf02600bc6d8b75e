import { spawnSync } from "node:child_process";
import { closeSync, existsSync, mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { readDeployment } from "../../cli/miniflare-options.ts";
import { WORK_PER_MILLISECOND } from "../../shared/core/budget.ts";
import { ROOT } from "../support/server.ts";

export const LEGWORK_COMMAND = [process.execPath, join(ROOT, "dist/legwork.cjs")];
/** The default work budget of a request. */
export const EDGE_WORK = readDeployment(ROOT).worker.bindings.WORK_BUDGET * WORK_PER_MILLISECOND;
const GNU_TIME_PATH = "/usr/bin/time";

const temporaryDirectory = mkdtempSync(join(tmpdir(), "legwork-bench-"));
process.on("exit", () => rmSync(temporaryDirectory, { recursive: true }));

export function getMedian(values) {
  return values.toSorted((first, second) => first - second)[values.length >> 1];
}

/** Calls `action` `runCount` times, and returns the median time and the last result. */
export async function measureTime(runCount, action) {
  const timesMs = [];
  let result;
  for (let run = 0; run < runCount; run++) {
    const startMs = performance.now();
    result = await action();
    timesMs.push(performance.now() - startMs);
  }
  return { elapsedMs: getMedian(timesMs), result };
}

/** Times a process whose standard input and output are files. `exitCode` is null if it was killed. */
export function runProcess([executable, ...args], input, timeoutMs = 30_000) {
  const [inputPath, outputPath] = [join(temporaryDirectory, "in"), join(temporaryDirectory, "out")];
  writeFileSync(inputPath, input);
  const stdio = [openSync(inputPath, "r"), openSync(outputPath, "w"), "pipe"];
  const startMs = performance.now();
  const { status, stderr } = spawnSync(executable, args, {
    stdio,
    timeout: timeoutMs,
    killSignal: "SIGKILL",
  });
  const elapsedMs = performance.now() - startMs;
  stdio.slice(0, 2).forEach(closeSync);
  const stdout = status === null ? "" : readFileSync(outputPath, "utf8");
  return { elapsedMs, exitCode: status, stdout, stderr: String(stderr) };
}

/**
 * Interleaves `runCount` runs of each command, so that system noise affects all of them equally. A command that fails
 * or times out is not run again.
 */
export function compareCommands(commands, input, runCount) {
  const firstRound = commands.map((command) => runProcess(command, input));
  const runRound = () =>
    firstRound.map((result, index) => (result.exitCode === 0 ? runProcess(commands[index], input) : result));
  const rounds = [firstRound, ...Array.from({ length: runCount - 1 }, runRound)];
  return firstRound.map((result, index) => ({
    ...result,
    elapsedMs: getMedian(rounds.map((round) => round[index].elapsedMs)),
  }));
}

/** The peak resident set size, or undefined without GNU time. */
export function measurePeakMegabytes(command, input, timeoutMs) {
  if (process.platform !== "linux" || !existsSync(GNU_TIME_PATH)) return undefined;
  const { stderr } = runProcess([GNU_TIME_PATH, "-f", "\n%M", ...command], input, timeoutMs);
  return Number(stderr.trim().split("\n").at(-1)) / 1024;
}

function formatCell(value = "") {
  if (typeof value !== "number") return value;
  return value.toFixed(Number.isInteger(value) || value >= 100 ? 0 : value >= 10 ? 1 : 2);
}

/** Prints `rows` as a Markdown table, with a column for each key. */
export function printTable(title, rows) {
  if (rows.length === 0) return;
  const keys = [...new Set(rows.flatMap(Object.keys))];
  const cells = [keys, keys.map(() => "---"), ...rows.map((row) => keys.map((key) => formatCell(row[key])))];
  const widths = keys.map((_, column) => Math.max(...cells.map((line) => line[column].length)));
  const lines = cells.map(
    (line) => `| ${line.map((cell, column) => cell.padEnd(widths[column])).join(" | ")} |`,
  );
  console.log(`\n## ${title}\n\n${lines.join("\n")}`);
}

export async function postText(origin, path, body) {
  // `runProcess` blocks the event loop for long enough that a keep-alive connection would be stale.
  const response = await fetch(origin + path, { method: "POST", body, headers: { Connection: "close" } });
  return { status: response.status, text: await response.text() };
}
