import { type Command, Option } from "commander";
import { KINDS, type Kind, parseKind } from "../../shared/puzzles/definitions.ts";
import { type GenerateOptions, generateCases } from "../../shared/services/generate.ts";
import { InputError } from "../../shared/services/input-error.ts";
import { EXIT_CODES } from "../exit-codes.ts";
import { getMessages } from "../messages.ts";
import {
  createBaseOption,
  createSizeOption,
  createTiesOption,
  parseInteger,
  parseSeconds,
} from "../options.ts";
import { loadCommand } from "../programs/program.ts";
import { Workspace } from "../programs/workspace.ts";
import { showProgress } from "../stress/progress.ts";
import { printFailure, printNoFailure } from "../stress/report.ts";
import { StressTest } from "../stress/stress-test.ts";
import { TestCaseFactory } from "../stress/test-cases.ts";
import {
  createJudgeSizeGroup,
  createRandomGroups,
  createSuiteGroups,
  readTestGroup,
  type TestGroup,
} from "../stress/test-groups.ts";
import { PROGRAM_TIME_LIMIT_SECONDS, type TestRun, TestRunner } from "../stress/test-runner.ts";
import { findSlowestCase } from "../stress/timing.ts";

/** The multiples of `--duration` that bound shrinking alone, and the search and shrinking together. */
const DURATION_FACTORS = { shrinking: 0.7, total: 1.5 };

interface Options extends Pick<GenerateOptions, "style" | "size"> {
  seed: number;
  timeLimit: number;
  duration: number;
  input?: string;
  ties?: string;
  base: string;
}

export function registerStressCommand(program: Command): void {
  const { help } = getMessages();
  program
    .command("stress")
    .summary(help.stress.summary)
    .description(help.stress.description)
    .usage("[options] KIND SOURCE_FILE\n       legwork stress [options] KIND -- COMMAND...")
    .argument("<kind>", help.kindArgument(KINDS))
    .argument("<program...>", help.stress.program)
    .addOption(new Option("--input <file>", help.stress.input).conflicts(["style", "size"]))
    .option("--style <style>", help.stress.style)
    .addOption(createSizeOption())
    .option("--seed <n>", help.stress.seed, parseInteger, 1)
    .option("--time-limit <seconds>", help.stress.timeLimit, parseSeconds, PROGRAM_TIME_LIMIT_SECONDS)
    .option("--duration <seconds>", help.stress.duration, parseSeconds, 10)
    .addOption(createTiesOption())
    .addOption(createBaseOption())
    .action(runStress);
}

async function runStress(kindName: string, command: string[], options: Options): Promise<void> {
  const kind = parseKind(kindName);
  validateGenerateOptions(kind, options);
  const workspace = new Workspace();
  const test = await workspace.catchInterrupt(
    showProgress(createTest(kind, command, workspace, options), () =>
      getMessages().stress.preparing(command[0]),
    ),
  );
  if (!test) return;
  const slowestCase = await workspace.catchInterrupt(
    showProgress(runTest(test, options), () => test.formatProgress()),
  );
  const isInterrupted = workspace.signal.aborted;
  const context = { baseUrl: options.base, seed: options.seed, isInterrupted, slowestCase };
  if (test.finding) {
    process.exitCode ??= EXIT_CODES.failure;
    await printFailure(test, test.finding, context);
  } else if (test.search.acceptedCount > 0) printNoFailure(test, context);
  else if (isInterrupted) console.error(getMessages().stress.interruptedEarly);
  else throw new InputError("bad-option", getMessages().stress.noCaseTested);
}

/** Creating the first case checks the options, before the program is compiled. */
function validateGenerateOptions(kind: Kind, { seed, style, size }: Options): void {
  generateCases(kind, { seed, style, size }).next();
}

async function createTest(
  kind: Kind,
  command: string[],
  workspace: Workspace,
  options: Options,
): Promise<StressTest> {
  const factory = new TestCaseFactory(kind, workspace.signal);
  const settings = { timeLimitMs: options.timeLimit * 1000, hasStrictTies: options.ties === "strict" };
  const runner = new TestRunner(factory, await loadCommand(command, workspace), settings);
  return new StressTest(runner, options.duration * 1000);
}

/** Returns the run of the slowest case, if the program has not failed. */
async function runTest(test: StressTest, options: Options): Promise<TestRun | undefined> {
  const { runner, search } = test;
  const startMs = performance.now();
  await runner.measureStartup();
  await search.testGroups(createGroups(runner, options));
  if (shouldRunSuite(options) && !search.finding && search.acceptedCount > 0) {
    const judgeSizeGroup = await createJudgeSizeGroup(runner.factory);
    if (judgeSizeGroup) await search.testGroup(judgeSizeGroup);
  }
  const durationMs = options.duration * 1000;
  const remainingMs = startMs + durationMs * DURATION_FACTORS.total - performance.now();
  await test.analyzeFinding(Math.min(remainingMs, durationMs * DURATION_FACTORS.shrinking));
  return !test.finding && search.slowestRun ? findSlowestCase(runner, search.slowestRun) : undefined;
}

async function* createGroups(
  { factory, startupMs }: TestRunner,
  options: Options,
): AsyncGenerator<TestGroup> {
  if (shouldRunSuite(options)) yield* createSuiteGroups(factory);
  if (options.input === undefined) yield* createRandomGroups(factory, options, startupMs);
  else yield await readTestGroup(factory, options.input);
}

function shouldRunSuite({ input, style, size }: Options): boolean {
  return input === undefined && style === undefined && size === undefined;
}
