/** Optimizes Sokoban collections through the command, on one thread, for each objective. */
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { OBJECTIVES } from "../../shared/core/outcome.ts";
import { parsePuzzle } from "../../shared/services/parse.ts";
import { listCollections, readCounts, selectSolved } from "./collections.ts";
import { LEGWORK_COMMAND, printTable, runProcess } from "./measure.ts";

function measureCollection({ name, input, bestKnownPushes }, objective, timeLimit) {
  const options = ["--json", "--jobs", "1", "--time-limit", String(timeLimit), "--objective", objective];
  const { elapsedMs, stdout } = runProcess([...LEGWORK_COMMAND, "optimize", "-", ...options], input, 0);
  const { cases: levels } = parsePuzzle(input, { kind: "sokoban" });
  const solved = selectSolved(levels, JSON.parse(stdout).cases);
  const sumCounts = (getCount) => solved.reduce((sum, outcome) => sum + getCount(outcome), 0);
  const formatChange = (measure) =>
    `${sumCounts(({ before }) => before[measure])} → ${sumCounts((outcome) => outcome[measure])}`;
  const pushRatio =
    bestKnownPushes && sumCounts(({ pushes }) => pushes) / sumCounts(({ index }) => bestKnownPushes[index]);
  return {
    Collection: name,
    Objective: objective,
    Levels: levels.length,
    Solved: solved.length,
    Pushes: formatChange("pushes"),
    Moves: formatChange("moves"),
    "Pushes above the best known": pushRatio && `${(100 * (pushRatio - 1)).toFixed(1)}%`,
    "Proved push-optimal": solved.filter(({ optimal }) => optimal).length,
    "Total, s": elapsedMs / 1000,
  };
}

/** Measures generated levels, and each collection that has a table of best known push counts. */
export function benchmarkOptimizer({ directories, seed, legwork, timeLimit = 10, objective }) {
  const collections = [
    { name: "generated, largest", input: legwork.generate("sokoban", { seed, count: 3, style: "largest" }) },
    ...listCollections(directories)
      .map((path) => ({
        name: basename(path),
        input: readFileSync(path),
        bestKnownPushes: readCounts(path, "best-known-pushes"),
      }))
      .filter(({ bestKnownPushes }) => bestKnownPushes),
  ];
  const objectives = objective ? [objective] : OBJECTIVES;
  printTable(
    `Sokoban optimization at ${timeLimit} s per level, with every route replayed`,
    collections.flatMap((collection) =>
      objectives.map((name) => measureCollection(collection, name, timeLimit)),
    ),
  );
}
