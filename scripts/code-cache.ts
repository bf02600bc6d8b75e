/** V8's code cache for the command, which `cli/launcher.ts` reads. */
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readdirSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { KINDS } from "../shared/puzzles/definitions.ts";
import { EXAMPLES } from "../shared/ui/puzzles/examples.ts";

const EXTENSION = ".v8cache";
const HASH_LENGTH = 16;

export function getCodeCacheName(bundle: Uint8Array): string {
  return createHash("sha256").update(bundle).digest("hex").slice(0, HASH_LENGTH) + EXTENSION;
}

/**
 * Replaces the cache beside the executable at `launcherPath`. It holds the bytecode of the functions that solve an
 * example of each kind: each run starts from the cache of the run before it, and adds what it compiles.
 */
export function writeCodeCache(launcherPath: string): void {
  const directory = join(launcherPath, "..");
  const staleNames = readdirSync(directory).filter((name) => name.endsWith(EXTENSION));
  for (const name of staleNames) rmSync(join(directory, name), { force: true });
  const source = `const { script, codeCachePath } = require(process.argv[1]);
    process.on("exit", () => fs.writeFileSync(codeCachePath, script.createCachedData()));`;
  for (const kind of KINDS) {
    const nodeArguments = ["--eval", source, resolve(launcherPath), "solve", "--lang", "en"];
    spawnSync(process.execPath, nodeArguments, { input: EXAMPLES[kind][0].text });
  }
}
