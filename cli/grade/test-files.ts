import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../../shared/services/input-error.ts";
import { getMessages } from "../messages.ts";
import type { TestCaseFactory } from "../stress/test-cases.ts";
import { readTestGroup, type TestGroup } from "../stress/test-groups.ts";

/** Yields a group for each `.in` file under `directory`, with `2.in` before `10.in`. */
export async function* readTestDirectory(
  factory: TestCaseFactory,
  directory: string,
): AsyncGenerator<TestGroup> {
  if (!existsSync(directory) || !statSync(directory).isDirectory()) {
    throw new InputError("bad-option", getMessages().stress.missingDirectory(directory));
  }
  const names = readdirSync(directory, { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".in") && statSync(join(directory, name)).isFile())
    .sort(new Intl.Collator("en", { numeric: true }).compare);
  if (names.length === 0) throw new InputError("bad-option", getMessages().stress.noTestFiles(directory));
  // The files are solved concurrently, and the first error in their order is the one reported.
  const groups = names.map(async (name) => ({
    ...(await readTestGroup(factory, join(directory, name))),
    name,
  }));
  void Promise.allSettled(groups);
  yield* groups;
}
