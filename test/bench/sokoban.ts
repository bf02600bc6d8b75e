/** Solves Sokoban collections through the command, for each objective, on one thread and at one second per level. */
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { OBJECTIVES } from "../../shared/core/outcome.ts";
import { parsePuzzle } from "../../shared/services/parse.ts";
import { isTestSuite, listCollections, readCounts, selectSolved } from "./collections.ts";
import { LEGWORK_COMMAND, printTable, runProcess } from "./measure.ts";

/** For each objective, the columns of its pushes and its moves in `NAME-fewest.tsv`. */
const FEWEST_COLUMNS = { pushes: [1, 2], moves: [4, 3] };

/** Compares `solved` with the optimal counts in `NAME-fewest.tsv`, in which a level may have none. */
function compareWithOptima(path, objective, solved) {
  const [pushes, moves] = FEWEST_COLUMNS[objective].map((column) => readCounts(path, "fewest", column));
  if (!pushes) return {};
  const matchCount = solved.filter(
    (outcome) => outcome.pushes === pushes[outcome.index] && outcome.moves === moves[outcome.index],
  ).length;
  return {
    "Match the table": `${matchCount} of ${pushes.filter(Boolean).length}`,
    "Bounds above the table": solved.filter(
      ({ lowerBounds, index }) => lowerBounds.pushes > pushes[index] || lowerBounds.moves > moves[index],
    ).length,
  };
}

function comparePushCounts(path, solved) {
  const optimalPushes = readCounts(path, "fewest-pushes");
  const bestKnownPushes = readCounts(path, "best-known-pushes");
  const sumPushes = (getPushes) => solved.reduce((sum, outcome) => sum + getPushes(outcome), 0);
  const excessFraction =
    bestKnownPushes &&
    sumPushes(({ pushes }) => pushes) / sumPushes(({ index }) => bestKnownPushes[index]) - 1;
  return {
    "Push proofs that differ from the table":
      optimalPushes &&
      solved.filter(({ optimal, pushes, index }) => optimal && (optimalPushes[index] ?? pushes) !== pushes)
        .length,
    "Pushes above the best known": bestKnownPushes && `${(100 * excessFraction).toFixed(1)}%`,
  };
}

function measureCollection({ name, input, path }, objective) {
  const { cases: levels } = parsePuzzle(input, { kind: "sokoban" });
  const options = ["--json", "--jobs", "1", "--time-limit", "1", "--objective", objective];
  const { elapsedMs, stdout } = runProcess([...LEGWORK_COMMAND, "solve", ...options], input, 0);
  const solved = selectSolved(levels, JSON.parse(stdout).cases);
  return {
    Collection: name,
    Objective: objective,
    Levels: levels.length,
    Solved: solved.length,
    "Fewest pushes proved": solved.filter(({ optimal }) => optimal).length,
    "Both measures proved": solved.filter(
      ({ pushes, moves, lowerBounds }) => lowerBounds.pushes === pushes && lowerBounds.moves === moves,
    ).length,
    "Total, s": elapsedMs / 1000,
    ...(path && { ...compareWithOptima(path, objective, solved), ...comparePushCounts(path, solved) }),
  };
}

export function benchmarkSokoban({ directories, seed, legwork, objective }) {
  const collections = [
    { name: "generated, largest", input: legwork.generate("sokoban", { seed, count: 30, style: "largest" }) },
    ...listCollections(directories)
      .filter((path) => !isTestSuite(path))
      .map((path) => ({
        name: basename(path),
        input: readFileSync(path),
        path,
      })),
  ];
  const objectives = objective ? [objective] : OBJECTIVES;
  printTable(
    "Sokoban at one second per level, with every route replayed",
    collections.flatMap((collection) => objectives.map((name) => measureCollection(collection, name))),
  );
}
