/** The ways to call `check`, and how each reads the program's output. */
import { createReadStream, existsSync } from "node:fs";
import { InputError } from "../../shared/services/input-error.ts";
import { getMessages } from "../messages.ts";

/** Keeps a judge's call within the 512 MB that Hydro gives a checker. */
const MAX_OUTPUT_BYTES = 64 * 1024 * 1024;
const XML_FLAG = /^-appes$/i;

/** Verifies the solutions that the input stores. */
export type StoredCall = { protocol: "stored"; inputPath: string };

export type CheckCall = { inputPath: string; outputPath: string; answerPath?: string } & (
  | { protocol: "plain" }
  | { protocol: "testlib"; reportPath?: string; isXmlReport: boolean }
  | { protocol: "kattis"; feedbackDirectory: string }
);

/** `operands` include unknown options, since `-appes` is not an option in Commander's syntax. */
export function parseCall(operands: readonly string[], isKattis: boolean): CheckCall | StoredCall {
  const unknownOption = operands.find((operand) => /^-./.test(operand) && !XML_FLAG.test(operand));
  if (unknownOption)
    throw new InputError("bad-option", getMessages().command.unknownCheckOption(unknownOption));
  const paths = operands.filter((operand) => !XML_FLAG.test(operand));
  if (isKattis) {
    if (paths.length < 3) throw new InputError("bad-option", getMessages().command.expectedKattisOperands);
    const [inputPath, answerPath, feedbackDirectory] = paths;
    return { protocol: "kattis", inputPath, outputPath: "-", answerPath, feedbackDirectory };
  }
  if (operands.length === 1 && paths.length === 1) return { protocol: "stored", inputPath: paths[0] };
  if (paths.length < 2 || paths.length > 4) throw createUsageError();
  const [inputPath, outputPath, answerPath, reportPath] = paths;
  if (answerPath === undefined) return { protocol: "plain", inputPath, outputPath };
  const isXmlReport = paths.length < operands.length;
  return { protocol: "testlib", inputPath, outputPath, answerPath, reportPath, isXmlReport };
}

export function createUsageError(): InputError {
  return new InputError("bad-option", getMessages().command.expectedCheckOperands);
}

/** Reads a contestant's output as UTF-8, byte-order mark included, or gives the `reason` that it is malformed. */
export async function readContestantOutput(path: string): Promise<string | { reason: string }> {
  if (path !== "-" && !existsSync(path)) return { reason: getMessages().checks.missingOutput() };
  const chunks: Buffer[] = [];
  let byteCount = 0;
  for await (const chunk of path === "-" ? process.stdin : createReadStream(path)) {
    chunks.push(chunk);
    byteCount += chunk.length;
    if (byteCount > MAX_OUTPUT_BYTES) {
      return { reason: getMessages().checks.outputTooLarge({ maxBytes: MAX_OUTPUT_BYTES }) };
    }
  }
  return Buffer.concat(chunks).toString();
}
