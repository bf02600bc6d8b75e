/** Loads the module and standard input. Given the arguments `work` and `bytes`, also solves within those limits. */
import { readFileSync } from "node:fs";
import { solve } from "../../dist/index.js";

const [work, bytes] = process.argv.slice(2).map(Number);
const input = readFileSync(0, "utf8");
if (work) solve(input, { work, bytes });
