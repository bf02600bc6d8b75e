import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { parse } from "smol-toml";
import { expect, test } from "vitest";

const config = parse(readFileSync("wrangler.toml", "utf8"));

test("the free environment differs from the default only in its budget", () => {
  const { name, kv_namespaces, ratelimits, vars } = config;
  expect(config.env.free).toEqual({ name, kv_namespaces, ratelimits, vars: { ...vars, WORK_BUDGET: 3 } });
});

test("Workers Logs is disabled", () => {
  expect(config.observability).toMatchObject({ enabled: false, logs: { enabled: false } });
});

test("the Worker's modules are within the Free plan's 3 MB when compressed", () => {
  const modules = ["dist/worker.js", "dist/rasterizer.wasm"].map((path) => readFileSync(path));
  expect(gzipSync(Buffer.concat(modules)).length).toBeLessThan(3_000_000);
});
