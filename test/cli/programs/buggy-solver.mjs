/** A program for any puzzle, with the behavior that its first argument names. The second is a file that it may use. */
import { spawn } from "node:child_process";
import { appendFileSync, readFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { solve } from "../../../dist/index.js";

const [bugName, logPath] = process.argv.slice(2);
const input = readFileSync(0, "utf8");
if (bugName === "slow-start") await setTimeout(1200);
if (/^[0\s]*$/.test(input)) process.exit();
const { output, cases } = solve(input);

const REVERSAL = /^.*(N[a-z]*S|S[a-z]*N|W[a-z]*E|E[a-z]*W).*$/gm;

function hangWithChild() {
  const child = spawn(process.execPath, ["-e", "setInterval(() => {}, 1000)"]);
  appendFileSync(logPath, `${process.pid}\n${child.pid}\n`);
  return "";
}

/** Answers the cases before the first impossible one, and then never exits. */
function hangOnImpossible(text) {
  if (!text.includes("Impossible.")) return text;
  setInterval(() => {}, 1000);
  return text.slice(0, text.indexOf("Impossible."));
}

function countRuns() {
  appendFileSync(logPath, "\n");
  return readFileSync(logPath).length;
}

const BUGS = {
  "slow-start": () => output,
  "no-reversal": () => output.replace(REVERSAL, "Impossible."),
  "no-empty-line": () => output.replaceAll("\n\n", "\n"),
  "no-line-break": () => output.replaceAll("\n", ""),
  "constant-time": () => "999.00\n".repeat(cases.length),
  "debug-line": () => `\x1b[31mread ${cases.length}\n${output}`,
  // A route that ends with a push to the west leaves state that corrupts the next case.
  "stale-state": () => output.replace(/(W\n\nMaze #\d+\n)\w+$/gm, "$1Impossible."),
  "fails-once": () => (countRuns() === 1 ? "" : output),
  "hang-on-impossible": () => hangOnImpossible(output),
  "hang-and-wrong": () => hangOnImpossible(output.replace(/^12$/gm, "13")),
  "wrong-then-hang": () => (countRuns() <= 2 ? "999.00\n".repeat(cases.length) : hangWithChild()),
  hang: hangWithChild,
  crash() {
    if (cases.some(({ pushes }) => pushes >= 3)) throw new RangeError("queue overflow");
    return output;
  },
};

process.stdout.write(BUGS[bugName]());
