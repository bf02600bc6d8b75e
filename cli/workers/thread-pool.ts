import { existsSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Tinypool } from "tinypool";

const MAX_TIMEOUT_MS = 2 ** 31 - 1;

/**
 * A pool that starts a thread whenever a call finds none idle. Returns undefined where the command's file was copied
 * without the rest of its package, as it is on a judge.
 */
export async function createThreadPool(
  maxThreads: number,
  workerData?: unknown,
): Promise<Tinypool | undefined> {
  const path = join(__dirname, "solver-thread.mjs");
  const library = existsSync(path) ? await import("tinypool").catch(() => undefined) : undefined;
  const filename = pathToFileURL(path).href;
  return (
    library &&
    new library.Tinypool({ filename, workerData, minThreads: 1, maxThreads, idleTimeout: MAX_TIMEOUT_MS })
  );
}

/** An integer that every thread sees, for use with `Atomics`. */
export function createSharedInteger(): Int32Array {
  return new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
}
