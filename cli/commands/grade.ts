import { availableParallelism } from "node:os";
import { type Command, Option } from "commander";
import { KINDS, parseKind } from "../../shared/puzzles/definitions.ts";
import { EXIT_CODES } from "../exit-codes.ts";
import { formatCsv, formatJson, formatTable } from "../grade/formats.ts";
import { type Grade, type GradeContext, gradeProgram } from "../grade/grade-program.ts";
import { readTestDirectory } from "../grade/test-files.ts";
import { ThreadedCaseFactory } from "../grade/threaded-case-factory.ts";
import { writeStdout } from "../io.ts";
import { getMessages } from "../messages.ts";
import { createBaseOption, createTiesOption, parseJobCount, parseSeconds } from "../options.ts";
import { Workspace } from "../programs/workspace.ts";
import { showProgress } from "../stress/progress.ts";
import { createSuiteGroups, type TestGroup } from "../stress/test-groups.ts";
import { PROGRAM_TIME_LIMIT_SECONDS } from "../stress/test-runner.ts";

interface Options {
  tests?: string;
  json?: boolean;
  csv?: boolean;
  jobs?: number;
  timeLimit: number;
  ties?: string;
  base: string;
}

export function registerGradeCommand(program: Command): void {
  const { help } = getMessages();
  program
    .command("grade")
    .summary(help.grade.summary)
    .description(help.grade.description)
    .argument("<kind>", help.kindArgument(KINDS))
    .argument("<programs...>", help.grade.programs)
    .option("--tests <directory>", help.grade.tests)
    .option("--json", help.grade.json)
    .addOption(new Option("--csv", help.grade.csv).conflicts("json"))
    .option("--jobs <n>", help.grade.jobs, parseJobCount)
    .option("--time-limit <seconds>", help.grade.timeLimit, parseSeconds, PROGRAM_TIME_LIMIT_SECONDS)
    .addOption(createTiesOption())
    .addOption(createBaseOption())
    .action(runGrade);
}

async function runGrade(kindName: string, paths: string[], options: Options): Promise<void> {
  const { tests, jobs = availableParallelism(), timeLimit, ties, base } = options;
  const workspace = new Workspace();
  const factory = new ThreadedCaseFactory(parseKind(kindName), workspace.signal, jobs);
  const groups = await workspace.catchInterrupt(
    showProgress(loadGroups(factory, tests), () => getMessages().stress.solvingTests),
  );
  if (!groups) return;
  const settings = { timeLimitMs: timeLimit * 1000, hasStrictTies: ties === "strict" };
  const grades = await gradePrograms(paths, jobs, { ...settings, workspace, factory, groups, baseUrl: base });
  if (grades.some(({ verdict }) => verdict !== "accepted")) process.exitCode ??= EXIT_CODES.failure;
  if (options.json) await writeStdout(formatJson(grades));
  else await writeStdout(options.csv ? formatCsv(grades) : formatTable(grades));
}

async function loadGroups(factory: ThreadedCaseFactory, directory?: string): Promise<TestGroup[]> {
  const groups: TestGroup[] = [];
  const source = directory === undefined ? createSuiteGroups(factory) : readTestDirectory(factory, directory);
  try {
    for await (const group of source) groups.push(group);
  } finally {
    await factory.stopThreads();
  }
  return groups;
}

/** Tests `jobCount` programs at a time, and returns their grades in the order of `paths`. */
async function gradePrograms(paths: string[], jobCount: number, context: GradeContext): Promise<Grade[]> {
  const grades: Grade[] = [];
  const queue = paths.entries();
  const runJob = async (): Promise<void> => {
    for (const [index, path] of queue) grades[index] = await gradeProgram(path, context);
  };
  const jobs = Promise.all(paths.slice(0, jobCount).map(runJob));
  await showProgress(jobs, () => getMessages().stress.grading(grades.filter(Boolean).length, paths.length));
  return grades;
}
