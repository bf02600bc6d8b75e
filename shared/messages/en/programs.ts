import type { AbnormalExit } from "../parameters.ts";

function formatExit(exit: AbnormalExit): string {
  if (exit.cause === "exitCode") return `exited with code ${exit.exitCode}`;
  if (exit.cause === "signal") return `was killed by ${exit.signal}`;
  return `was stopped after writing more than ${exit.maxMegabytes} MB of output`;
}

/** Why a program under test cannot be compiled or started, and advice on its input and output. */
export const PROGRAM_MESSAGES = {
  compileError: (compilerOutput: string) => `The program does not compile:\n${compilerOutput}`,
  missingCompiler: (extension: string, compiler: string) =>
    `A ${extension} file needs ${compiler}, which is not installed or not on PATH.`,
  compilerTimeout: (compiler: string, seconds: number) => `${compiler} was still running after ${seconds} s.`,
  compilerExit: (compiler: string, exit: AbnormalExit) => `${compiler} ${formatExit(exit)}.`,
  noMainMethod: "No class has a main method.",
  programTimeout: (seconds: number) => `The program was still running after ${seconds} s.`,
  programExit: (exit: AbnormalExit) => `The program ${formatExit(exit)}.`,

  permissionDenied: (name: string) => `Cannot run ${name}: permission is denied.`,
  systemError: (name: string, code: string) => `Cannot run ${name}: the system reports ${code}.`,
  missingFile: (name: string) => `Cannot run ${name}: there is no such file.`,
  missingProgram: (name: string) => `Cannot run ${name}: there is no such program or file.`,
  quotedCommand: (name: string) =>
    `Cannot run ${name}: there is no such program. If it is a command with arguments, remove the quotes around it, since no shell splits it.`,
  directory: (name: string) => `Cannot run ${name}: it is a directory.`,
  notOnPath: (name: string, isExecutable: boolean) =>
    `Cannot run ${name}: there is no such program on PATH. For the one in this directory, ${isExecutable ? "" : `run chmod +x ${name} and `}write ./${name} instead.`,
  notExecutable: (name: string) =>
    `Cannot run ${name}: it is not executable. Run chmod +x ${name}, or put its interpreter before it.`,
  carriageReturnInShebang: (name: string) =>
    `Cannot run ${name}: its #! line ends with a carriage return. Save it with LF line endings.`,
  missingInterpreter: (name: string, interpreter: string | undefined) =>
    `Cannot run ${name}: its interpreter${interpreter ? `, ${interpreter},` : ""} is not installed.`,

  fileAccess: (inputName: string | undefined, outputName: string | undefined) =>
    [
      inputName && `The program did not read standard input, and its code names ${inputName}.`,
      outputName && `The program printed nothing, and its code names ${outputName}.`,
      "A judge supplies standard input and reads standard output: remove the freopen or open call.",
    ]
      .filter(Boolean)
      .join(" "),
  noOutput:
    "The program printed nothing. A judge supplies standard input and reads standard output, not files.",
};
