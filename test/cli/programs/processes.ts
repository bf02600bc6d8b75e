import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { LEGWORK_PATH } from "../../support/command.ts";

/** The processes in the file at `pidPath` that are running. Zombies do not count. */
export function listRunningPids(pidPath) {
  const pids = readFileSync(pidPath, "utf8").match(/\d+/g) ?? [];
  const processTable = execFileSync("ps", ["-A", "-o", "pid=,stat="], { encoding: "utf8" });
  return pids.filter((pid) => new RegExp(`^\\s*${pid}\\s+[^Z\\s]`, "m").test(processTable));
}

/** Starts the built command in `directory`, with `variables` added to its environment. */
export function startInDirectory(directory, args, variables = {}) {
  const child = spawn(process.execPath, [LEGWORK_PATH, ...args], {
    cwd: directory,
    env: { ...process.env, ...variables },
  });
  onTestFinished(() => child.kill());
  const result = Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]).then(
    ([stdout, stderr, [exitCode]]) => ({ stdout, stderr, exitCode }),
  );
  return { child, result };
}

export function runInDirectory(directory, args, variables) {
  return startInDirectory(directory, args, variables).result;
}
