import type { Command } from "commander";
import { Budget, WORK_PER_SECOND } from "../../shared/core/budget.ts";
import { DEFAULT_TIME_LIMIT_SECONDS, MEMORY_LIMITS } from "../../shared/core/limits.ts";
import { formatMessage } from "../../shared/messages/message.ts";
import { checkOutput } from "../../shared/services/check.ts";
import { formatError, InputError } from "../../shared/services/input-error.ts";
import { parsePuzzle } from "../../shared/services/parse.ts";
import type { PuzzleFile } from "../../shared/services/puzzle-file.ts";
import { findViolation } from "../../shared/services/validate.ts";
import { EXIT_CODES } from "../exit-codes.ts";
import { readInput } from "../io.ts";
import { getMessages } from "../messages.ts";
import { createKindOption } from "../options.ts";
import { printError, styleForStderr } from "../terminal.ts";

const PLAIN_EXIT_CODES = { valid: EXIT_CODES.success, invalid: EXIT_CODES.badInput };
const KATTIS_EXIT_CODES = { valid: 42, invalid: 43 };

type Options = { answer?: string; kattis?: boolean; kind?: string };

export function registerValidateCommand(program: Command): void {
  const { help } = getMessages();
  program
    .command("validate")
    .summary(help.validate.summary)
    .description(help.validate.description)
    .argument("[file]", help.inputFile)
    .option("--answer <file>", help.validate.answer)
    .option("--kattis", help.validate.kattis)
    .addOption(createKindOption())
    .action(runValidate);
}

async function runValidate(path: string | undefined, { answer, kattis, kind }: Options): Promise<void> {
  const exitCodes = kattis ? KATTIS_EXIT_CODES : PLAIN_EXIT_CODES;
  const input = await readInput(path);
  const answerBytes = answer === undefined ? undefined : await readInput(answer);
  try {
    const file = parsePuzzle(input, { kind });
    assertValidInput(file, input);
    if (answerBytes) assertValidAnswer(file, answerBytes);
    const { validLabel, validCases } = getMessages().command;
    console.error(styleForStderr("green", validLabel) + validCases(file.cases.length, file.kind));
    process.exitCode = exitCodes.valid;
  } catch (thrown) {
    const error = formatError(thrown, getMessages().input);
    if (!(error instanceof InputError)) throw error;
    printError(error.message);
    process.exitCode = exitCodes.invalid;
  }
}

function assertValidInput(file: PuzzleFile, input: Uint8Array): void {
  const violation = findViolation(file, input);
  if (!violation) return;
  const mismatch = formatMessage(getMessages().validation, violation.message);
  throw new InputError("bad-text", getMessages().input.syntaxError({ ...violation.location, ...mismatch }));
}

/** The jury's answer must pass the check that a contestant's output gets. */
function assertValidAnswer(file: PuzzleFile, answer: Uint8Array): void {
  const budget = new Budget({
    maxWork: DEFAULT_TIME_LIMIT_SECONDS * WORK_PER_SECOND,
    maxBytes: MEMORY_LIMITS.local,
  });
  const settings = { budget, messages: getMessages().checks, hasStrictTies: false, isJudgeCall: true };
  const { cases } = checkOutput(file, Buffer.from(answer).toString(), settings);
  const caseIndex = cases.findIndex(({ verdict }) => verdict !== "accepted");
  if (caseIndex < 0) return;
  const { line, reason } = cases[caseIndex];
  throw new InputError("bad-text", getMessages().command.wrongAnswerFile(caseIndex + 1, line, reason));
}
