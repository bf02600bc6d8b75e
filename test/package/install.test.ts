/** Installs the package as a consumer does. Needs the npm registry. */
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { createTemporaryDirectory } from "../support/command.ts";
import { SAMPLES } from "../support/puzzles.ts";
import { ROOT } from "../support/server.ts";

const CONSUMER_SOURCE = `import { check, generate, solve } from "legwork";
const input: string = generate("boxes", { count: 2, style: "tiny" });
const report = solve(input);
const [first] = report.kind === "boxes" ? report.cases : [];
const pushes: number = first?.status === "solved" ? first.pushes : 0;
// @ts-expect-error A maze's solution has no climbers.
first?.status === "solved" && first.climbers;
console.log(check(input, report.output).verdict, pushes > 0);
`;

const runCommand = (cwd, [executable, ...args], input) =>
  execFileSync(executable, args, { cwd, input, encoding: "utf8", stdio: "pipe" });

/** Each returns an argument for `npm install`. */
const PACKAGE_SOURCES = {
  "npm pack": (directory) => {
    const stdout = runCommand(ROOT, ["npm", "pack", "--silent", "--pack-destination", directory]);
    return join(directory, stdout.trim().split("\n").at(-1));
  },
  "a git URL": () => `git+${pathToFileURL(ROOT)}`,
};

test.each(Object.keys(PACKAGE_SOURCES))(
  "installed from %s, the package solves, serves, imports with types and includes its licenses",
  async (source) => {
    const directory = createTemporaryDirectory({
      "package.json": '{ "type": "module" }',
      "consumer.ts": CONSUMER_SOURCE,
    });
    const { input, output } = SAMPLES.boxes;
    runCommand(directory, ["npm", "install", PACKAGE_SOURCES[source](directory)]);
    expect(runCommand(directory, ["npx", "--no", "legwork", "solve"], input)).toBe(output);

    const tscOptions = ["--strict", "--module", "nodenext", "--target", "es2022"];
    runCommand(directory, [join(ROOT, "node_modules/.bin/tsc"), ...tscOptions, "consumer.ts"]);
    expect(runCommand(directory, [process.execPath, "consumer.js"])).toBe("accepted true\n");

    const licensePath = join(directory, "node_modules/legwork/dist/THIRD-PARTY-LICENSES.txt");
    expect(readFileSync(licensePath, "utf8")).toContain("===== commander ");

    const executable = join(directory, "node_modules/.bin/legwork");
    const server = spawn(executable, ["serve", "--port", "0"], { cwd: directory });
    onTestFinished(async () => {
      server.kill();
      await once(server, "exit");
    });
    const [origin] = String(await once(server.stdout, "data")).match(/http:\S+/);
    expect(await (await fetch(`${origin}/api/solve`, { method: "POST", body: input })).text()).toBe(output);
    expect(await (await fetch(origin)).text()).toContain("<textarea");
    expect(await (await fetch(`${origin}/third-party-licenses.txt`)).text()).toContain("===== hono ");
  },
  600_000,
);

test("a dry run of the deployment accepts wrangler.toml unmodified", () => {
  const stdout = runCommand(ROOT, [
    "npm",
    "run",
    "deploy",
    "--",
    "--dry-run",
    "--outdir",
    createTemporaryDirectory(),
  ]);
  expect(stdout).toMatch(/env\.STORE[\s\S]*exiting now/);
});
