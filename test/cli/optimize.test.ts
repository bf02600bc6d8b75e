import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { expect, test } from "vitest";
import { check, optimize } from "../../shared/index.ts";
import { DETOUR_LEVEL, startStreaming } from "../support/batches.ts";
import { createTemporaryDirectory, runLegwork } from "../support/command.ts";

const { text, route } = DETOUR_LEVEL;
const STORED_LEVEL = `${text}Title: Detour\nAuthor: Ann\n\nSolution\n${route}\n\n`;

/** Rows of boxes that are each one push from a goal: the pushes are obvious, and the best walk cannot be proved. */
function createTourLevel(rowCount, columnCount) {
  const boxRows = [
    `#${"   ".repeat(columnCount)}`,
    `#${" $ ".repeat(columnCount)}`,
    `#${" . ".repeat(columnCount)}`,
  ];
  const rows = Array(rowCount)
    .fill(boxRows)
    .flat()
    .map((row) => `${row}#`);
  const wall = "#".repeat(rows[0].length);
  const rowRoute = `${"rDurr".repeat(columnCount).slice(0, -1)}${"l".repeat(3 * columnCount - 1)}`;
  return {
    text: `${[wall, ...rows, wall].join("\n").replace("\n# ", "\n#@")}\n`,
    route: Array(rowCount)
      .fill(rowRoute)
      .join("ddd")
      .replace(/[lur]+$/, ""),
  };
}

test("reports the counts before and after, and an illegal solution", async () => {
  const solutionsPath = join(
    createTemporaryDirectory({ "a.out": `Level #1\n${route}\n\nLevel #2\nRRR\n` }),
    "a.out",
  );
  const { stdout, stderr, exitCode } = await runLegwork(
    ["optimize", "-", solutionsPath, "--jsonl"],
    `${text}\n${text}`,
  );
  expect(stdout.trimEnd().split("\n").map(JSON.parse)).toMatchObject([
    { case: 1, route: "RR", before: { pushes: 2, moves: 4 } },
    { case: 2, route: "RR", rejected: { source: "solutions", line: 5 } },
  ]);
  expect(stderr).toContain("Level 1: 2 pushes and 4 moves before, 2 pushes and 2 moves after.");
  expect(stderr).toContain("Level 2: ignoring the solution on line 5 of the solutions");
  expect(exitCode).toBe(0);
});

test.each(["solve", "optimize"])(
  "%s --sok keeps the notes and solutions, and adds the best",
  async (command) => {
    const { stdout } = await runLegwork([command, "-", "--sok"], `:: A header\n\n${STORED_LEVEL}`);
    for (const part of ["A header", "Detour", "Author: Ann", `\n${route}\n`]) expect(stdout).toContain(part);
    expect(optimize(stdout, { work: 0 }).cases).toMatchObject([{ title: "Detour", before: { moves: 2 } }]);
  },
);

test("another kind exits 2", async () => {
  expect(await runLegwork(["optimize", "-"], "SBT")).toMatchObject({
    stdout: "",
    stderr: expect.stringContaining("Only Sokoban"),
    exitCode: 2,
  });
});

const TOUR = createTourLevel(6, 8);
const STORED_TOUR = `${TOUR.text}\nSolution\n${TOUR.route}\n\n`;

async function interruptOptimize(options, input, firstOutput) {
  const { child, result, waitForStdout } = startStreaming(["optimize", "-", ...options]);
  child.stdin.end(input);
  await waitForStdout(firstOutput);
  await setTimeout(3000);
  child.kill("SIGINT");
  return result;
}

test("Ctrl-C prints the best route of the level in progress, and no later level", async () => {
  const { stdout, stderr, exitCode } = await interruptOptimize(
    ["--jobs", "1"],
    STORED_LEVEL + STORED_TOUR + STORED_LEVEL,
    "RR",
  );
  const routes = stdout.match(/^[lurd]+$/gim);
  expect([routes.length, exitCode]).toEqual([2, 130]);
  expect(routes[1].length).toBeLessThan(TOUR.route.length);
  expect(check(TOUR.text, routes[1], { work: 0 }).verdict).toBe("accepted");
  expect(stderr).toContain("--cases 2-\n");
});

test.each(["1", "2"])("Ctrl-C with %s jobs loses no level or solution of a .sok file", async (jobCount) => {
  const input = STORED_LEVEL + STORED_TOUR.repeat(4) + STORED_LEVEL.repeat(2000);
  const { stdout, exitCode } = await interruptOptimize(["--sok", "--jobs", jobCount], input, "Detour");
  const { cases } = optimize(stdout, { work: 0 });
  expect([cases.length, cases.every(({ before }) => before), exitCode]).toEqual([2005, true, 130]);
  expect(cases[1].before.moves).toBeLessThan(TOUR.route.length);
  expect(stdout.split(`\n${route}\n`)).toHaveLength(2002);
});
