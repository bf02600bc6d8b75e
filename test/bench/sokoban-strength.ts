/** How many hard or large Sokoban levels are solved, with every route replayed. */
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { MEMORY_LIMITS } from "../../shared/core/limits.ts";
import { parsePuzzle } from "../../shared/services/parse.ts";
import { serializeCases } from "../../shared/services/puzzle-file.ts";
import { generateOpenLevel, OPEN_FAMILIES } from "../support/open-levels.ts";
import { isTestSuite, listCollections, selectSolved } from "./collections.ts";
import { EDGE_WORK, getMedian, LEGWORK_COMMAND, printTable, runProcess } from "./measure.ts";

/** Whether a part of a test suite has the level at `index`. The solver is never tuned on the held-out part. */
export const SUITE_PARTS = { tuning: (index) => index % 3 !== 2, "held-out": (index) => index % 3 === 2 };
/** The size and the box count of the open levels. */
const OPEN_SHAPES = [
  [40, 100],
  [100, 100],
  [100, 255],
  [100, 600],
];

const serializeLevels = (cases) => serializeCases({ kind: "sokoban", cases });
const readLevels = (path) => parsePuzzle(readFileSync(path), { kind: "sokoban" }).cases;
const formatPercentage = (fraction) => `${(100 * fraction).toFixed(1)}%`;

function solveByCommand(levels, timeLimit, jobCount = 1) {
  const options = ["--json", "--jobs", String(jobCount), "--time-limit", String(timeLimit)];
  const { elapsedMs, stdout } = runProcess(
    [...LEGWORK_COMMAND, "solve", ...options],
    serializeLevels(levels),
    0,
  );
  return { outcomes: JSON.parse(stdout).cases, elapsedMs };
}

/** Gives each level the work and the memory of one request. */
function solveAtEdgeLimits(levels, legwork) {
  const startMs = performance.now();
  const limits = { work: EDGE_WORK, bytes: MEMORY_LIMITS.edge };
  const outcomes = [...legwork.solveCases(serializeLevels(levels), limits)];
  return { outcomes, elapsedMs: performance.now() - startMs };
}

/** A row for each selected part of each test suite, of which every `stride`th level is passed to `solveLevels`. */
function measureSuites({ directories, part, stride }, solveLevels) {
  return listCollections(directories)
    .filter(isTestSuite)
    .flatMap((path) =>
      (part ? [part] : Object.keys(SUITE_PARTS)).map((partName) => {
        const levels = readLevels(path)
          .filter((_, index) => SUITE_PARTS[partName](index))
          .filter((_, index) => index % stride === 0);
        const { outcomes, elapsedMs } = solveLevels(levels);
        const solvedCount = selectSolved(levels, outcomes).length;
        return {
          Collection: basename(path),
          Part: partName,
          Levels: levels.length,
          Solved: solvedCount,
          Share: formatPercentage(solvedCount / levels.length),
          "Called impossible": outcomes.filter(({ status }) => status === "impossible").length,
          "Total, s": elapsedMs / 1000,
        };
      }),
    );
}

export function benchmarkTestSuite({ timeLimit = 1, ...options }) {
  const rows = measureSuites(options, (levels) => solveByCommand(levels, timeLimit));
  printTable(`Sokoban test suite at ${timeLimit} s per level, on one thread`, rows);
}

export function benchmarkEdgeTestSuite(options) {
  const rows = measureSuites(options, (levels) => solveAtEdgeLimits(levels, options.legwork));
  printTable("Sokoban test suite with the edge's memory and default budget", rows);
}

/** One level of each family, for each of `OPEN_SHAPES`. */
export function benchmarkOpenLevels({ seed, legwork, timeLimit = 10, shapePattern = "" }) {
  const rows = OPEN_SHAPES.flatMap(([size, boxCount]) => {
    const shape = `${size} × ${size}, ${boxCount} boxes`;
    const levels = Object.entries(OPEN_FAMILIES)
      .filter(([name]) => new RegExp(shapePattern).test(`${name}, ${shape}`))
      .map(([, family]) => generateOpenLevel(family, size, boxCount, seed));
    if (levels.length === 0) return [];
    const runs = levels.map((level) => solveByCommand([level], timeLimit));
    const solved = selectSolved(
      levels,
      runs.flatMap(({ outcomes }) => outcomes),
    );
    const excesses = solved.map(({ pushes, lowerBounds }) => pushes / lowerBounds.pushes - 1);
    const timesMs = runs.map(({ elapsedMs }) => elapsedMs);
    return {
      Shape: shape,
      Levels: levels.length,
      Solved: solved.length,
      "Solved at the edge's limits": selectSolved(levels, solveAtEdgeLimits(levels, legwork).outcomes).length,
      "Median, s": getMedian(timesMs) / 1000,
      "Maximum, s": Math.max(...timesMs) / 1000,
      "Pushes above the bound, median": formatPercentage(getMedian(excesses)),
      "Pushes above the bound, maximum": formatPercentage(Math.max(...excesses)),
    };
  });
  printTable(`Large open Sokoban levels at ${timeLimit} s per level, on one thread`, rows);
}

/** Without `levelNumber`, the level is a crowded one that is too small for the greedy search. */
export function benchmarkJobs({ directories, seed, levelNumber, timeLimit = 60 }) {
  const level = levelNumber
    ? readLevels(listCollections(directories).find(isTestSuite))[levelNumber - 1]
    : generateOpenLevel(OPEN_FAMILIES.pillars, 31, 90, seed);
  const rows = [1, 2].map((jobCount) => {
    const { outcomes, elapsedMs } = solveByCommand([level], timeLimit, jobCount);
    const [solved] = selectSolved([level], outcomes);
    return {
      Level: level.title ?? "generated",
      Jobs: jobCount,
      Solved: solved ? "yes" : "no",
      Pushes: solved?.pushes,
      "Time, s": elapsedMs / 1000,
    };
  });
  printTable(`One hard Sokoban level at ${timeLimit} s`, rows);
}
