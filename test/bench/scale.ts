/** Times single large cases over HTTP with the default budget. Memory is measured in Node: workerd does not report it. */
import { join } from "node:path";
import { Random } from "../../shared/algorithms/random.ts";
import { MEMORY_LIMITS } from "../../shared/core/limits.ts";
import { parsePuzzle } from "../../shared/services/parse.ts";
import { serializeCases } from "../../shared/services/puzzle-file.ts";
import { ROOT } from "../support/server.ts";
import { LARGE_MAZES, LARGE_MOUNTAINS } from "./inputs.ts";
import { EDGE_WORK, measurePeakMegabytes, measureTime, postText, printTable } from "./measure.ts";

const PROBE_COMMAND = [process.execPath, join(ROOT, "test/bench/memory-probe.mjs")];

/** The increase in peak resident memory from parsing, solving and formatting, including the JIT compiler and garbage. */
function measureWorkingMegabytes(input) {
  const peakMegabytes = measurePeakMegabytes([...PROBE_COMMAND, EDGE_WORK, MEMORY_LIMITS.edge], input);
  return Math.max(0, peakMegabytes - measurePeakMegabytes(PROBE_COMMAND, input));
}

async function measureCase({ origin, runCount }, kind, puzzleCase) {
  const input = serializeCases({ kind, cases: [puzzleCase] });
  const { elapsedMs, result } = await measureTime(runCount, () =>
    postText(origin, "/api/solve?store=false", input),
  );
  const isDecided = result.status === 200 && !result.text.includes("Undecided");
  return { elapsedMs, megabytes: measureWorkingMegabytes(input), isDecided };
}

async function benchmarkSizes(settings, kind, factories, sizes, formatSize) {
  const rows = [];
  for (const [name, createCase] of Object.entries(factories)) {
    const row = { Shape: name };
    for (const size of sizes) {
      const puzzleCase = createCase(new Random(settings.seed), size);
      const { elapsedMs, megabytes, isDecided } = await measureCase(settings, kind, puzzleCase);
      row[formatSize(size)] =
        `${elapsedMs.toFixed(0)} ms, ${megabytes.toFixed(0)} MB${isDecided ? "" : ", UNDECIDED"}`;
    }
    rows.push(row);
  }
  printTable(`One ${kind} case, by size`, rows);
}

export async function benchmarkScaling(settings) {
  await benchmarkSizes(settings, "boxes", LARGE_MAZES, [20, 63, 200, 1000], (side) => `${side} × ${side}`);
  await benchmarkSizes(settings, "mountain", LARGE_MOUNTAINS, [100, 1000, 2000], (count) => `N = ${count}`);

  const crowdedFiles = [8, 12, 16].map((size) => ({
    name: `crowded, ${size} × ${size}`,
    input: settings.legwork.generate("warehouse", { seed: settings.seed, count: 12, style: "crowded", size }),
  }));
  const rows = [];
  for (const { name, input } of [...crowdedFiles, ...settings.files]) {
    const { kind, cases } = parsePuzzle(input);
    if (kind !== "warehouse" || cases.length > 30) continue;
    const results = [];
    for (const board of cases) results.push(await measureCase({ ...settings, runCount: 1 }, kind, board));
    rows.push({
      Boards: name,
      Decided: `${results.filter(({ isDecided }) => isDecided).length} of ${cases.length}`,
      "Maximum, ms": Math.max(...results.map(({ elapsedMs }) => elapsedMs)),
      "Maximum, MB": Math.max(...results.map(({ megabytes }) => megabytes)),
    });
  }
  printTable("Warehouses, one board per request", rows);
}
