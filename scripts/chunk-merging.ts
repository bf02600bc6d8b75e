import { resolve } from "node:path";
import type { Plugin } from "esbuild";

const NAMESPACE = "dynamic-entry";

/**
 * esbuild emits a chunk for each set of entry points that share code, and many small chunks compress badly. Making
 * every dynamically imported module also import `commonPath` gives all that code one set, and so one chunk.
 */
export function createChunkMergingPlugin(commonPath: string): Plugin {
  return {
    name: "chunk-merging",
    setup(build) {
      build.onResolve({ filter: /^\./ }, ({ kind, resolveDir, path }) =>
        kind === "dynamic-import" ? { path: resolve(resolveDir, path), namespace: NAMESPACE } : undefined,
      );
      build.onLoad({ filter: /./, namespace: NAMESPACE }, ({ path }) => ({
        contents: `import ${JSON.stringify(resolve(commonPath))}; export * from ${JSON.stringify(path)};`,
        resolveDir: ".",
      }));
    },
  };
}
