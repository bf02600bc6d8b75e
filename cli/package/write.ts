import { existsSync, mkdirSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { type Zippable, zipSync } from "fflate";
import { InputError } from "../../shared/services/input-error.ts";
import { getMessages } from "../messages.ts";
import type { PackageFiles } from "./layouts.ts";

const UNIX_HOST_SYSTEM = 3;
const REGULAR_FILE_TYPE = 0o100000;

export function assertUnusedPath(path: string): void {
  if (!existsSync(path) || (statSync(path).isDirectory() && readdirSync(path).length === 0)) return;
  throw new InputError("bad-option", getMessages().command.pathExists(path));
}

export function writeDirectory(directory: string, files: PackageFiles): void {
  for (const [name, text] of Object.entries(files))
    writeNewFile(join(directory, name), text, getFileMode(text));
}

/** `prefix` precedes each file's name in the archive. */
export function writeZip(path: string, files: PackageFiles, prefix: string): void {
  const entries: Zippable = {};
  for (const [name, text] of Object.entries(files)) {
    const attrs = (REGULAR_FILE_TYPE | getFileMode(text)) << 16;
    entries[prefix + name] = [Buffer.from(text), { os: UNIX_HOST_SYSTEM, attrs }];
  }
  writeNewFile(path, zipSync(entries));
}

function getFileMode(text: string): number {
  return text.startsWith("#!") ? 0o755 : 0o644;
}

function writeNewFile(path: string, contents: string | Uint8Array, mode?: number): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, contents, { mode, flag: "wx" });
}
