import { InputError } from "../../shared/services/input-error.ts";
import { CompileError } from "../programs/languages.ts";
import { loadProgramFile } from "../programs/program.ts";
import type { Workspace } from "../programs/workspace.ts";
import { type Diagnosis, describeFailure, type FailureDescription } from "../stress/diagnosis.ts";
import { formatExcerpt } from "../stress/rows.ts";
import { StressTest } from "../stress/stress-test.ts";
import type { TestCaseFactory } from "../stress/test-cases.ts";
import type { TestGroup } from "../stress/test-groups.ts";
import { type FailureType, type RunnerSettings, TestRunner } from "../stress/test-runner.ts";

const SHRINK_DURATION_MS = 5_000;

/** One program's entry in the documented report. */
export interface Grade extends Partial<FailureDescription>, Diagnosis {
  /** The argument, as it was given. */
  program: string;
  /** `error`: the program or its compiler cannot be run. */
  verdict: "accepted" | FailureType | "compile-error" | "error" | "interrupted";
  /** The number of right answers before the failure. */
  passed: number;
  total: number;
  /** The longest run on one group or file, for an accepted program that finished each in one run. */
  seconds?: number;
  /** The suite group or file in which the program failed. */
  test?: string;
  compileError?: string;
}

export interface GradeContext extends RunnerSettings {
  workspace: Workspace;
  factory: TestCaseFactory;
  groups: TestGroup[];
  baseUrl: string;
}

/** Never rejects: whatever stops the test of the program at `path` becomes its verdict. */
export async function gradeProgram(path: string, context: GradeContext): Promise<Grade> {
  const total = context.groups.reduce((sum, { testCases }) => sum + testCases.length, 0);
  const grade: Grade = { program: path, verdict: "interrupted", passed: 0, total };
  try {
    return { ...grade, ...(await context.workspace.catchInterrupt(testProgramFile(path, context))) };
  } catch (error) {
    if (error instanceof CompileError)
      return { ...grade, verdict: "compile-error", compileError: error.compilerOutput };
    return {
      ...grade,
      verdict: "error",
      reason: error instanceof InputError ? error.message : String(error),
    };
  }
}

async function testProgramFile(path: string, context: GradeContext): Promise<Partial<Grade>> {
  const runner = new TestRunner(context.factory, await loadProgramFile(path, context.workspace), context);
  const test = new StressTest(runner);
  await runner.measureStartup();
  await test.search.testGroups(context.groups);
  await test.analyzeFinding(SHRINK_DURATION_MS);
  const { finding, search, diagnosis } = test;
  if (!finding) {
    const longestMs = Math.max(...search.groupResults.map(({ elapsedMs = Infinity }) => elapsedMs));
    const seconds = Number.isFinite(longestMs) ? Math.round(longestMs) / 1000 : undefined;
    return { verdict: "accepted", passed: search.acceptedCount, seconds };
  }
  const description = describeFailure(runner, finding.failure, context.baseUrl);
  return {
    verdict: finding.failure.failureType,
    passed: finding.acceptedCount,
    test: finding.group.name,
    ...description,
    output: formatExcerpt(description.output),
    ...diagnosis,
  };
}
