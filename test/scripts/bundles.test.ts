import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { createBundles, createSiteBundles } from "../../scripts/bundles.ts";
import { LOCALES } from "../../shared/messages/locale.ts";

const ENGINE_PATTERN =
  /^shared\/puzzles\/(engines\.ts|\w+\/(solver|checker|generator|shrinker)\.ts|\w+\/search\/)/;
const UI_PATTERN = /^(shared\/ui|node_modules\/hono)\//;
/** What the `analysis` modules share with the solvers, to shade reachable cells and warn of deadlocks. */
const ANALYSIS_DEPENDENCIES = [
  "shared/puzzles/boxes/search/floor-graph.ts",
  "shared/puzzles/boxes/search/push-search.ts",
  "shared/puzzles/sokoban/search/deadlocks/dead-squares.ts",
];

const bundles = await createBundles();
const filterInputs = (bundleName, pattern) => bundles[bundleName].inputs.filter((path) => pattern.test(path));

test("the pages contain the renderers and no engine", () => {
  expect(filterInputs("pages", UI_PATTERN)).toContain("shared/ui/puzzles/sokoban/renderer.tsx");
  expect(
    filterInputs("pages", ENGINE_PATTERN).filter((path) => !ANALYSIS_DEPENDENCIES.includes(path)),
  ).toEqual([]);
});

test.each(["command", "library", "solver"])("the %s bundle contains the engines and no UI", (bundleName) => {
  expect(filterInputs(bundleName, ENGINE_PATTERN)).toContain("shared/puzzles/sokoban/solver.ts");
  expect(filterInputs(bundleName, UI_PATTERN)).toEqual([]);
});

test.each(LOCALES)("the site's scripts for %s contain no other catalog", async (locale) => {
  for (const { inputs } of Object.values(await createSiteBundles(locale))) {
    const locales = inputs.flatMap((path) => /^shared\/messages\/(\w+)\//.exec(path)?.[1] ?? []);
    expect(new Set(locales)).toEqual(new Set([locale]));
  }
});

test.each([
  ["dist/THIRD-PARTY-LICENSES.txt", Object.keys(bundles)],
  ["dist/site/third-party-licenses.txt", ["solver", "pages", "styles"]],
])("%s lists exactly the packages in its bundles", (path, bundleNames) => {
  const inputs = bundleNames.flatMap((bundleName) => filterInputs(bundleName, /node_modules/));
  const expectedNames = inputs.map(
    (input) =>
      input
        .split("node_modules/")
        .at(-1)
        .match(/^(@.+?\/)?[^/]+/)[0],
  );
  const headings = readFileSync(path, "utf8").matchAll(/^===== (\S+) \d\S* =====$/gm);
  expect(expectedNames).toContain("hono");
  expect(new Set(Array.from(headings, ([, name]) => name))).toEqual(new Set(expectedNames));
});
