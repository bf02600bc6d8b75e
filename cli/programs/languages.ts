/** How a source file of each language is compiled and run, with the options that judges use. */
import { readFileSync, writeFileSync } from "node:fs";
import { extname, join } from "node:path";
import { InputError } from "../../shared/services/input-error.ts";
import { decodeText } from "../../shared/text/decoding.ts";
import { getMessages } from "../messages.ts";
import { findMainClass, findPublicClassName } from "./java.ts";
import { runProcess } from "./process.ts";

const COMPILE_TIMEOUT_SECONDS = 60;
const PYTHON = process.platform === "win32" ? "python" : "python3";
const PYTHON_SYNTAX_CHECK = `import sys
sys.tracebacklimit = 0
compile(open(sys.argv[1], "rb").read(), sys.argv[1], "exec")`;
/** Without `-UsePerfData`, a killed virtual machine leaves a file in the system's temporary directory. */
const JVM_OPTIONS = ["-XX:-UsePerfData", "-XX:+UseSerialGC", "-Xss64m"];

export interface Executable {
  command: string[];
  /** The files that contain the program's string literals. */
  codePaths: string[];
}

interface BuildContext {
  /** An absolute path. */
  sourcePath: string;
  outputDirectory: string;
  runCompiler(command: string[]): Promise<void>;
}

type Builder = (context: BuildContext) => Promise<Executable>;

export class CompileError extends InputError {
  constructor(readonly compilerOutput: string) {
    super("bad-option", getMessages().programs.compileError(compilerOutput));
  }
}

const BUILDERS: Record<string, Builder> = {
  ".cpp": createNativeBuilder("g++"),
  ".cc": createNativeBuilder("g++"),
  ".cxx": createNativeBuilder("g++"),
  ".c": createNativeBuilder("gcc"),
  ".java": buildJava,
  ".py": createScriptBuilder([PYTHON, "-B"], ["-c", PYTHON_SYNTAX_CHECK]),
  ".js": createScriptBuilder([process.execPath], ["--check"]),
  ".mjs": createScriptBuilder([process.execPath], ["--check"]),
  ".cjs": createScriptBuilder([process.execPath], ["--check"]),
};

export function hasSourceExtension(path: string): boolean {
  return extname(path).toLowerCase() in BUILDERS;
}

/** Throws `CompileError` if the compiler rejects the file, and `InputError` if the compiler is not installed. */
export function compileSource(
  sourcePath: string,
  outputDirectory: string,
  signal: AbortSignal,
): Promise<Executable> {
  const extension = extname(sourcePath).toLowerCase();
  const runCompiler = async (command: string[]): Promise<void> => {
    // A killed compiler leaves its intermediate files in `TMPDIR`.
    const environment = { ...process.env, TMPDIR: outputDirectory };
    const options = { timeoutMs: COMPILE_TIMEOUT_SECONDS * 1000, signal, environment };
    const { stderr, isTimedOut, abnormalExit } = await runProcess(command, options).catch((error) => {
      if (error.code !== "ENOENT") throw error;
      throw new InputError("bad-option", getMessages().programs.missingCompiler(extension, command[0]));
    });
    if (isTimedOut)
      throw new CompileError(getMessages().programs.compilerTimeout(command[0], COMPILE_TIMEOUT_SECONDS));
    if (!abnormalExit) return;
    throw new CompileError(
      stderr.replaceAll(join(outputDirectory, "/"), "").trim() ||
        getMessages().programs.compilerExit(command[0], abnormalExit),
    );
  };
  return BUILDERS[extension]({ sourcePath, outputDirectory, runCompiler });
}

function createNativeBuilder(compiler: string): Builder {
  return async ({ sourcePath, outputDirectory, runCompiler }) => {
    const outputPath = join(outputDirectory, "program.exe");
    const language = compiler === "gcc" ? "c" : "c++";
    await runCompiler([
      compiler,
      "-O2",
      "-w",
      "-DONLINE_JUDGE",
      "-o",
      outputPath,
      "-x",
      language,
      sourcePath,
      "-lm",
    ]);
    return { command: [outputPath], codePaths: [outputPath] };
  };
}

function createScriptBuilder(interpreter: string[], syntaxCheckArguments: string[]): Builder {
  return async ({ sourcePath, runCompiler }) => {
    await runCompiler([...interpreter, ...syntaxCheckArguments, sourcePath]);
    return { command: [...interpreter, sourcePath], codePaths: [sourcePath] };
  };
}

async function buildJava({ sourcePath, outputDirectory, runCompiler }: BuildContext): Promise<Executable> {
  const source = decodeText(readFileSync(sourcePath));
  const className = findPublicClassName(source);
  const copyPath = join(outputDirectory, `${className}.java`);
  writeFileSync(copyPath, source);
  const compilerOptions = [...JVM_OPTIONS.map((option) => `-J${option}`), "-nowarn", "-encoding", "UTF-8"];
  await runCompiler(["javac", ...compilerOptions, "-d", outputDirectory, copyPath]);
  const mainClass = findMainClass(outputDirectory, className);
  if (!mainClass) throw new CompileError(getMessages().programs.noMainMethod);
  return {
    command: ["java", ...JVM_OPTIONS, "-DONLINE_JUDGE=true", "-cp", outputDirectory, mainClass.name],
    codePaths: [mainClass.path],
  };
}
