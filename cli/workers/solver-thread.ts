/** The entry point of a pool's thread. It is bundled by itself, and each export is a function that the pool can call. */
import { workerData } from "node:worker_threads";
import { TaskRunner } from "../batch/task-runner.ts";
import type { RunnerSettings, Task, TaskResult } from "../batch/tasks.ts";
import { selectLocale } from "../messages.ts";

export { solveTestCases } from "../grade/solve-test-cases.ts";

/** The pool puts its own data first. That of `grade` has no settings. */
const settings: RunnerSettings | undefined = workerData[1];
if (settings) selectLocale(settings.locale);
const runner = settings && new TaskRunner(settings);

export function runTask(task: Task): TaskResult | undefined {
  return runner?.runTask(task);
}
