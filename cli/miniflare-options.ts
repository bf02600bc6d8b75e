import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { MiniflareOptions, WorkerOptions } from "miniflare";
import { parse } from "smol-toml";

export const HOST = "127.0.0.1";
const ASSET_WORKER_NAME = "assets";

interface WranglerConfig {
  name: string;
  main: string;
  compatibility_date: string;
  assets: { directory: string; binding: string; run_worker_first: string[] };
  vars: Record<string, string | number>;
  kv_namespaces: { binding: string }[];
}

type Deployment = { worker: WorkerOptions; siteDirectory: string };

/** Reads `wrangler.toml`, without its rate limits. Environment variables override its `vars`. */
export function readDeployment(packageRoot: string): Deployment {
  const config = parse(readFileSync(join(packageRoot, "wrangler.toml"), "utf8")) as unknown as WranglerConfig;
  const variables = Object.entries(config.vars).map(([name, value]) => [name, process.env[name] ?? value]);
  const worker: WorkerOptions = {
    name: config.name,
    // A Miniflare route matches a query only by a final wildcard, which after the root would match every asset too.
    routes: config.assets.run_worker_first
      .filter((path) => path !== "/")
      .map((path) => `*${path.replace(/\*?$/, "*")}`),
    modulesRoot: packageRoot,
    modules: [
      { type: "ESModule", path: join(packageRoot, config.main) },
      { type: "CompiledWasm", path: join(packageRoot, dirname(config.main), "rasterizer.wasm") },
    ],
    compatibilityDate: config.compatibility_date,
    bindings: Object.fromEntries(variables),
    kvNamespaces: config.kv_namespaces.map(({ binding }) => binding),
    serviceBindings: { [config.assets.binding]: ASSET_WORKER_NAME },
  };
  return { worker, siteDirectory: join(packageRoot, config.assets.directory) };
}

/**
 * Miniflare's asset router would halve the Worker's request rate. So the Worker's own routes bypass it, and a second
 * Worker serves the site and forwards the root and each request that matches no asset. A third is the assets binding.
 */
export function createMiniflareOptions({ worker, siteDirectory }: Deployment): MiniflareOptions {
  const site: WorkerOptions = {
    name: "site",
    modules: true,
    script: "export default { fetch: (request, env) => env.WORKER.fetch(request) };",
    compatibilityDate: worker.compatibilityDate,
    serviceBindings: { WORKER: String(worker.name) },
    assets: {
      directory: siteDirectory,
      routerConfig: { has_user_worker: true, static_routing: { user_worker: ["/"] } },
    },
  };
  const assets = { ...site, name: ASSET_WORKER_NAME, assets: { directory: siteDirectory } };
  // With `cf` enabled, Miniflare fetches a sample of `request.cf` from Cloudflare.
  return { host: HOST, cf: false, workers: [site, worker, assets] };
}
