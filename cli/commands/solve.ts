import type { Command } from "commander";
import { addBatchOptions, type BatchCommandOptions, runBatchCommand } from "../batch/command.ts";
import { getMessages } from "../messages.ts";

export function registerSolveCommand(program: Command): void {
  const { help } = getMessages();
  const command = program
    .command("solve")
    .summary(help.solve.summary)
    .description(help.solve.description)
    .argument("[file]", help.inputFile);
  addBatchOptions(command).action((path: string | undefined, options: BatchCommandOptions) =>
    runBatchCommand(path ?? "-", options),
  );
}
