import { closeSync, existsSync, openSync, readFileSync, readSync, statSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { InputError } from "../../shared/services/input-error.ts";
import { explainSpawnError, isExecutable } from "./advice.ts";
import { compileSource, type Executable, hasSourceExtension } from "./languages.ts";
import { type ProcessResult, runProcess } from "./process.ts";
import type { TimeLimit } from "./time-limit.ts";
import type { Workspace } from "./workspace.ts";

export interface RunResult extends ProcessResult {
  /** Whether the program moved the file offset of its standard input. */
  hasReadInput: boolean;
}

/** The program under test. It has one input file, so it makes one run at a time. */
export class Program {
  private readonly inputPath: string;

  /** Without `workingDirectory`, the program runs in the current directory. */
  constructor(
    readonly executable: Executable,
    private readonly workspace: Workspace,
    private readonly workingDirectory?: string,
  ) {
    this.inputPath = join(workspace.createDirectory(), "input");
  }

  /** Standard input is a regular file, as on a judge: a socket could not be mapped, or opened as `/dev/stdin`. */
  async run(input: string, timeLimit: TimeLimit): Promise<RunResult> {
    const { executable, workingDirectory, workspace } = this;
    writeFileSync(this.inputPath, input);
    const inputDescriptor = openSync(this.inputPath, "r");
    try {
      const options = { ...timeLimit, workingDirectory, inputDescriptor, signal: workspace.signal };
      const result = await runProcess(executable.command, options);
      const inputLength = Buffer.byteLength(input);
      const unreadLength = readSync(inputDescriptor, Buffer.alloc(inputLength));
      return { ...result, hasReadInput: unreadLength < inputLength };
    } catch (error) {
      const { syscall, code } = error as NodeJS.ErrnoException;
      if (!syscall?.startsWith("spawn")) throw error;
      const [name] = executable.command;
      throw new InputError("bad-option", explainSpawnError(name, String(code)));
    } finally {
      closeSync(inputDescriptor);
    }
  }
}

/** Prepares a command line, which runs in the current directory unless its first word is a source file. */
export async function loadCommand(command: string[], workspace: Workspace): Promise<Program> {
  const [name, ...programArguments] = command;
  const isScriptCommand = name.includes("/") && isExecutableScript(name);
  if (hasSourceExtension(name) && isFile(name) && !isScriptCommand) {
    return loadProgramFile(name, workspace, programArguments);
  }
  return new Program({ command, codePaths: command.filter(isFile) }, workspace);
}

/** Prepares a source file or an executable, which runs in an empty temporary directory. */
export async function loadProgramFile(
  path: string,
  workspace: Workspace,
  programArguments: string[] = [],
): Promise<Program> {
  const absolutePath = resolve(path);
  const { command, codePaths } =
    hasSourceExtension(path) && isFile(path)
      ? await compileSource(absolutePath, workspace.createDirectory(), workspace.signal)
      : { command: [absolutePath], codePaths: [absolutePath] };
  const executable = { command: [...command, ...programArguments], codePaths };
  return new Program(executable, workspace, workspace.createDirectory());
}

function isFile(path: string): boolean {
  return existsSync(path) && statSync(path).isFile();
}

function isExecutableScript(path: string): boolean {
  return (
    hasSourceExtension(path) &&
    isFile(path) &&
    isExecutable(path) &&
    readFileSync(path, "latin1").startsWith("#!")
  );
}
