/** Serves the request in a directory with the Worker there, and prints its status, CPU time and peak memory. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { deserialize } from "node:v8";

const [directory] = process.argv.slice(2);
const { default: worker } = await import(pathToFileURL(join(directory, "worker.mjs")));
const { url, body, headers, records, budgetMs } = deserialize(readFileSync(join(directory, "request")));
const store = {
  get: async (key) => records.get(key)?.toString() ?? null,
  put: async (key, value) => void records.set(key, Buffer.from(value)),
};

async function sendRequest(requestUrl, init) {
  const response = await worker.fetch(new Request(requestUrl, init), { STORE: store, WORK_BUDGET: budgetMs });
  let byteCount = 0;
  for await (const chunk of response.body ?? []) byteCount += chunk.length;
  return { status: response.status, byteCount };
}

// Loads Node's implementation of fetch, which is not part of the request's cost.
await sendRequest(new URL("/api/solve?store=false", url), { method: "POST", body: "SBT" });
globalThis.gc();
const [startBytes, startUsage] = [process.memoryUsage.rss(), process.cpuUsage()];
const result = await sendRequest(url, { method: body ? "POST" : "GET", body, headers });
const { user, system } = process.cpuUsage(startUsage);
const addedBytes = process.resourceUsage().maxRSS * 1024 - startBytes;
console.log(JSON.stringify({ ...result, cpuMs: (user + system) / 1000, megabytes: addedBytes / 2 ** 20 }));
