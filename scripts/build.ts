/** Builds `dist/`: the Worker, the site, the command, and the module with its type declarations. */
import { execFileSync } from "node:child_process";
import { chmodSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { PAGE_HEADERS } from "../functions/http/headers.ts";
import { renderHomePage } from "../functions/pages/home.tsx";
import { getStaticPreviewPath, renderStaticPreview } from "../functions/pages/preview.tsx";
import { rasterizeSvg } from "../functions/png/rasterizer.ts";
import { HOME_PATHS } from "../functions/routes/home.ts";
import { LOCALES } from "../shared/messages/locale.ts";
import { KINDS } from "../shared/puzzles/definitions.ts";
import { createBundles } from "./bundles.ts";
import { writeCodeCache } from "./code-cache.ts";
import { formatLicenses } from "./licenses.ts";

function formatHeaderRule(pathPattern: string, headers: Record<string, string>): string {
  const lines = Object.entries(headers).map(([name, value]) => `  ${name}: ${value}\n`);
  return `${pathPattern}\n${lines.join("")}`;
}

const bundles = await createBundles();
const { worker, library, command, solver, pages, styles } = bundles;
const packageFiles = {
  ...worker.files,
  ...library.files,
  ...command.files,
  "THIRD-PARTY-LICENSES.txt": formatLicenses(Object.values(bundles).flatMap(({ inputs }) => inputs)),
};
const previews = KINDS.map((kind) => [
  basename(getStaticPreviewPath(kind)),
  rasterizeSvg(renderStaticPreview(kind)),
]);
const homePages = LOCALES.map((locale) => [
  `${HOME_PATHS[locale].slice(1)}index.html`,
  renderHomePage({ locale }),
]);
const siteFiles: Record<string, string | Uint8Array> = {
  ...Object.fromEntries(previews),
  ...solver.files,
  ...pages.files,
  ...styles.files,
  ...Object.fromEntries(homePages),
  "favicon.svg": readFileSync("site/favicon.svg", "utf8"),
  "third-party-licenses.txt": formatLicenses([...solver.inputs, ...pages.inputs, ...styles.inputs]),
  _headers:
    formatHeaderRule("/*", PAGE_HEADERS) +
    formatHeaderRule("/immutable-*", { "Cache-Control": "public, max-age=31536000, immutable" }),
};
for (const path of Object.values(HOME_PATHS)) mkdirSync(`dist/site${path}`, { recursive: true });
for (const [name, data] of Object.entries(packageFiles)) writeFileSync(`dist/${name}`, data);
for (const [name, data] of Object.entries(siteFiles)) writeFileSync(`dist/site/${name}`, data);
// Stale files are removed last, since `wrangler dev` serves this directory during a rebuild.
const staleFiles = readdirSync("dist/site", { withFileTypes: true }).filter(
  (entry) => entry.isFile() && !(entry.name in siteFiles),
);
for (const { name } of staleFiles) rmSync(`dist/site/${name}`, { force: true });
chmodSync("dist/legwork.cjs", 0o755);
writeCodeCache("dist/legwork.cjs");
rmSync("dist/types", { recursive: true, force: true });
const tscArguments = ["node_modules/typescript/bin/tsc", "-p", "scripts/tsconfig.types.json"];
execFileSync(process.execPath, tscArguments, { stdio: "inherit" });
