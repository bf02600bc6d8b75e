import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { LARGE_INPUT, LARGE_OUTPUT, SMALL_INPUT, SMALL_OUTPUT, TestClient } from "../test-client.ts";

let client;
let store;

beforeEach(() => {
  client = new TestClient();
  store = client.store;
  vi.spyOn(console, "error").mockImplementation(() => {});
});
afterEach(() => vi.restoreAllMocks());

test("a request makes at most one read and one write, and none with store=false", async () => {
  const countOperations = async (path, body) => {
    const { readCount, writeCount } = store;
    await client.sendRequest(path, body && { method: "POST", body });
    return `${store.readCount - readCount} ${store.writeCount - writeCount}`;
  };
  expect(await countOperations("/api/solve?store=false&link=short", SMALL_INPUT)).toBe("0 0");
  expect(await countOperations("/api/solve", SMALL_INPUT)).toBe("1 1");
  expect(await countOperations("/api/solve", SMALL_INPUT)).toBe("1 0");
  expect(await countOperations("/api/solve?link=short", SMALL_INPUT)).toBe("1 1");
  expect(await countOperations("/api/solve?link=short", SMALL_INPUT)).toBe("1 0");
  expect(await countOperations("/solve", new URLSearchParams({ input: LARGE_INPUT }))).toBe("1 1");
  expect(await countOperations((await client.solveInput(LARGE_INPUT)).permalink)).toBe("1 0");
});

describe("when KV fails", () => {
  test("a failed read still gives the output and the permalink", async () => {
    store.hasReadFailures = true;
    const [smallReport, largeReport] = [
      await client.solveInput(SMALL_INPUT),
      await client.solveInput(LARGE_INPUT),
    ];
    expect([smallReport.output, largeReport.output, await client.getText(smallReport.permalink)]).toEqual([
      SMALL_OUTPUT,
      LARGE_OUTPUT,
      SMALL_OUTPUT,
    ]);
    const response = await client.sendRequest(largeReport.permalink);
    expect([response.status, response.headers.get("Retry-After")]).toEqual([503, "60"]);
    store.hasReadFailures = false;
    expect(await client.getText(largeReport.permalink)).toBe(LARGE_OUTPUT);
  });

  test("a failed write gives the output, but no short link", async () => {
    store.hasWriteFailures = true;
    expect(await client.solveInput(SMALL_INPUT, "link=short")).toMatchObject({
      output: SMALL_OUTPUT,
      permalink: expect.stringContaining("/p/"),
    });
    expect(await client.solveInput(LARGE_INPUT)).toMatchObject({ output: LARGE_OUTPUT, permalink: null });
    expect(
      (
        await client.sendRequest("/solve", {
          method: "POST",
          body: new URLSearchParams({ input: LARGE_INPUT }),
        })
      ).status,
    ).toBe(200);
  });

  test("concurrent requests for one puzzle all succeed", async () => {
    store.hasWriteRateLimit = store.hasPropagationDelay = true;
    const reports = await Promise.all(
      Array.from({ length: 20 }, () => client.solveInput(SMALL_INPUT, "link=short")),
    );
    expect(store.writeCount).toBe(20);
    store.hasPropagationDelay = false;
    for (const { output, permalink } of reports)
      expect([output, await client.getText(permalink)]).toEqual([SMALL_OUTPUT, SMALL_OUTPUT]);
  });

  test.each(["hasPropagationDelay", "hasReadFailures"])(
    "a write with %s never makes a short link expire",
    async (fault) => {
      const { id, permalink } = await client.solveInput(SMALL_INPUT, "link=short");
      store[fault] = true;
      expect(await client.getText((await client.solveInput(SMALL_INPUT)).permalink)).toBe(SMALL_OUTPUT);
      store[fault] = false;
      expect(store.records.get(`puzzle:${id}`).expirationTtl).toBeUndefined();
      expect(await client.getText(permalink)).toBe(SMALL_OUTPUT);
    },
  );
});

describe("a stored value", () => {
  test.each([
    ["that is not a record", () => "\0garbage"],
    ["that is other JSON", () => "null\n[]\n"],
    ["that is truncated", (value) => value.slice(0, 130)],
    ["with a modified route", (value) => value.replace("EseenWWW", "EseenWW")],
    ["from an older solver", (value) => value.replace(/"solver":\d+/, '"solver":0')],
  ])("%s is solved again and replaced", async (_, corruptValue) => {
    for (const query of ["", "link=short"]) {
      await client.solveInput(SMALL_INPUT, query);
      store.transformValues(corruptValue);
      const { output, cached, permalink } = await client.solveInput(SMALL_INPUT, query);
      expect([output, cached, await client.getText(permalink)]).toEqual([SMALL_OUTPUT, false, SMALL_OUTPUT]);
      expect((await client.solveInput(SMALL_INPUT, query)).cached).toBe(true);
    }
  });

  test("with corrupt results still opens as a short link, even if it cannot be rewritten", async () => {
    const { permalink } = await client.solveInput(SMALL_INPUT, "link=short");
    store.transformValues((value) => value.replace("EseenWWW", "W"));
    store.hasWriteFailures = true;
    expect(await (await client.sendRequest(`${permalink}.json`)).json()).toMatchObject({
      output: SMALL_OUTPUT,
      permalink,
    });
  });

  test("with a corrupt puzzle is never served as the link's puzzle", async () => {
    const { permalink } = await client.solveInput(SMALL_INPUT, "link=short");
    store.transformValues((value) => value.replace("TSB..", "TSB.#"));
    expect((await client.sendRequest(`${permalink}.in`)).status).toBe(500);
    await client.solveInput(SMALL_INPUT, "link=short");
    expect(await client.getText(`${permalink}.in`)).toBe(SMALL_INPUT);
  });

  test("that is undecided is solved again only with a larger budget", async () => {
    client.env.WORK_BUDGET = 0.1;
    const firstReport = await client.solveInput(LARGE_INPUT);
    expect(new Set(firstReport.cases.map(({ status }) => status))).toContain("undecided");
    expect(await client.solveInput(LARGE_INPUT)).toMatchObject({ cached: true, output: firstReport.output });
    client.env.WORK_BUDGET = "5000";
    expect(await client.solveInput(LARGE_INPUT)).toMatchObject({ cached: false, output: LARGE_OUTPUT });
    client.env.WORK_BUDGET = 9000;
    expect((await client.solveInput(LARGE_INPUT)).cached).toBe(true);
  });
});
