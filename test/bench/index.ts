import { readdirSync, readFileSync } from "node:fs";
import { cpus } from "node:os";
import { basename, join } from "node:path";
import { Argument, Command, Option } from "commander";
import * as legwork from "../../dist/index.js";
import { OFFLINE_ENVIRONMENT } from "../../scripts/offline-environment.ts";
import { startServer } from "../support/server.ts";
import { benchmarkBatches } from "./batch.ts";
import { benchmarkFiles, benchmarkStartup } from "./files.ts";
import { benchmarkLimits } from "./limits.ts";
import { benchmarkMutants } from "./mutants.ts";
import { benchmarkOptimizer } from "./optimize.ts";
import { benchmarkScaling } from "./scale.ts";
import { benchmarkSokoban } from "./sokoban.ts";
import {
  benchmarkEdgeTestSuite,
  benchmarkJobs,
  benchmarkOpenLevels,
  benchmarkTestSuite,
  SUITE_PARTS,
} from "./sokoban-strength.ts";
import { benchmarkWorker } from "./worker.ts";

const SUITES = {
  race: benchmarkFiles,
  start: benchmarkStartup,
  batch: benchmarkBatches,
  scale: benchmarkScaling,
  worker: benchmarkWorker,
  sokoban: benchmarkSokoban,
  "sokoban-suite": benchmarkTestSuite,
  "sokoban-edge": benchmarkEdgeTestSuite,
  "sokoban-open": benchmarkOpenLevels,
  "sokoban-jobs": benchmarkJobs,
  optimize: benchmarkOptimizer,
  limits: benchmarkLimits,
  mutants: benchmarkMutants,
};
const appendValue = (value, values) => [...values, value];

const program = new Command("npm run bench --")
  .addArgument(new Argument("[suites...]", "all by default").choices(Object.keys(SUITES)))
  .option("--seed <n>", "derived from the clock by default", Number, Date.now() % 1_000_000)
  .option("--runs <n>", "the number of runs whose median is reported", Number, 5)
  .option("--directory <dir>", "also time its .in files and Sokoban collections; repeatable", appendValue, [])
  .option("--peer <command>", "also time and check this judge-format program; repeatable", appendValue, [])
  .option("--shape <pattern>", "in the limits and sokoban-open suites, only the shapes that match")
  .option(
    "--time-limit <seconds>",
    "for each level, in optimize, sokoban-suite, sokoban-open and sokoban-jobs",
    Number,
  )
  .addOption(
    new Option("--part <name>", "in sokoban-suite and sokoban-edge, only this part").choices(
      Object.keys(SUITE_PARTS),
    ),
  )
  .option("--stride <n>", "in sokoban-suite and sokoban-edge, only every nth level of a part", Number, 1)
  .option("--level <n>", "in sokoban-jobs, this level of the test suite, from 1", Number)
  .option("--objective <name>", "in the sokoban and optimize suites, only pushes or only moves")
  .parse();
const {
  seed,
  runs: runCount,
  directory: directories,
  peer: peerCommands,
  shape: shapePattern,
  timeLimit,
  part,
  stride,
  level: levelNumber,
  objective,
} = program.opts();

const files = directories.flatMap((directory) =>
  readdirSync(directory)
    .filter((name) => name.endsWith(".in"))
    .map((name) => ({
      name: `${basename(directory)}/${name}`,
      input: readFileSync(join(directory, name), "utf8"),
    })),
);

Object.assign(process.env, OFFLINE_ENVIRONMENT);
console.log(
  `Seed ${seed}, median of ${runCount}, Node ${process.version}, ${cpus().length} × ${cpus()[0].model}`,
);
for (const suite of program.args.length > 0 ? program.args : Object.keys(SUITES)) {
  const { origin, stop } = await startServer();
  await SUITES[suite]({
    seed,
    runCount,
    directories,
    files,
    peerCommands,
    shapePattern,
    timeLimit,
    part,
    stride,
    levelNumber,
    objective,
    origin,
    legwork,
  });
  await stop();
}
