import type { Command } from "commander";
import { MAX_URL_LENGTH, REQUEST_LIMITS } from "../../shared/core/limits.ts";
import { InputError } from "../../shared/services/input-error.ts";
import { serializePuzzle } from "../../shared/services/link.ts";
import { parsePuzzle } from "../../shared/services/parse.ts";
import { readInput, writeStdout } from "../io.ts";
import { createServableLink } from "../links.ts";
import { getMessages } from "../messages.ts";
import {
  createBaseOption,
  createKindOption,
  createObjectiveOption,
  createSymbolsOption,
} from "../options.ts";
import { reportInvalidCases } from "../terminal.ts";

type Options = { kind?: string; symbols?: string; objective?: string; base: string };

export function registerLinkCommand(program: Command): void {
  const { help } = getMessages();
  program
    .command("link")
    .description(help.link.summary)
    .argument("[file]", help.inputFile)
    .addOption(createKindOption())
    .addOption(createSymbolsOption())
    .addOption(createObjectiveOption())
    .addOption(createBaseOption())
    .action(runLink);
}

async function runLink(path: string | undefined, { kind, symbols, objective, base }: Options): Promise<void> {
  // A server opens the link, so the request limits apply.
  const file = parsePuzzle(await readInput(path), { kind, symbols, objective, limits: REQUEST_LIMITS });
  reportInvalidCases(file);
  const link = createServableLink(base, serializePuzzle(file), MAX_URL_LENGTH, file.objective);
  if (link) return writeStdout(`${link}\n`);
  throw new InputError("too-large", getMessages().command.linkTooLong(MAX_URL_LENGTH));
}
