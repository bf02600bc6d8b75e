import { fileURLToPath } from "node:url";
import { Miniflare } from "miniflare";
import { createMiniflareOptions, readDeployment } from "../../cli/miniflare-options.ts";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** Runs the built Worker and site in workerd, on a free port, with an empty KV. `overrides` are Worker options. */
export async function startServer(overrides = {}) {
  const { worker, siteDirectory } = readDeployment(ROOT);
  const miniflare = new Miniflare({
    ...createMiniflareOptions({ worker: { ...worker, ...overrides }, siteDirectory }),
    port: 0,
  });
  const { origin } = await miniflare.ready;
  return {
    origin,
    getStore: () => miniflare.getKVNamespace("STORE", worker.name),
    stop: () => miniflare.dispose(),
  };
}
