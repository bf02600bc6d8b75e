/** Times large files through the command, against peer programs, and measures memory at ten times each size. */
import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { createInterface } from "node:readline";
import { Readable } from "node:stream";
import { Random } from "../../shared/algorithms/random.ts";
import { serializeCases } from "../../shared/services/puzzle-file.ts";
import { detectPeers } from "./files.ts";
import { createJudgeSizeMaze, createJudgeSizeMountain } from "./inputs.ts";
import { compareCommands, LEGWORK_COMMAND, measurePeakMegabytes, printTable } from "./measure.ts";

const SOLVE_COMMAND = [...LEGWORK_COMMAND, "solve"];
const MEMORY_SCALE = 10;
const MEMORY_TIMEOUT_MS = 600_000;
const STREAM_LEVEL_COUNT = 500_000;
const DISTINCT_LEVEL_COUNT = 1000;
const STREAM_MILESTONES = [100, 2000, 20_000];

function* generateWorkloads({ seed, legwork }) {
  const random = new Random(seed);
  const createInput = (kind, caseCount, createCase) =>
    serializeCases({ kind, cases: Array.from({ length: caseCount }, () => createCase(random)) });
  const tinyInput = legwork.generate("boxes", { seed, count: 10_000, style: "tiny" });
  yield { name: "10,000 tiny mazes", kind: "boxes", input: tinyInput };
  for (const count of [10_000, 100_000]) {
    const input = createInput("boxes", count, createJudgeSizeMaze);
    yield { name: `${count.toLocaleString("en")} mazes, 20 × 20`, kind: "boxes", input };
  }
  yield {
    name: "1,000 mountains, N = 100",
    kind: "mountain",
    input: createInput("mountain", 1000, createJudgeSizeMountain),
  };
}

function measureWorkload({ name, input }, peerCommands, runCount) {
  const commands = [SOLVE_COMMAND, [...SOLVE_COMMAND, "--jobs", "1"], ...peerCommands];
  const [run, serialRun, ...peerRuns] = compareCommands(commands, input, runCount);
  const scaledInput = Buffer.concat(Array(MEMORY_SCALE).fill(Buffer.from(input)));
  const row = {
    Workload: name,
    "Command, ms": run.elapsedMs,
    "--jobs 1, ms": serialRun.elapsedMs,
    "Same answers": run.exitCode === 0 && run.stdout === serialRun.stdout ? "yes" : "NO",
    MB: measurePeakMegabytes(SOLVE_COMMAND, input),
    [`MB at ${MEMORY_SCALE} times the size`]: measurePeakMegabytes(
      SOLVE_COMMAND,
      scaledInput,
      MEMORY_TIMEOUT_MS,
    ),
  };
  for (const [index, { elapsedMs, exitCode }] of peerRuns.entries())
    row[`Speedup over ${basename(peerCommands[index].at(-1))}`] =
      exitCode === 0 ? elapsedMs / run.elapsedMs : "failed";
  return row;
}

/** Pipes half a million levels to the command, and stops it after the last milestone. */
async function measureStream({ seed, legwork }) {
  const levels = `${legwork.generate("sokoban", { seed, count: DISTINCT_LEVEL_COUNT, style: "tiny", size: 10 })}\n`;
  const startMs = performance.now();
  const child = spawn(SOLVE_COMMAND[0], [...SOLVE_COMMAND.slice(1), "--jsonl"]);
  Readable.from(Array(STREAM_LEVEL_COUNT / DISTINCT_LEVEL_COUNT).fill(levels)).pipe(
    child.stdin.on("error", () => {}),
  );
  const rows = [];
  let answerCount = 0;
  for await (const _ of createInterface(child.stdout)) {
    if (!STREAM_MILESTONES.includes(++answerCount)) continue;
    rows.push({
      Answers: answerCount,
      "After, ms": performance.now() - startMs,
      "Peak MB": readPeakMegabytes(child.pid),
    });
    if (rows.length === STREAM_MILESTONES.length) break;
  }
  child.kill();
  return rows;
}

/** The peak resident set size of a running process, on Linux. */
function readPeakMegabytes(pid) {
  if (process.platform !== "linux") return undefined;
  return Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))[1]) / 1024;
}

export async function benchmarkBatches(settings) {
  const peers = detectPeers(settings);
  const rows = [];
  for (const workload of generateWorkloads(settings)) {
    const peerCommands = peers.filter(({ kind }) => kind === workload.kind).map(({ command }) => command);
    rows.push(measureWorkload(workload, peerCommands, settings.runCount));
  }
  printTable("Batches, including process start-up", rows);
  printTable("A stream of 500,000 Sokoban levels, 10 × 10", await measureStream(settings));
}
