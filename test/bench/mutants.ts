/** Runs the default stress test on each program of test/mutants/. Needs `g++`. */
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { listPrograms } from "../mutants/index.ts";
import { LEGWORK_COMMAND, printTable, runProcess } from "./measure.ts";

const TIMEOUT_MS = 120_000;
const RESULT_BY_EXIT_CODE = ["passed", "failed"];

function stressProgram({ kind, name, source }, directory: string) {
  const executablePath = join(directory, name);
  writeFileSync(`${executablePath}.cpp`, source);
  const compilation = runProcess(
    ["g++", "-O2", "-std=c++17", "-o", executablePath, `${executablePath}.cpp`],
    "",
  );
  if (compilation.exitCode !== 0) throw new Error(`${name} does not compile:\n${compilation.stderr}`);
  const { exitCode, elapsedMs, stderr } = runProcess(
    [...LEGWORK_COMMAND, "stress", kind, "--", executablePath],
    "",
    TIMEOUT_MS,
  );
  return {
    result: RESULT_BY_EXIT_CODE[exitCode] ?? "error",
    seconds: elapsedMs / 1000,
    report: stderr.split("\n")[0],
  };
}

export function benchmarkMutants(): void {
  const directory = mkdtempSync(join(tmpdir(), "legwork-mutants-"));
  try {
    const programs = listPrograms();
    for (const [title, isCorrect] of [
      ["One-mistake programs", false],
      ["Correct programs", true],
    ]) {
      const rows = programs
        .filter((program) => program.isCorrect === isCorrect)
        .map((program) => ({ program: program.name, ...stressProgram(program, directory) }));
      const failedCount = rows.filter(({ result }) => result === "failed").length;
      printTable(`${title}: ${failedCount} of ${rows.length} failed the stress test`, rows);
    }
  } finally {
    rmSync(directory, { recursive: true });
  }
}
