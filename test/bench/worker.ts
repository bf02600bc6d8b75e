/** The Worker's overheads: request rates, cold starts, and the routes other than solve. */
import { Agent, request } from "node:http";
import { join } from "node:path";
import { Random } from "../../shared/algorithms/random.ts";
import { KINDS } from "../../shared/puzzles/definitions.ts";
import { serializeCases } from "../../shared/services/puzzle-file.ts";
import { SAMPLES } from "../support/puzzles.ts";
import { ROOT, startServer } from "../support/server.ts";
import { createJudgeSizeMaze, createJudgeSizeMountain, LARGE_MAZES } from "./inputs.ts";
import { getMedian, LEGWORK_COMMAND, measureTime, postText, printTable, runProcess } from "./measure.ts";

const CONNECTION_COUNT = 8;
const REQUEST_COUNT = 8000;

const KV_READ_SCRIPT =
  'export default { fetch: async (_, env) => new Response(await env.STORE.get("key")) };';
/** In local workerd the clock advances during CPU work, and the mock KV has no latency, so this measures CPU time. */
const TIMING_SCRIPT = `import app from "./worker.js";
export default { async fetch(request, env) {
  const copy = new Request(request.url, { method: "POST", headers: request.headers, body: await request.text() });
  const startMs = performance.now();
  const response = await app.fetch(copy, { ...env, STORE: { get: async () => null, put: async () => {} } });
  return new Response(response.ok ? String(performance.now() - startMs) : "failed");
} };`;

/** Serves the module `contents` with the Worker's routes and bindings. It may import `./worker.js`. */
function startScript(contents) {
  const modules = [
    { type: "ESModule", path: join(ROOT, "dist/bench.js"), contents },
    { type: "ESModule", path: join(ROOT, "dist/worker.js") },
  ];
  return startServer({ modules });
}

/** In requests per second. */
async function measureRequestRate(url, body) {
  const agent = new Agent({ keepAlive: true });
  const sendRequest = () =>
    new Promise((resolve, reject) => {
      const onResponse = (response) => {
        if (response.statusCode === 200) response.resume().on("end", resolve);
        else reject(new Error(`${url} returned status ${response.statusCode}.`));
      };
      request(url, { agent, method: body ? "POST" : "GET" }, onResponse)
        .on("error", reject)
        .end(body);
    });
  const runClient = async () => {
    for (let index = 0; index < REQUEST_COUNT / CONNECTION_COUNT; index++) await sendRequest();
  };
  const { elapsedMs } = await measureTime(1, () =>
    Promise.all(Array.from({ length: CONNECTION_COUNT }, runClient)),
  );
  agent.destroy();
  return (1000 * REQUEST_COUNT) / elapsedMs;
}

async function benchmarkRequestRates({ origin, runCount, seed, legwork }) {
  const baselineServer = await startScript(KV_READ_SCRIPT);
  await (await baselineServer.getStore()).put("key", SAMPLES.boxes.output);
  const requests = [
    [`${origin}/api/health`],
    [`${origin}/api/solve?store=false`, SAMPLES.boxes.input],
    [`${origin}/api/solve?store=false`, legwork.generate("boxes", { seed, count: 1, style: "largest" })],
    [`${baselineServer.origin}/api/read`],
    [`${origin}/api/solve`, SAMPLES.boxes.input],
  ];
  const rates = requests.map(() => []);
  // Run 0 is a warm-up, and is discarded.
  for (let run = 0; run <= runCount; run++) {
    for (const [index, [url, body]] of requests.entries())
      rates[index].push(await measureRequestRate(url, body));
  }
  await baselineServer.stop();
  const [health, small, judgeSize, kvRead, cacheHit] = rates.map((samples) => getMedian(samples.slice(1)));
  const createRow = (name, rate, baselineName, baselineRate) => ({
    Request: name,
    Rate: rate,
    Baseline: baselineName,
    "Baseline rate": baselineRate,
    Ratio: rate / baselineRate,
  });
  printTable(`Requests per second, ${CONNECTION_COUNT} connections`, [
    createRow("two small mazes, store=false", small, "/api/health", health),
    createRow("a 20 × 20 maze, store=false", judgeSize, "/api/health", health),
    createRow("a cache hit", cacheHit, "a KV read alone", kvRead),
  ]);
}

