/** The `objective` option in requests, links and KV keys. */
import { beforeEach, describe, expect, test } from "vitest";
import { solve } from "../../shared/index.ts";
import { SMALL_INPUT, TestClient } from "./test-client.ts";

/** Its route with the fewest moves has more pushes than its route with the fewest pushes. */
const LEVEL = "#######\n# #   #\n# $ @ #\n#     #\n# .## #\n#######\n";
const JSON_TYPE = "application/json";
const MULTIPART_TYPE = "multipart/form-data";

let client;

beforeEach(() => {
  client = new TestClient();
});

const listKeys = () => [...client.store.records.keys()];
const getJson = async (url) => JSON.parse(await client.getText(url));

test("each objective has its own cache record and permalink, under one id", async () => {
  const { id, permalink } = await client.solveInput(LEVEL);
  expect(await client.solveInput(LEVEL, "objective=pushes")).toMatchObject({ id, permalink, cached: true });
  const expected = { id, permalink: `${permalink}?objective=moves` };
  expect(await client.solveInput(LEVEL, "objective=moves")).toMatchObject({ ...expected, cached: false });
  expect(await getJson(`${permalink}.json?objective=moves`)).toMatchObject({ ...expected, cached: true });
  expect(listKeys()).toEqual([`result:${id}`, `result:${id}:moves`]);
});

describe.each([JSON_TYPE, MULTIPART_TYPE])("as a field of %s", (type) => {
  const fields = { input: LEVEL, objective: "moves" };

  test("is in the permalink of a solve", async () => {
    const response = await client.postFields("/api/solve", type, fields);
    expect(response.headers.get("Content-Location")).toMatch(/\/p\/[\w-]+\?objective=moves$/);
  });

  test.each([{}, { link: "short" }])("is in the form's redirect with %j", async (options) => {
    const response = await client.postFields("/solve", type, { ...fields, ...options });
    expect(response.headers.get("Location")).toMatch(/\/[ps]\/[\w-]+\?objective=moves$/);
  });

  test("is in the short link of a check", async () => {
    const response = await client.postFields("/api/check?link=short", type, { ...fields, output: "l" });
    expect(response.headers.get("Content-Location")).toMatch(/\/s\/[\w-]+\?objective=moves$/);
  });
});

test("opening a short link with another objective writes only a record that expires", async () => {
  const { id, permalink } = await client.solveInput(LEVEL, "link=short");
  const puzzleRecord = client.store.records.get(`puzzle:${id}`);
  for (const cached of [false, true]) {
    const report = await getJson(`${permalink}.json?objective=moves`);
    expect(report).toMatchObject({ cached, permalink: `${permalink}?objective=moves` });
  }
  expect(client.store.writeCount).toBe(2);
  expect(client.store.records.get(`puzzle:${id}`)).toBe(puzzleRecord);
  expect(client.store.records.get(`result:${id}:moves`).expirationTtl).toBeGreaterThan(0);
});

test("a short link that is made under another objective has no results for the default", async () => {
  const { id } = await client.solveInput(LEVEL, "link=short&objective=moves");
  expect(await getJson(`/s/${id}.json?objective=moves`)).toMatchObject({ cached: true });
  expect(await getJson(`/s/${id}.json`)).toMatchObject({ cached: false, output: solve(LEVEL).output });
});

test.each(["objective=moves", "objective=moves&store=false"])(
  "an extension and a query can be appended to a link that ends in %s",
  async (query) => {
    const { permalink, output } = await client.solveInput(LEVEL, query);
    expect(await client.getText(`${permalink}.out`)).toBe(output);
    expect(await getJson(`${permalink}.json`)).toMatchObject({ permalink });
    expect(await getJson(`${permalink}?case=1&format=json`)).toMatchObject({ permalink });
  },
);

test("the objectives give different routes, and a link keeps its own", async () => {
  const [byPushes] = (await client.solveInput(LEVEL)).cases;
  const {
    permalink,
    cases: [byMoves],
  } = await client.solveInput(LEVEL, "objective=moves");
  expect(byMoves.moves).toBeLessThan(byPushes.moves);
  expect(byMoves.pushes).toBeGreaterThan(byPushes.pushes);
  const getLinkedCase = async (route) => (await getJson(`${permalink}.json&route=${route}`)).cases[0];
  expect(await getLinkedCase(byPushes.route)).toMatchObject({
    route: byPushes.route,
    lowerBounds: { moves: byMoves.moves },
  });
  expect(await getLinkedCase(byMoves.route)).toMatchObject({ route: byMoves.route, optimal: false });
});

test("a page keeps the objective in its forms, its preview and its script's data", async () => {
  const { permalink } = await client.solveInput(LEVEL, "objective=moves");
  const page = await client.getText(`${permalink}&format=html`);
  expect(page).toContain('<input type="hidden" name="objective" value="moves"');
  expect(page).toMatch(/og:image" content="[^"]+\.png\?[^"]*objective=moves/);
  expect(page).toContain("&quot;objective&quot;:&quot;moves&quot;");
});

test.each([
  [LEVEL, "steps"],
  [SMALL_INPUT, "moves"],
])("an objective that %j does not have is a 400", async (body, objective) => {
  const { permalink } = await client.solveInput(body);
  const responses = [
    await client.sendRequest(`/api/solve?objective=${objective}`, { method: "POST", body }),
    await client.sendRequest(`${permalink}?objective=${objective}`),
  ];
  for (const response of responses) {
    expect([response.status, await response.text()]).toEqual([400, expect.stringContaining("objective")]);
  }
});
