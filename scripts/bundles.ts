import { basename } from "node:path";
import { type BuildOptions, build } from "esbuild";
import type { Locale } from "../shared/messages/locale.ts";
import { LOCALES } from "../shared/messages/locale.ts";
import { createDrawingCss } from "../shared/ui/drawing/palette.ts";
import { createChunkMergingPlugin } from "./chunk-merging.ts";
import { getCodeCacheName } from "./code-cache.ts";
import { createLazyImportPlugin } from "./lazy-imports.ts";

/** The output contents by file name, and the paths of the inputs that contribute code to them. */
export type Bundle = { files: Record<string, Uint8Array>; inputs: string[] };
type BundleName = "worker" | "library" | "command" | "solver" | "pages" | "styles";

/** Modules that are slow to evaluate, and that most runs of the command do not use. */
const LAZY_IMPORT_PATTERN =
  /^(node:|fflate$|@exodus\/|\.\/sokoban\/(solver|search)\b)|\/(command-catalog|text-width)\.ts$/;

/**
 * Bundles in memory. The site's entry files have fixed names, and browsers revalidate them. The files that they load
 * are named by content hash, so a page never mixes the code of two releases.
 */
export async function createBundles(): Promise<Record<BundleName, Bundle>> {
  const worker = await createBundle({
    entryPoints: { worker: "functions/index.ts" },
    conditions: ["workerd"],
    loader: { ".wasm": "copy", ".woff2": "binary" },
    assetNames: "rasterizer",
    minify: false,
    minifySyntax: true,
    minifyWhitespace: true,
  });
  const library = await createBundle({ entryPoints: ["shared/index.ts"], minify: false });
  const command = await createCommandBundles();
  const sites = await Promise.all(LOCALES.map(createSiteBundles));
  const solver = mergeBundles(sites.map((site) => site.solver));
  const pages = mergeBundles(sites.map((site) => site.pages));
  const styles = await createBundle({
    entryPoints: { site: "site/styles/index.css" },
    banner: { css: createDrawingCss() },
    target: ["chrome111", "safari16.4"],
  });
  return { worker, library, command, solver, pages, styles };
}

/** The scripts of the pages in `locale`. The condition resolves `#messages/`, so they contain no other catalog. */
export async function createSiteBundles(locale: Locale): Promise<Record<"solver" | "pages", Bundle>> {
  const options: BuildOptions = { conditions: [locale], charset: "utf8" };
  const solver = await createBundle({
    ...options,
    entryPoints: ["site/worker/index.ts"],
    entryNames: "immutable-solver-[hash]",
  });
  const pages = await createBundle({
    ...options,
    entryPoints: ["site/home.ts", "site/answer.ts"],
    entryNames: `[name]-${locale}`,
    splitting: true,
    plugins: [createChunkMergingPlugin("site/components/app.tsx")],
    chunkNames: "immutable-[hash]",
    define: {
      SOLVER_PATH: JSON.stringify(`/${Object.keys(solver.files)[0]}`),
      PAGE_LOCALE: JSON.stringify(locale),
    },
    // The components that the server renders to text are rendered to the DOM here.
    tsconfigRaw: { compilerOptions: { jsx: "react-jsx", jsxImportSource: "hono/jsx/dom" } },
  });
  return { solver, pages };
}

function mergeBundles(bundles: Bundle[]): Bundle {
  return {
    files: Object.assign({}, ...bundles.map(({ files }) => files)),
    inputs: bundles.flatMap(({ inputs }) => inputs),
  };
}

/** The command as one self-contained file, the executable that loads it, and the entry point of its threads. */
async function createCommandBundles(): Promise<Bundle> {
  // Minified CommonJS starts fastest in Node, and the libraries' browser builds are their smallest.
  const options: BuildOptions = {
    format: "cjs",
    outExtension: { ".js": ".cjs" },
    external: ["node:*", "miniflare", "tinypool"],
    // A `vm.Script` has `require`, but no module loader.
    supported: { "dynamic-import": false },
  };
  const { files, inputs } = await createBundle({
    ...options,
    entryPoints: { command: "cli/main.ts" },
    plugins: [createLazyImportPlugin(LAZY_IMPORT_PATTERN)],
  });
  const [[name, contents]] = Object.entries(files);
  const asciiContents = escapeNonAscii(contents);
  const launcher = await createBundle({
    ...options,
    entryPoints: { legwork: "cli/launcher.ts" },
    define: {
      BUNDLE_NAME: JSON.stringify(name),
      CODE_CACHE_NAME: JSON.stringify(getCodeCacheName(asciiContents)),
    },
  });
  const thread = await createBundle({
    entryPoints: ["cli/workers/solver-thread.ts"],
    outExtension: { ".js": ".mjs" },
    external: ["node:*"],
  });
  return { files: { [name]: asciiContents, ...launcher.files, ...thread.files }, inputs };
}

/** esbuild leaves such characters in regular expressions, and one of them doubles the size of V8's source string. */
function escapeNonAscii(contents: Uint8Array): Uint8Array {
  const escapeCodeUnit = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return Buffer.from(
    Buffer.from(contents)
      .toString()
      .replace(/[\x80-\uffff]/g, escapeCodeUnit),
  );
}

async function createBundle(options: BuildOptions): Promise<Bundle> {
  const defaults = { outdir: "dist", bundle: true, minify: true, format: "esm", target: "es2023" } as const;
  const { outputFiles, metafile } = await build({ ...defaults, ...options, metafile: true, write: false });
  const inputs = Object.values(metafile.outputs).flatMap((output) => Object.entries(output.inputs));
  return {
    files: Object.fromEntries(outputFiles.map(({ path, contents }) => [basename(path), contents])),
    inputs: inputs.filter(([, { bytesInOutput }]) => bytesInOutput > 0).map(([path]) => path),
  };
}
