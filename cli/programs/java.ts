/** Java ties a source file's name, and the command that runs it, to the names of its classes. */
import { readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";

const COMMENT_OR_LITERAL = /\/\/.*|\/\*[\s\S]*?\*\/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g;
const INNERMOST_BLOCK = /\{[^{}]*\}/g;
const PUBLIC_TYPE = /\bpublic\s+(?:\w+\s+)*?(?:class|interface|enum|record)\s+([\p{L}\p{N}_$]+)/u;
/** The constant pool entry of the name `main`: tag 1, then length 4. */
const MAIN_CONSTANT = "\x01\x00\x04main";

/** The name of the public top-level type of `source`, or "Main" if there is none. */
export function findPublicClassName(source: string): string {
  let topLevelText = source.replace(COMMENT_OR_LITERAL, " ");
  while (topLevelText.search(INNERMOST_BLOCK) >= 0) topLevelText = topLevelText.replace(INNERMOST_BLOCK, " ");
  return PUBLIC_TYPE.exec(topLevelText)?.[1] ?? "Main";
}

/** The compiled class under `directory` that has a `main` method; of several, the one called `preferredName`. */
export function findMainClass(
  directory: string,
  preferredName: string,
): { name: string; path: string } | undefined {
  const classes = readdirSync(directory, { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(".class"))
    .map((path) => ({ name: path.replace(/\.class$/, "").replaceAll(sep, "."), path: join(directory, path) }))
    .filter(({ path }) => readFileSync(path).includes(MAIN_CONSTANT));
  return classes.find(({ name }) => name.split(".").at(-1) === preferredName) ?? classes[0];
}
