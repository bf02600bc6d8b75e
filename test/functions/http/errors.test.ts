import { afterEach, expect, test, vi } from "vitest";
import { MazeSolver } from "../../../shared/puzzles/boxes/solver.ts";
import { SMALL_INPUT, TestClient } from "../test-client.ts";

afterEach(() => vi.restoreAllMocks());

test("an unexpected error is a generic 500, logged in structured form without the puzzle", async () => {
  const client = new TestClient();
  const consoleError = vi.spyOn(console, "error").mockImplementation(() => {});
  vi.spyOn(MazeSolver.prototype, "solve").mockImplementation(() => {
    throw new TypeError(`failed\n    at ${SMALL_INPUT}`);
  });
  const response = await client.sendRequest("/api/solve", { method: "POST", body: SMALL_INPUT });
  expect([response.status, await response.text()]).toEqual([500, "Something went wrong on our side.\n"]);
  const [[entry]] = consoleError.mock.calls;
  expect(JSON.parse(entry)).toMatchObject({
    event: "unexpected-error",
    error: "TypeError",
    route: "/api/solve",
  });
  expect(entry).not.toContain("TSB");
});

test("no failure is logged while a portable link is served, since an entry would carry its URL", async () => {
  const client = new TestClient();
  const consoleError = vi.spyOn(console, "error").mockImplementation(() => {});
  const { pathname } = new URL((await client.solveInput(SMALL_INPUT)).permalink);
  client.store.hasReadFailures = client.store.hasWriteFailures = true;
  expect((await client.sendRequest(pathname)).status).toBe(200);
  vi.spyOn(MazeSolver.prototype, "solve").mockImplementation(() => {
    throw new TypeError("failed");
  });
  for (const path of [pathname, pathname.replace("/p/", "/%70/")]) {
    expect((await client.sendRequest(path)).status).toBe(500);
  }
  expect(consoleError).not.toHaveBeenCalled();
});
