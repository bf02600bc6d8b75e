import type { Command } from "commander";
import { formatMessage } from "../../shared/messages/message.ts";
import { KINDS, parseKind } from "../../shared/puzzles/definitions.ts";
import { getEngine } from "../../shared/puzzles/engines.ts";
import { DEFAULT_CASE_COUNT, type GenerateOptions, generateInput } from "../../shared/services/generate.ts";
import { writeStdout } from "../io.ts";
import { getMessages } from "../messages.ts";
import { createSizeOption, parseInteger } from "../options.ts";

export function registerGenerateCommand(program: Command): void {
  const { help } = getMessages();
  program
    .command("generate")
    .description(help.generate.summary)
    .argument("<kind>", help.kindArgument(KINDS))
    .option("--seed <n>", help.generate.seed, parseInteger)
    .option("--count <n>", help.generate.count(DEFAULT_CASE_COUNT), parseInteger)
    .addOption(createSizeOption())
    .option("--style <style>", help.generate.style)
    .addHelpText("after", formatStyleHelp)
    .action(runGenerate);
}

function runGenerate(kind: string, options: GenerateOptions): Promise<void> {
  return writeStdout(generateInput(parseKind(kind), options));
}

function formatStyleHelp(): string {
  return KINDS.map((kind) => {
    const { styles, sizeRange } = getEngine(kind).generator;
    const lines = Object.entries(styles).map(
      ([name, { description }]) =>
        `  ${name.padEnd(12)}${formatMessage(getMessages().styles, description)}\n`,
    );
    return `\n${getMessages().help.generate.styles(kind, ...sizeRange)}\n${lines.join("")}`;
  }).join("");
}
