import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { ROOT } from "./server.ts";

export const LEGWORK_PATH = join(ROOT, "dist/legwork.cjs");

/** Starts the built command, and kills it when the test finishes. */
export function startLegwork(args, environment = {}) {
  const child = spawn(process.execPath, [LEGWORK_PATH, ...args], { env: { ...process.env, ...environment } });
  onTestFinished(() => child.kill());
  return child;
}

/** Runs the built command until it exits. */
export async function runLegwork(args, input = "", environment = {}) {
  const child = startLegwork(args, environment);
  child.stdin.on("error", () => {}).end(input);
  const [stdout, stderr, [exitCode]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, "close"),
  ]);
  return { stdout, stderr, exitCode };
}

/** Returns the path of a new directory that contains `files` and is removed when the test finishes. */
export function createTemporaryDirectory(files = {}) {
  const directory = mkdtempSync(join(tmpdir(), "legwork-"));
  onTestFinished(() => rmSync(directory, { recursive: true, force: true, maxRetries: 5 }));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(directory, name), content);
  return directory;
}
