#!/usr/bin/env node
/**
 * The executable. It runs the bundle of `main.ts` from the V8 code cache that the build writes, which is faster than
 * parsing it. The cache is optional, and V8 ignores one that another version of Node wrote.
 */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Script } from "node:vm";

declare const BUNDLE_NAME: string;
/** Contains the hash of the bundle, of which V8 verifies only the length. */
declare const CODE_CACHE_NAME: string;

export const codeCachePath = join(__dirname, CODE_CACHE_NAME);

function readCodeCache(): Buffer | undefined {
  try {
    return readFileSync(codeCachePath);
  } catch {
    return undefined;
  }
}

const filename = join(__dirname, BUNDLE_NAME);
const source = `(function (require, __filename, __dirname) {${readFileSync(filename, "utf8")}\n})`;
/** Exported for the build, which serializes it after a run. */
export const script = new Script(source, { filename: BUNDLE_NAME, cachedData: readCodeCache() });
script.runInThisContext()(require, filename, __dirname);
