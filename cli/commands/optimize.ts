import type { Command } from "commander";
import { InputError } from "../../shared/services/input-error.ts";
import { createOptimizer, startOptimization } from "../../shared/services/optimize.ts";
import { readSolutionFile, type SolutionFinder } from "../../shared/services/solution-reader.ts";
import { addBatchOptions, type BatchCommandOptions, runBatchCommand } from "../batch/command.ts";
import { addPathToError, readInput } from "../io.ts";
import { getMessages } from "../messages.ts";

export function registerOptimizeCommand(program: Command): void {
  const { help } = getMessages();
  const command = program
    .command("optimize")
    .summary(help.optimize.summary)
    .description(help.optimize.description)
    .argument("<file>", help.optimize.file)
    .argument("[solutions]", help.optimize.solutions);
  addBatchOptions(command).action(runOptimize);
}

async function runOptimize(
  path: string,
  solutionsPath: string | undefined,
  options: BatchCommandOptions,
): Promise<void> {
  if (path === "-" && solutionsPath === "-")
    throw new InputError("bad-option", getMessages().command.standardInputTwice);
  const solutions = solutionsPath === undefined ? undefined : await readInput(solutionsPath);
  await runBatchCommand(path, options, (type) => {
    // This refuses the other kinds before the solutions are parsed.
    createOptimizer(type);
    let findSolutions: SolutionFinder | undefined;
    try {
      findSolutions = solutions && readSolutionFile(type.kind, solutions, options);
    } catch (thrown) {
      throw addPathToError(thrown, solutionsPath ?? "");
    }
    return ({ caseIndex, puzzleCase }) => ({
      caseIndex,
      puzzleCase,
      optimization: startOptimization(type, puzzleCase, findSolutions?.(puzzleCase, caseIndex)),
    });
  });
}
