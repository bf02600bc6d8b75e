import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { replayRoute } from "../../shared/core/rules.ts";
import { sokobanRules } from "../../shared/puzzles/sokoban/rules.ts";

/** The paths of the Sokoban collections in `directories`. */
export function listCollections(directories) {
  return directories.flatMap((directory) =>
    readdirSync(directory)
      .filter((name) => /\.(xsb|sok|slc|txt)$/.test(name))
      .map((name) => join(directory, name)),
  );
}

/** Whether the collection is named `suite*`. A test suite is large, so it has benchmarks of its own. */
export function isTestSuite(path) {
  return basename(path).startsWith("suite");
}

/** A column of `NAME-suffix.tsv` beside the collection `NAME.*`, indexed by level. */
export function readCounts(collectionPath, suffix, column = 1) {
  const tablePath = collectionPath.replace(/\.\w+$/, `-${suffix}.tsv`);
  if (!existsSync(tablePath)) return undefined;
  return readFileSync(tablePath, "utf8")
    .split("\n")
    .slice(1)
    .map((line) => Number(line.split("\t")[column]) || undefined);
}

/** The outcomes whose routes solve their levels, each with the `index` of its level. */
export function selectSolved(levels, outcomes) {
  return outcomes
    .map((outcome, index) => ({ ...outcome, index }))
    .filter(({ status, route, index }) => {
      const replay = status === "solved" && replayRoute(sokobanRules, levels[index], route);
      return replay && !replay.illegalMove && sokobanRules.isSolved(replay.position);
    });
}