async function benchmarkColdStarts({ seed, runCount }) {
  const random = new Random(seed);
  const rows = [];
  for (const [kind, createCase] of Object.entries({
    boxes: createJudgeSizeMaze,
    mountain: createJudgeSizeMountain,
  })) {
    const timesMs = [];
    for (let run = 0; run < 3 * runCount; run++) {
      const { origin, stop } = await startScript(TIMING_SCRIPT);
      const { text } = await postText(
        origin,
        "/api/solve",
        serializeCases({ kind, cases: [createCase(random)] }),
      );
      timesMs.push(Number(text));
      await stop();
    }
    rows.push({
      "One judge-size case": kind,
      "Median, ms": getMedian(timesMs),
      "Maximum, ms": Math.max(...timesMs),
    });
  }
  printTable("The first request of a new isolate", rows);
}

/** Returns the median time and the response size, as a table cell. */
async function measureRoute({ origin, runCount }, path, init) {
  const { elapsedMs, result: byteCount } = await measureTime(runCount, async () => {
    const response = await fetch(new URL(path, origin), init);
    if (!response.ok) throw new Error(await response.text());
    return (await response.arrayBuffer()).byteLength;
  });
  return `${elapsedMs.toFixed(0)} ms, ${Math.ceil(byteCount / 1024)} KB`;
}

async function benchmarkCachedRoutes(settings) {
  const { origin, seed, legwork } = settings;
  const largeMaze = LARGE_MAZES.random(new Random(seed), 1000);
  const inputs = {
    "One maze, 20 × 20": legwork.generate("boxes", { seed, count: 1, style: "largest" }),
    "10,000 tiny mazes": legwork.generate("boxes", { seed, count: 10_000, style: "tiny" }),
    "One maze, 1000 × 1000": serializeCases({ kind: "boxes", cases: [largeMaze] }),
  };
  const rows = [];
  for (const [name, input] of Object.entries(inputs)) {
    const { permalink, output } = JSON.parse((await postText(origin, "/api/solve?format=json", input)).text);
    const measureCheck = (submittedOutput) =>
      measureRoute(settings, "/api/check", {
        method: "POST",
        headers: { "Content-Type": "application/json" },
        body: JSON.stringify({ input, output: submittedOutput }),
      });
    rows.push({
      Input: name,
      Page: await measureRoute(settings, permalink, { headers: { Accept: "text/html" } }),
      SVG: await measureRoute(settings, `${permalink}.svg`),
      "Check, all accepted": await measureCheck(output),
      "Check, all wrong": await measureCheck(output.replace(/[NSWE]$/gm, "")),
    });
  }
  printTable("Other routes, with the answer cached", rows);
}

async function benchmarkGenerateAndStress(settings) {
  const rows = [];
  for (const kind of KINDS) {
    const command = [
      ...LEGWORK_COMMAND,
      "stress",
      kind,
      "--duration",
      "3",
      "--",
      ...LEGWORK_COMMAND,
      "solve",
    ];
    const { elapsedMs, stderr } = runProcess(command, "");
    const caseCount = Number(/in ([\d,]+)/.exec(stderr)[1].replaceAll(",", ""));
    const path = `/api/generate?kind=${kind}&count=100&seed=${settings.seed}`;
    rows.push({
      Kind: kind,
      "Generate 100 cases over HTTP": await measureRoute(settings, path),
      "Stress legwork solve, cases per second": Math.round(caseCount / (elapsedMs / 1000)),
    });
  }
  printTable("Generate and stress", rows);
}

export async function benchmarkWorker(settings) {
  await benchmarkRequestRates(settings);
  await benchmarkColdStarts(settings);
  await benchmarkCachedRoutes(settings);
  await benchmarkGenerateAndStress(settings);
}
