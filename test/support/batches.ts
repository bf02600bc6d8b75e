/** Inputs and process control for the tests of streaming and of `optimize`. */
import { once } from "node:events";
import { onTestFinished, vi } from "vitest";
import { startLegwork } from "./command.ts";
import { toLines } from "./puzzles.ts";

/** `route` solves the level with two needless moves. */
export const DETOUR_LEVEL = { text: toLines("######/#@$ .#/#    #/######"), route: "duRR" };

/** The fewest pushes and the fewest moves take different routes. */
export const TRADE_OFF_LEVEL = toLines("###/# #####/#     #/# ### #/#   $+#/#   $.#/#######");

export const THREAD_LOG = /create new worker/;

/** Makes Node log each thread's start on standard error. */
export function logThreads() {
  vi.stubEnv("NODE_DEBUG", "worker");
  onTestFinished(() => vi.unstubAllEnvs());
}

/** Starts the command, and collects its output as it arrives. */
export function startStreaming(args) {
  const child = startLegwork(args);
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) {
    child[name].setEncoding("utf8").on("data", (chunk) => {
      output[name] += chunk;
    });
  }
  child.stdin.on("error", () => {});
  const result = once(child, "close").then(([exitCode]) => ({ ...output, exitCode }));
  const waitUntil = (condition) => vi.waitUntil(condition, { timeout: 20_000 });
  const waitForStdout = (text) => waitUntil(() => output.stdout.includes(text));
  const waitForThreads = (count) => waitUntil(() => output.stderr.split(THREAD_LOG).length > count);
  return { child, result, waitForStdout, waitForThreads };
}
