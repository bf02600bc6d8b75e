/** Runs Wrangler with `OFFLINE_ENVIRONMENT`, independently of the shell's syntax for variables. */
import { spawnSync } from "node:child_process";
import { OFFLINE_ENVIRONMENT } from "./offline-environment.ts";

const args = ["node_modules/wrangler/bin/wrangler.js", ...process.argv.slice(2)];
const env = { ...process.env, ...OFFLINE_ENVIRONMENT };
process.exitCode = spawnSync(process.execPath, args, { stdio: "inherit", env }).status ?? 1;
