import type { Command } from "commander";
import { Budget, WORK_PER_SECOND } from "../../shared/core/budget.ts";
import { DEFAULT_TIME_LIMIT_SECONDS, MEMORY_LIMITS } from "../../shared/core/limits.ts";
import { hasSolutionFormat } from "../../shared/puzzles/solution-formats.ts";
import { type CheckReport, checkOutput } from "../../shared/services/check.ts";
import { addFailureLinks, formatCheckReport } from "../../shared/services/check-report.ts";
import { checkStoredSolutions, formatStoredReport } from "../../shared/services/check-stored.ts";
import { formatError } from "../../shared/services/input-error.ts";
import { parsePuzzle } from "../../shared/services/parse.ts";
import type { PuzzleFile } from "../../shared/services/puzzle-file.ts";
import { decodeText } from "../../shared/text/decoding.ts";
import { type CheckCall, createUsageError, parseCall, readContestantOutput } from "../check/call.ts";
import { publishPlainVerdict, publishTestlibVerdict, publishVerdict } from "../check/protocols.ts";
import { readInput, writeStdout } from "../io.ts";
import { createServableLink } from "../links.ts";
import { getMessages } from "../messages.ts";
import {
  createBaseOption,
  createKindOption,
  createObjectiveOption,
  createSymbolsOption,
  createTiesOption,
  parseSeconds,
} from "../options.ts";
import { escapeLines, reportInvalidCases } from "../terminal.ts";

/** Where the jury's answer can settle the rest. Hydro ends a checker after 16 s. */
const JURY_TIME_LIMIT_SECONDS = 10;
/** Kattis ends a validator after 60 s. */
const KATTIS_TIME_LIMIT_SECONDS = 45;
const MAX_JUDGE_MESSAGE_CASE_COUNT = 20;

interface Options {
  kattis?: boolean;
  json?: boolean;
  links?: boolean;
  timeLimit?: number;
  ties?: string;
  kind?: string;
  symbols?: string;
  objective?: string;
  base: string;
}

/** `reason` is present, and `cases` is empty, if a judge's call has no output to read. */
type CommandReport = CheckReport & { reason?: string };

export function registerCheckCommand(program: Command): void {
  const { help } = getMessages();
  program
    .command("check")
    .summary(help.check.summary)
    .description(help.check.description)
    .usage(
      "[options] INPUT OUTPUT [ANSWER [REPORT [-appes]]]\n       legwork check --kattis INPUT ANSWER FEEDBACK_DIR < OUTPUT\n       legwork check FILE.sok",
    )
    .argument("<files...>", help.check.files)
    .allowUnknownOption()
    .option("--kattis", help.check.kattis)
    .option("--json", help.check.json)
    .option(
      "--time-limit <seconds>",
      help.check.timeLimit(DEFAULT_TIME_LIMIT_SECONDS, JURY_TIME_LIMIT_SECONDS),
      parseSeconds,
    )
    .option("--links", help.check.links)
    .option("--testset <name>", help.check.ignored)
    .option("--group <name>", help.check.ignored)
    .addOption(createTiesOption())
    .addOption(createObjectiveOption())
    .addOption(createKindOption())
    .addOption(createSymbolsOption())
    .addOption(createBaseOption())
    .action(runCheck);
}

async function runCheck(operands: string[], options: Options): Promise<void> {
  // Without a listener, a closed standard error would replace the verdict's exit code.
  process.stderr.on("error", () => {});
  const call = parseCall(operands, options.kattis === true);
  if (call.protocol === "stored") return runStoredCheck(call.inputPath, options);
  let report: CommandReport;
  try {
    report = await createReport(call, options);
  } catch (error) {
    if (call.protocol !== "testlib") throw error;
    const { message } = formatError(error, getMessages().input) as Error;
    return publishTestlibVerdict(call, "undecided", `${escapeLines(message)}\n`);
  }
  const isPlain = call.protocol === "plain";
  const maxListedCaseCount = isPlain ? undefined : MAX_JUDGE_MESSAGE_CASE_COUNT;
  const message = report.reason
    ? `${report.reason}\n`
    : formatCheckReport(report, getMessages().checks, { maxListedCaseCount });
  publishVerdict(call, report, isPlain && options.json ? "" : message);
  if (options.json) await writeStdout(`${JSON.stringify(report)}\n`);
}

async function runStoredCheck(inputPath: string, options: Options): Promise<void> {
  const file = await readPuzzleFile(inputPath, options, true);
  if (!hasSolutionFormat(file.kind)) throw createUsageError();
  reportInvalidCases(file);
  const budget = createBudget(options.timeLimit ?? DEFAULT_TIME_LIMIT_SECONDS);
  const { checks } = getMessages();
  const report = addFailureLinks(checkStoredSolutions(file, budget, checks), file, options.base, {
    createLink: createServableLink,
  });
  publishPlainVerdict(report.verdict, options.json ? "" : formatStoredReport(report, checks));
  if (options.json) await writeStdout(`${JSON.stringify(report)}\n`);
}

async function readPuzzleFile(
  path: string,
  { kind, symbols, objective }: Options,
  shouldKeepAnnotations = false,
): Promise<PuzzleFile> {
  return parsePuzzle(await readInput(path), { kind, symbols, objective, shouldKeepAnnotations });
}

async function createReport(call: CheckCall, options: Options): Promise<CommandReport> {
  const isJudgeCall = call.protocol !== "plain";
  const file = await readPuzzleFile(call.inputPath, options);
  if (!isJudgeCall) reportInvalidCases(file);
  const output = isJudgeCall
    ? await readContestantOutput(call.outputPath)
    : decodeText(await readInput(call.outputPath), "utf-8");
  if (typeof output !== "string") return { verdict: "malformed", cases: [], ...output };
  const juryOutput = await readJuryOutput(call);
  const report = checkOutput(file, output, {
    budget: createBudget(options.timeLimit ?? getDefaultTimeLimit(call, juryOutput)),
    messages: getMessages().checks,
    hasStrictTies: options.ties === "strict",
    isJudgeCall,
    juryOutput,
  });
  if (isJudgeCall && !options.links) return report;
  return addFailureLinks(report, file, options.base, { createLink: createServableLink });
}

/** Returns undefined if ANSWER is empty or unreadable: online-judge-tools passes "" for a test without one. */
async function readJuryOutput({ answerPath }: CheckCall): Promise<string | undefined> {
  if (answerPath === undefined) return undefined;
  const text = decodeText(await readInput(answerPath).catch(() => ""), "utf-8");
  return text.trim() ? text : undefined;
}

function getDefaultTimeLimit({ protocol }: CheckCall, juryOutput: string | undefined): number {
  if (juryOutput !== undefined) return JURY_TIME_LIMIT_SECONDS;
  return protocol === "kattis" ? KATTIS_TIME_LIMIT_SECONDS : DEFAULT_TIME_LIMIT_SECONDS;
}

/** The counted work divides the time among the cases, and the clock enforces the limit on a slow machine. */
function createBudget(seconds: number): Budget {
  const deadlineMs = Date.now() + 1000 * seconds;
  return new Budget({
    maxWork: seconds * WORK_PER_SECOND,
    maxBytes: MEMORY_LIMITS.local,
    shouldContinue: () => Date.now() < deadlineMs,
  });
}
