/** The CPU time and peak memory of the built Worker for each shape of request, each in a fresh process. */
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { serialize } from "node:v8";
import { readDeployment } from "../../cli/miniflare-options.ts";
import { generate } from "../../dist/index.js";
import worker from "../../dist/worker.js";
import { ROOT } from "../support/server.ts";
import { SHAPES } from "./limit-shapes.ts";
import { printTable } from "./measure.ts";

const BASE_URL = "http://localhost";
const MAX_MEGABYTES = 80;
const BUDGET_MS = Number(readDeployment(ROOT).worker.bindings.WORK_BUDGET);
/** Excludes the optimizing WebAssembly compiler, whose threads use memory outside the isolate's heap. */
const NODE_OPTIONS = ["--expose-gc", "--liftoff-only"];
const PROBE_PATH = join(ROOT, "test/bench/limit-probe.mjs");

/** Copies the Worker with its WebAssembly import wrapped in a script, since Node cannot import it as workerd does. */
function installWorker(directory) {
  const wasmPath = JSON.stringify(join(ROOT, "dist/rasterizer.wasm"));
  const wrapper = `import { readFileSync } from "node:fs"; export default new WebAssembly.Module(readFileSync(${wasmPath}));`;
  const script = readFileSync(join(ROOT, "dist/worker.js"), "utf8");
  writeFileSync(join(directory, "rasterizer.mjs"), wrapper);
  writeFileSync(join(directory, "worker.mjs"), script.replace("./rasterizer.wasm", "./rasterizer.mjs"));
}

/** Stores `input` in `records`, and returns its short link. */
async function createShortLink(input, records) {
  const store = { get: async () => null, put: async (key, value) => records.set(key, Buffer.from(value)) };
  const request = new Request(`${BASE_URL}/api/solve?link=short`, { method: "POST", body: input });
  const response = await worker.fetch(request, { STORE: store, WORK_BUDGET: BUDGET_MS });
  return response.headers.get("Content-Location");
}

async function measureRequest(directory, { path, body, headers, storedInput }) {
  const records = new Map();
  const url = (storedInput ? await createShortLink(storedInput, records) : BASE_URL) + path;
  const request = { url, body: body && Buffer.from(body), headers, records, budgetMs: BUDGET_MS };
  writeFileSync(join(directory, "request"), serialize(request));
  // A process inherits its parent's peak memory, so a small shell forks the probe.
  const command = ["-c", '"$@"; exit', "sh", process.execPath, ...NODE_OPTIONS, PROBE_PATH, directory];
  return JSON.parse(execFileSync("sh", command, { encoding: "utf8" }));
}

/** The CPU time that the budget stands for on this machine: that of ordinary Sokoban levels that use all of it. */
async function measureBudgetMs(directory) {
  const body = generate("sokoban", { style: "largest", size: 20, count: 300 });
  return (await measureRequest(directory, { path: "/api/solve?store=false", body })).cpuMs;
}

/** Sets the exit code if a request fails, or exceeds the memory limit or the budget. */
export async function benchmarkLimits({ shapePattern }) {
  const directory = mkdtempSync(join(tmpdir(), "legwork-limits-"));
  const rows = [];
  try {
    installWorker(directory);
    const maxCpuMs = await measureBudgetMs(directory);
    console.log(`Ordinary levels use up the budget in ${Math.round(maxCpuMs)} ms of CPU.`);
    for (const [shape, createRequest] of Object.entries(SHAPES).filter(([name]) =>
      name.match(shapePattern),
    )) {
      const { status, byteCount, cpuMs, megabytes } = await measureRequest(directory, createRequest(1));
      const tenth = await measureRequest(directory, createRequest(0.1));
      const isWithinLimits = status < 500 && cpuMs <= maxCpuMs && megabytes < MAX_MEGABYTES;
      if (!isWithinLimits) process.exitCode = 1;
      rows.push({
        Shape: shape,
        Status: status,
        "Reply, KB": Math.ceil(byteCount / 1024),
        "CPU, ms": Math.round(cpuMs),
        "Memory, MB": Math.round(megabytes),
        "A tenth, ms": Math.round(tenth.cpuMs),
        "A tenth, MB": Math.round(tenth.megabytes),
        "Within limits": isWithinLimits ? "yes" : "NO",
      });
    }
  } finally {
    rmSync(directory, { recursive: true });
  }
  printTable(`One request, with a budget of ${BUDGET_MS} ms and a limit of ${MAX_MEGABYTES} MB`, rows);
}
