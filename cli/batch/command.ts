/** What `solve` and `optimize` share: their options, and the run from the input file to the exit code. */
import { availableParallelism } from "node:os";
import { type Command, Option } from "commander";
import { DEFAULT_TIME_LIMIT_SECONDS, MAX_PERMALINK_LENGTH } from "../../shared/core/limits.ts";
import {
  ALL_CASES,
  type CaseSelection,
  formatCaseSelection,
  sliceSelection,
} from "../../shared/services/case-selection.ts";
import { computePuzzleId } from "../../shared/services/hash.ts";
import { serializePuzzle } from "../../shared/services/link.ts";
import { parsePuzzle } from "../../shared/services/parse.ts";
import type { PuzzleFile, PuzzleType } from "../../shared/services/puzzle-file.ts";
import { assertSolutionFormat } from "../../shared/services/solution-writer.ts";
import type { Section } from "../../shared/text/sections.ts";
import { EXIT_CODES } from "../exit-codes.ts";
import { createMemoryInput, openInput, readInput, writeStdout } from "../io.ts";
import { createServableLink } from "../links.ts";
import { getLocale, getMessages } from "../messages.ts";
import {
  createBaseOption,
  createKindOption,
  createObjectiveOption,
  createSymbolsOption,
  parseCases,
  parseJobCount,
  parseSeconds,
} from "../options.ts";
import { createSharedInteger } from "../workers/thread-pool.ts";
import { type BatchOptions, BatchRun } from "./batch-run.ts";
import { SectionSource } from "./section-source.ts";
import type { Records, RunnerSettings } from "./tasks.ts";

export interface BatchCommandOptions {
  kind?: string;
  symbols?: string;
  objective?: string;
  cases?: CaseSelection;
  json?: boolean;
  jsonl?: boolean;
  sok?: boolean;
  jobs?: number;
  timeLimit: number;
  base: string;
}

/** For `optimize`: called once the kind is known, it returns what adds a starting route to each case. */
type EntryFactory = (type: PuzzleType) => BatchOptions["createEntry"];

const FORMAT_OPTIONS = ["json", "jsonl", "sok"] as const;

export function addBatchOptions(command: Command): Command {
  const { help } = getMessages();
  return command
    .addOption(createKindOption())
    .addOption(createSymbolsOption())
    .addOption(createObjectiveOption())
    .option("--cases <list>", help.batch.cases, parseCases)
    .option("--json", help.batch.json)
    .addOption(new Option("--jsonl", help.batch.jsonl).conflicts("json"))
    .addOption(new Option("--sok", help.batch.sok).conflicts(["json", "jsonl"]))
    .option("--jobs <n>", help.batch.jobs, parseJobCount)
    .option("--time-limit <seconds>", help.batch.timeLimit, parseSeconds, DEFAULT_TIME_LIMIT_SECONDS)
    .addOption(createBaseOption());
}

export async function runBatchCommand(
  path: string,
  options: BatchCommandOptions,
  prepareEntries?: EntryFactory,
): Promise<void> {
  const { kind, symbols, objective, cases: selection = ALL_CASES } = options;
  const outputFormat = FORMAT_OPTIONS.find((name) => options[name]) ?? "text";
  const sourceOptions = {
    symbols,
    shouldKeepAnnotations: outputFormat === "sok" || prepareEntries !== undefined,
  };
  const parseOptions = { ...sourceOptions, kind, objective };
  // The JSON has the id of the whole file, so it is not streamed.
  const bytes = outputFormat === "json" ? await readInput(path) : undefined;
  const jsonHead =
    bytes && (await createJsonHead(parsePuzzle(bytes, { kind, symbols, objective }), options.base));
  const input = bytes ? createMemoryInput(bytes) : openInput(path);
  try {
    const source = new SectionSource(input, parseOptions, selection);
    const firstSection = await readFirstSection(source, selection);
    const type = source.type as PuzzleType;
    const createEntry = prepareEntries?.(type);
    if (outputFormat === "sok") assertSolutionFormat(type.kind);
    const timeLimitMs = options.timeLimit * 1000;
    const settings: RunnerSettings = {
      type,
      sourceOptions,
      outputFormat,
      locale: getLocale(),
      timeLimitMs,
      stopFlag: createSharedInteger(),
      raceFlag: createSharedInteger(),
      reservedMegabytes: createSharedInteger(),
    };
    const run = new BatchRun(source, settings, {
      selection,
      jobCount: options.jobs ?? availableParallelism(),
      createEntry,
    });
    const { total, resumeCaseIndex } = await run.runBatch(firstSection);
    if (jsonHead) await writeStdout(formatJson(jsonHead, total, options.cases !== undefined));
    if (resumeCaseIndex !== undefined) reportInterrupt(sliceSelection(selection, resumeCaseIndex));
    else if (total.statusCounts.invalid > 0) process.exitCode = EXIT_CODES.badInput;
    else if (total.statusCounts.undecided > 0) process.exitCode = EXIT_CODES.failure;
  } finally {
    input.close();
  }
}

/** Waiting for a pipe, or skipping cases, may take long enough for a Ctrl-C. */
async function readFirstSection(
  source: SectionSource,
  selection: CaseSelection,
): Promise<Section | undefined> {
  const handleInterrupt = (): void => {
    reportInterrupt(selection);
    process.exit();
  };
  process.once("SIGINT", handleInterrupt);
  return source.readSection().finally(() => process.off("SIGINT", handleInterrupt));
}

function reportInterrupt(remainingCases: CaseSelection): void {
  console.error(getMessages().command.batchInterrupted(formatCaseSelection(remainingCases)));
  process.exitCode = EXIT_CODES.interrupted;
}

/** The fields of the API's JSON that precede `output` and `cases`. */
async function createJsonHead(file: PuzzleFile, baseUrl: string): Promise<object> {
  const serializedPuzzle = serializePuzzle(file);
  const id = await computePuzzleId(serializedPuzzle);
  const permalink =
    createServableLink(baseUrl, serializedPuzzle, MAX_PERMALINK_LENGTH, file.objective) ?? null;
  return { id, kind: file.kind, permalink, cached: false };
}

/** A case has its number only where its position does not give it. */
function formatJson(head: object, { output, results }: Records, isNumbered: boolean): string {
  const cases = isNumbered ? results : results.map((result) => ({ ...result, case: undefined }));
  return `${JSON.stringify({ ...head, output, cases })}\n`;
}
