/** Source files for the tests of `stress` and `grade`. */
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { ROOT } from "../../support/server.ts";

/** The text of an `.mjs` program that prints `expression`, in which `output` is the right output for `input`. */
export function createNodeSource(expression = "output") {
  return `import * as fs from "node:fs";
import { solve } from "${pathToFileURL(join(ROOT, "dist/index.js"))}";
const input = fs.readFileSync("/dev/stdin", "utf8");
const { output } = solve(input);
process.stdout.write(${expression});`;
}

/** For each language, a program that prints 999.00 once, and one that does not compile. */
export const LANGUAGES = [
  {
    extension: "cpp",
    compiler: "g++",
    source: '#include <cstdio>\nint main() { std::puts("999.00"); }',
    invalidSource: "int main() { return undeclared; }",
  },
  {
    extension: "c",
    compiler: "gcc",
    source: '#include <stdio.h>\nint main() { char *new = "999.00"; puts(new); return 0; }',
    invalidSource: "int main() { return undeclared; }",
  },
  {
    extension: "java",
    compiler: "javac",
    source: `package contest;
// public class Comment
class Helper { public static class Nested {} }
public final class Solution { public static void main(String[] a) { System.out.println("999.00"); } }`,
    invalidSource: "class Main { int value = undeclared; }",
  },
  { extension: "py", compiler: "python3", source: 'print("999.00")', invalidSource: "def undeclared(:" },
  { extension: "js", compiler: "node", source: 'console.log("999.00")', invalidSource: "let undeclared = ;" },
].filter(({ compiler }) => !spawnSync(compiler, ["--version"]).error);
