import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Argument, type Command, Option } from "commander";
import { Budget } from "../../shared/core/budget.ts";
import { formatMessage } from "../../shared/messages/message.ts";
import { KINDS, type Kind } from "../../shared/puzzles/definitions.ts";
import type { JudgeRules } from "../../shared/puzzles/judge-rules.ts";
import { getJudgeRules } from "../../shared/puzzles/judges.ts";
import { createSuite } from "../../shared/puzzles/suites.ts";
import { serializeCases } from "../../shared/services/puzzle-file.ts";
import { formatOutput } from "../../shared/services/report.ts";
import { solveFile } from "../../shared/services/solve.ts";
import { getLocale, getMessages } from "../messages.ts";
import { LAYOUTS, type Problem } from "../package/layouts.ts";
import { assertUnusedPath, writeDirectory, writeZip } from "../package/write.ts";
import { escapeLines } from "../terminal.ts";

const LICENSES_FILE = "THIRD-PARTY-LICENSES.txt";

type Options = { format: keyof typeof LAYOUTS; out: string };

export function registerPackageCommand(program: Command): void {
  const { help } = getMessages();
  program
    .command("package")
    .description(help.package.summary)
    .addArgument(new Argument("<kind>", help.package.kind).choices(KINDS.filter(getJudgeRules)))
    .addOption(
      new Option("--format <format>", help.package.format)
        .choices(Object.keys(LAYOUTS))
        .makeOptionMandatory(),
    )
    .requiredOption("--out <path>", help.package.out)
    .action(runPackage);
}

function runPackage(kind: Kind, { format, out }: Options): void {
  assertUnusedPath(out);
  const { createFiles, hasZipDirectory } = LAYOUTS[format];
  const problem = createProblem(kind);
  const files = {
    ...createFiles(problem),
    [LICENSES_FILE]: readFileSync(join(__dirname, LICENSES_FILE), "utf8"),
  };
  if (/\.zip$/i.test(out)) writeZip(out, files, hasZipDirectory ? `${kind}/` : "");
  else writeDirectory(out, files);
  console.error(escapeLines(getMessages().command.packageWritten(out, problem.tests.length)));
}

/** The validator, the checker and the solution are each this command's own bundle, with fixed arguments. */
function createProblem(kind: Kind): Problem {
  const bundle = readFileSync(__filename, "utf8");
  return {
    locale: getLocale(),
    getStatement: (locale) =>
      formatMessage(getMessages(locale).statements, (getJudgeRules(kind) as JudgeRules).statement),
    tests: createSuite(kind).map(({ name, cases }) => {
      const file = { kind, cases };
      return { name, input: serializeCases(file), answer: formatOutput(file, solveFile(file, new Budget())) };
    }),
    createProgram: (...commandArguments) =>
      `"use strict";\nprocess.argv.splice(2, 0, ...${JSON.stringify([...commandArguments, "--kind", kind, "--lang", getLocale()])});\n${bundle}`,
  };
}
