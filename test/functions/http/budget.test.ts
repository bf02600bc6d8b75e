import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { Random } from "../../../shared/algorithms/random.ts";
import { generate } from "../../../shared/index.ts";
import { serializeCases } from "../../../shared/services/puzzle-file.ts";
import { LARGE_MAZES } from "../../bench/inputs.ts";
import { LARGE_INPUT, LARGE_OUTPUT, TestClient } from "../test-client.ts";

/** Needs more than the free work. */
const EXPENSIVE_INPUT = serializeCases({
  kind: "boxes",
  cases: Array(2).fill(LARGE_MAZES.open(new Random(1), 1000)),
});
const createLimiter = (success) => ({ limit: vi.fn(async () => ({ success })) });

let client;

beforeEach(() => {
  client = new TestClient();
  vi.spyOn(console, "error").mockImplementation(() => {});
});
afterEach(() => vi.restoreAllMocks());

test("searches during generation count against the budget", async () => {
  client.env.WORK_BUDGET = 40;
  const response = await client.sendRequest("/api/generate?kind=warehouse&style=crowded&count=100");
  expect([response.status, await response.text()]).toEqual([
    413,
    expect.stringContaining("only 10 such cases"),
  ]);
});

describe("rate limits", () => {
  test("requests within the free work never query a limiter", async () => {
    Object.assign(client.env, { LONG_SEARCHES: createLimiter(false), LASTING_WRITES: createLimiter(false) });
    for (let seed = 0; seed < 200; seed++)
      await client.solveInput(generate("warehouse", { seed, count: 1, style: "random" }));
    expect([client.env.LONG_SEARCHES.limit.mock.calls, client.env.LASTING_WRITES.limit.mock.calls]).toEqual([
      [],
      [],
    ]);
  });

  test("a rejected search is a 429, but a cache hit is not limited", async () => {
    client.env.LONG_SEARCHES = createLimiter(false);
    const response = await client.sendRequest("/api/solve", {
      method: "POST",
      body: EXPENSIVE_INPUT,
      headers: { "CF-Connecting-IP": "192.0.2.7" },
    });
    expect([response.status, response.headers.get("Retry-After")]).toEqual([429, "60"]);
    expect(client.env.LONG_SEARCHES.limit.mock.calls).toEqual([[{ key: "192.0.2.7" }]]);
    client.env.LONG_SEARCHES = createLimiter(true);
    expect((await client.solveInput(EXPENSIVE_INPUT)).cases.map(({ status }) => status)).toEqual([
      "solved",
      "solved",
    ]);
    client.env.LONG_SEARCHES = createLimiter(false);
    expect((await client.solveInput(EXPENSIVE_INPUT)).cached).toBe(true);
  });

  test("a check queries the limiter once for both of its jobs", async () => {
    client.env.LONG_SEARCHES = createLimiter(true);
    const body = new URLSearchParams({ input: EXPENSIVE_INPUT, output: "Maze #1\nImpossible.\n" });
    expect((await client.sendRequest("/api/check", { method: "POST", body })).status).toBe(200);
    expect(client.env.LONG_SEARCHES.limit).toHaveBeenCalledTimes(1);
  });

  test("a rejected write gives the output without a permalink, and caches the result", async () => {
    client.env.LASTING_WRITES = createLimiter(false);
    expect(await client.solveInput(LARGE_INPUT)).toMatchObject({ output: LARGE_OUTPUT, permalink: null });
    expect([...client.store.records.keys()]).toEqual([expect.stringMatching(/^result:/)]);
    expect(await client.solveInput(LARGE_INPUT)).toMatchObject({ cached: true, permalink: null });
  });

  test("a limiter that throws fails open", async () => {
    client.env.LASTING_WRITES = { limit: () => Promise.reject(new Error("down")) };
    expect((await client.solveInput(LARGE_INPUT)).permalink).toContain("/s/");
  });
});
