/** Advice on the mistakes that beginners make in starting a program, and in its input and output. */
import { existsSync, readFileSync, statSync } from "node:fs";
import type { AbnormalExit } from "../../shared/messages/parameters.ts";
import { getMessages } from "../messages.ts";
import type { Executable } from "./languages.ts";

/** A larger file is an interpreter, whose strings say nothing about the program. */
const MAX_CODE_BYTES = 4 * 2 ** 20;
const PATH_SEPARATOR = /[/\\]/;
const COMMENT_LINE = /^[ \t]*(\/\/|#).*/gm;
const DATA_FILE_NAME = /(?<![\w.-])[\w-]{1,40}\.(?:txt|in|out|ans|dat)(?=["'])/g;
const OUTPUT_FILE_NAME = /out|ans|res/i;

/** Why the executable `name` could not be spawned, given the system error `code`. */
export function explainSpawnError(name: string, code: string): string {
  const { programs } = getMessages();
  const isPath = PATH_SEPARATOR.test(name);
  if (!existsSync(name)) {
    if (code === "EACCES") return programs.permissionDenied(name);
    if (code !== "ENOENT") return programs.systemError(name, code);
    const [firstWord] = name.split(/\s/);
    const isQuotedCommand = firstWord !== name && (!PATH_SEPARATOR.test(firstWord) || existsSync(firstWord));
    if (isQuotedCommand) return programs.quotedCommand(name);
    return isPath ? programs.missingFile(name) : programs.missingProgram(name);
  }
  if (statSync(name).isDirectory()) return programs.directory(name);
  if (!isPath) return programs.notOnPath(name, isExecutable(name));
  if (code === "EACCES") return programs.notExecutable(name);
  if (code !== "ENOENT") return programs.systemError(name, code);
  const [, interpreter, carriageReturn] = /^#!\s*(.*)(\r?)/.exec(readFileSync(name, "latin1")) ?? [];
  return carriageReturn
    ? programs.carriageReturnInShebang(name)
    : programs.missingInterpreter(name, interpreter);
}

export function isExecutable(path: string): boolean {
  return (statSync(path).mode & 0o111) !== 0;
}

/** Advice for a failed run that appears to have used files instead of standard input or standard output. */
export function getFileAccessAdvice(
  executable: Executable,
  run: { stdout: Buffer; hasReadInput: boolean; isTimedOut: boolean; abnormalExit?: AbnormalExit },
): string | undefined {
  const code = readCode(executable);
  const fileNames = [...(code.match(DATA_FILE_NAME) ?? [])];
  const inputName = fileNames.find((name) => !OUTPUT_FILE_NAME.test(name));
  const outputName = fileNames.find((name) => OUTPUT_FILE_NAME.test(name));
  const hasEndedSilently = run.stdout.length === 0 && !run.isTimedOut && !run.abnormalExit;
  // Opening `/dev/stdin` gives a separate file offset, which `hasReadInput` does not reflect.
  const openedInput = run.hasReadInput || code.includes("/dev/stdin") ? undefined : inputName;
  const openedOutput = hasEndedSilently ? outputName : undefined;
  const { programs } = getMessages();
  if (openedInput || openedOutput) return programs.fileAccess(openedInput, openedOutput);
  return hasEndedSilently ? programs.noOutput : undefined;
}

/** The program's files and inline code, without comment lines. In a binary file, a quote ends each string. */
function readCode({ command, codePaths }: Executable): string {
  const fileTexts = codePaths
    .filter((path) => existsSync(path) && statSync(path).size <= MAX_CODE_BYTES)
    .map((path) => readFileSync(path, "latin1"))
    .map((text) => (text.includes("\0") ? text.replace(/\p{Cc}+/gu, '"') : text.replace(COMMENT_LINE, "")));
  const inlineTexts = command.slice(1).filter((word) => !codePaths.includes(word));
  return [...fileTexts, ...inlineTexts].map((text) => `${text}"`).join("");
}
