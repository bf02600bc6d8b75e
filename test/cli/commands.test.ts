import { once } from "node:events";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { version } from "../../package.json";
import { Random } from "../../shared/algorithms/random.ts";
import { generate, solve } from "../../shared/index.ts";
import { serializeCases } from "../../shared/services/puzzle-file.ts";
import { LARGE_MAZES } from "../bench/inputs.ts";
import { createTemporaryDirectory, runLegwork, startLegwork } from "../support/command.ts";
import { SAMPLES } from "../support/puzzles.ts";
import { FILE_ENCODINGS } from "../support/text-variants.ts";

const { input, output } = SAMPLES.boxes;

test("--help and --version write to standard output; an invalid option exits 2", async () => {
  expect(await runLegwork(["--version"])).toEqual({ stdout: `${version}\n`, stderr: "", exitCode: 0 });
  expect(await runLegwork(["generate", "--help"])).toMatchObject({
    stdout: expect.stringMatching(/doorway +The box must cross a cell twice/),
    exitCode: 0,
  });
  expect(await runLegwork(["solve", "--time-limit", "soon"])).toMatchObject({ stdout: "", exitCode: 2 });
});

describe("solve", () => {
  test.each(Object.keys(SAMPLES))("prints only the judge's output for %s", async (kind) => {
    const { input, output } = SAMPLES[kind];
    expect(await runLegwork(["solve"], input)).toEqual({ stdout: output, stderr: "", exitCode: 0 });
  });

  test("reads a UTF-16 file, as PowerShell writes it", async () => {
    const directory = createTemporaryDirectory({ "a.in": FILE_ENCODINGS["UTF-16LE"](input) });
    expect((await runLegwork(["solve", join(directory, "a.in")])).stdout).toBe(output);
  });

  test("has no request limits, and prints the cases in input order", async () => {
    const expected = Array.from({ length: 12_000 }, (_, index) => `Maze #${index + 1}\nE\n\n`).join("");
    expect((await runLegwork(["solve", "-"], "1 3\nSBT\n".repeat(12_000))).stdout).toBe(expected);
  });

  test("exits 2 for bad input, with the location and without color", async () => {
    expect(await runLegwork(["solve"], "1 3\nSxT")).toEqual({
      stdout: "",
      stderr: 'error: Case 1, line 2, column 2: found "x", expected one of . # S B T.\n',
      exitCode: 2,
    });
    expect(await runLegwork(["solve", "missing.in"])).toMatchObject({
      stderr: expect.stringContaining("no such file"),
      exitCode: 2,
    });
  });

  test("exits 1 if a case exceeds its time limit, and solves the next case", async () => {
    const hardInput = serializeCases({
      kind: "boxes",
      cases: [LARGE_MAZES["small-block"](new Random(1), 1000)],
    });
    expect(await runLegwork(["solve", "--time-limit", "0.001"], `${hardInput}SBT`)).toMatchObject({
      stdout: "Maze #1\nUndecided.\n\nMaze #2\nE\n\n",
      exitCode: 1,
    });
  });

  test("exits 0 if the reader closes the pipe", async () => {
    const child = startLegwork(["solve"]);
    child.stdout.destroy();
    child.stdin.end(input);
    expect(await once(child, "exit")).toEqual([0, null]);
  });
});

test("generate prints the same cases as the module", async () => {
  const options = ["--seed", "9", "--count", "3", "--size", "4", "--style", "ends"];
  const { stdout } = await runLegwork(["generate", "mountain", ...options]);
  expect(stdout).toBe(generate("mountain", { seed: 9, count: 3, size: 4, style: "ends" }));
  expect(await runLegwork(["generate", "boxes", "--style", "unknown"])).toMatchObject({
    stderr: expect.stringContaining("tiny"),
    exitCode: 2,
  });
});

describe("serve", () => {
  async function startServe(directory, port = "0") {
    const child = startLegwork(["serve", "--port", port, "--persist-to", directory]);
    const [firstChunk] = await once(child.stdout, "data");
    return { child, origin: String(firstChunk).match(/http:\S+/)[0] };
  }

  test("returns the same JSON and link as the command", async () => {
    const { origin } = await startServe(createTemporaryDirectory());
    const response = await fetch(`${origin}/api/solve?format=json`, { method: "POST", body: input });
    const report = await response.json();
    expect(JSON.parse((await runLegwork(["solve", "--json", "--base", origin], input)).stdout)).toEqual(
      report,
    );
    expect((await runLegwork(["link", "--base", `${origin}/`], input)).stdout).toBe(`${report.permalink}\n`);
  });

  test("exits 2 for a port that is in use or out of range", async () => {
    const { origin } = await startServe(createTemporaryDirectory());
    for (const port of [new URL(origin).port, "65536"]) {
      expect(await runLegwork(["serve", "--port", port, "--persist-to", createTemporaryDirectory()])).toEqual(
        {
          stdout: "",
          stderr: `error: Port ${port} is in use or not allowed; choose another with --port.\n`,
          exitCode: 2,
        },
      );
    }
  });

  test("releases its port after SIGKILL, and opens every short link after a restart", async () => {
    const directory = createTemporaryDirectory();
    const { child, origin } = await startServe(directory);
    const outputsByLink = new Map();
    for (let seed = 0; seed < 40; seed++) {
      const body = generate("boxes", { seed, count: 1 });
      const { headers } = await fetch(`${origin}/api/solve?link=short`, { method: "POST", body });
      outputsByLink.set(headers.get("Content-Location"), solve(body).output);
    }
    child.kill("SIGKILL");
    await vi.waitFor(() => expect(fetch(`${origin}/api/health`)).rejects.toThrow(), { timeout: 20_000 });
    await startServe(directory, new URL(origin).port);
    expect([...outputsByLink.keys()].filter((link) => link.includes("/s/"))).toHaveLength(40);
    for (const [link, expected] of outputsByLink) expect(await (await fetch(link)).text()).toBe(expected);
  });
});
