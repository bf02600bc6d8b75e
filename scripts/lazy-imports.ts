import { join, relative } from "node:path";
import type { Plugin } from "esbuild";

const NAMESPACE = "lazy-import";

/**
 * Defers the evaluation of each module whose specifier matches `filter` to the first use of one of its exports. Every
 * use then goes through a proxy, and the module is not tree-shaken. The output format must be CommonJS.
 */
export function createLazyImportPlugin(filter: RegExp): Plugin {
  return {
    name: NAMESPACE,
    setup(build) {
      build.onResolve({ filter, namespace: "file" }, ({ path, resolveDir }) => ({
        path: path.startsWith(".") ? `./${relative(".", join(resolveDir, path))}` : path,
        namespace: NAMESPACE,
      }));
      // esbuild's interoperability wrapper copies a module's own properties, but inherits from its prototype.
      build.onLoad({ filter: /./, namespace: NAMESPACE }, ({ path }) => ({
        contents: `let target;
          const get = (_, name) => name === "__esModule" ? undefined : (target ??= require(${JSON.stringify(path)}))[name];
          module.exports = Object.create(new Proxy({}, { get }));`,
        resolveDir: ".",
      }));
    },
  };
}
