/** The options and argument parsers that several commands share. */
import { InvalidArgumentError, Option } from "commander";
import { OBJECTIVES } from "../shared/core/outcome.ts";
import { KINDS } from "../shared/puzzles/definitions.ts";
import { type CaseSelection, parseCaseSelection } from "../shared/services/case-selection.ts";
import { LOCAL_BASE_URL } from "../shared/services/link.ts";
import { getMessages } from "./messages.ts";

export function parseInteger(text: string): number {
  if (/^\d+$/.test(text)) return Number(text);
  throw new InvalidArgumentError(getMessages().command.expectedInteger);
}

export function parseJobCount(text: string): number {
  if (parseInteger(text) >= 1) return Number(text);
  throw new InvalidArgumentError(getMessages().command.expectedPositiveInteger);
}

export function parseCases(text: string): CaseSelection {
  const selection = parseCaseSelection(text);
  if (selection) return selection;
  throw new InvalidArgumentError(getMessages().command.expectedCases);
}

export function parseSeconds(text: string): number {
  if (Number(text) > 0) return Number(text);
  throw new InvalidArgumentError(getMessages().command.expectedSeconds);
}

export function parseBaseUrl(text: string): string {
  if (/^https?:\/\/[^\s?#\p{C}]+$/u.test(text)) return text.replace(/\/+$/, "");
  throw new InvalidArgumentError(getMessages().command.expectedUrl);
}

export function createKindOption(): Option {
  return new Option("--kind <kind>", getMessages().help.kind).choices(KINDS);
}

export function createTiesOption(): Option {
  return new Option("--ties <rule>", getMessages().help.ties).choices(["any", "strict"]);
}

export function createBaseOption(): Option {
  return new Option("--base <url>", getMessages().help.base)
    .env("LEGWORK_BASE")
    .argParser(parseBaseUrl)
    .default(LOCAL_BASE_URL);
}

export function createObjectiveOption(): Option {
  return new Option("--objective <measure>", getMessages().help.objective).choices(OBJECTIVES);
}

export function createSymbolsOption(): Option {
  return new Option("--symbols <characters>", getMessages().help.symbols);
}

export function createSizeOption(): Option {
  return new Option("--size <n>", getMessages().help.size).argParser(parseInteger);
}
