import { execFileSync } from "node:child_process";
import fc from "fast-check";
import { expect, test } from "vitest";
import { formatCurlCommand } from "../../../shared/ui/curl-command.ts";

const BASE_URL = "http://legwork.example";
const OPTIONS = { shouldStore: true };
const SAFE_COMMAND = /^[\n -~]*$/;
const AWKWARD_PARTS = [
  ..."\0\x03\x04\b\t\n\r\x15\x17\x1b\x7f\x85\x9b!^'\"`$%\\-#1 é箱😀",
  "END",
  "\nEND\n",
  "$(echo x)",
];
const awkwardText = fc.string({ unit: fc.constantFrom(...AWKWARD_PARTS), minLength: 1, maxLength: 12 });

/** Runs `commands` in one shell, in which `curl` is a function with the body `curlBody`. Returns what each printed. */
function runCommands(shellArguments, curlBody, commands) {
  const lines = commands.map((command) => `${command}\necho =====`);
  const input = `curl() { ${curlBody}; }\n${lines.join("\n")}\n`;
  const env = { PATH: process.env.PATH, LC_ALL: "C", HISTFILE: "", INPUTRC: "/dev/null" };
  const output = execFileSync("bash", ["--norc", ...shellArguments], {
    input,
    env,
    detached: true,
    stdio: "pipe",
  });
  return output.toString().split("=====\n").slice(0, -1);
}

test.each([
  ["a script", []],
  ["an interactive shell", ["-i"]],
])("in %s, the command sends exactly the text", (_, shellArguments) => {
  const texts = [
    "; a\nEND\x7f\x7f\x7fEND\necho injected\n",
    ...fc.sample(awkwardText, { seed: 1, numRuns: 150 }),
  ].map((text) => `${text}\n`);
  const commands = texts.map((text) => formatCurlCommand(BASE_URL, OPTIONS, { text }));
  for (const command of commands) expect(command).toMatch(SAFE_COMMAND);
  expect(runCommands(shellArguments, "cat", commands)).toEqual(texts);
});

test("a file's name reaches curl as one argument", () => {
  const samples = fc.sample(awkwardText, { seed: 2, numRuns: 150 });
  const names = samples.map((name) => `a${name.replaceAll("\0", "")}`);
  const commands = names.map((name) => formatCurlCommand(BASE_URL, OPTIONS, { name }));
  for (const command of commands) expect(command).toMatch(/^[ -~]*$/);
  expect(runCommands(["-i"], 'printf %s "$3"', commands)).toEqual(names.map((name) => `@${name}`));
  expect(formatCurlCommand(BASE_URL, OPTIONS, { name: "-" })).toContain("@./- ");
});

test("the options reach curl in the URL", () => {
  const symbols = '! $`"\\\x7f';
  const command = formatCurlCommand(
    BASE_URL,
    { kind: "sokoban", symbols, shouldStore: false },
    { name: "a.in" },
  );
  expect(command).toMatch(SAFE_COMMAND);
  const [url] = runCommands(["-i"], 'printf %s "$4"', [command]);
  expect(Object.fromEntries(new URL(url).searchParams)).toEqual({ kind: "sokoban", symbols, store: "false" });
});
