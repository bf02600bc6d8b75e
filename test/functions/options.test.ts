/** The options in the query and in each type of body, and what each stores. */
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import {
  INPUT_WITH_INVALID_LEVEL,
  LARGE_INPUT,
  LARGE_OUTPUT,
  SMALL_INPUT,
  SMALL_OUTPUT,
  TestClient,
} from "./test-client.ts";

const JSON_TYPE = "application/json";
const MULTIPART_TYPE = "multipart/form-data";
const WRONG_OUTPUT = "Maze #1\nEw\n";

let client;

beforeEach(() => {
  client = new TestClient();
  vi.spyOn(console, "error").mockImplementation(() => {});
});
afterEach(() => vi.restoreAllMocks());

const listKeyPrefixes = () => [...client.store.records.keys()].map((key) => key.split(":")[0]);

describe.each([
  [
    "the query",
    (path, fields, options) =>
      client.postFields(`${path}?${new URLSearchParams(options)}`, JSON_TYPE, fields),
  ],
  ["a JSON body", (path, fields, options) => client.postFields(path, JSON_TYPE, { ...fields, ...options })],
  [
    "a multipart body",
    (path, fields, options) => client.postFields(path, MULTIPART_TYPE, { ...fields, ...options }),
  ],
])("in %s", (_, sendPost) => {
  const getJson = async (path, fields, options) =>
    (await sendPost(path, fields, { format: "json", ...options })).json();

  test.each([false, "false"])(
    "store=%j uses no storage, nor does any link that it returns",
    async (store) => {
      const fields = { input: SMALL_INPUT };
      const getHeader = async (path, name) => (await sendPost(path, fields, { store })).headers.get(name);
      const links = [
        (await getJson("/api/solve", fields, { store })).permalink,
        await getHeader("/api/solve", "Content-Location"),
        await getHeader("/solve", "Location"),
        (await getJson("/api/check", { ...fields, output: WRONG_OUTPUT }, { store })).cases[0].link,
        (await getJson("/api/check", { input: LARGE_INPUT, output: WRONG_OUTPUT }, { store })).cases[0].link,
      ];
      const page = await (await sendPost("/api/solve", fields, { store, format: "html" })).text();
      const pageLinks = page.match(/(?<=(?:href|value|content)=")[^"]*\/p\/[^"]*/g);
      for (const link of [...links, ...pageLinks]) {
        expect((await client.sendRequest(link.replaceAll("&amp;", "&"))).status).toBe(200);
      }
      expect((await sendPost("/solve", { input: LARGE_INPUT }, { store })).status).toBe(200);
      expect([client.store.readCount, client.store.writeCount]).toEqual([0, 0]);
    },
  );

  test("link, kind, symbols and ties take effect", async () => {
    expect((await getJson("/api/solve", { input: SMALL_INPUT }, { link: "short" })).permalink).toContain(
      "/s/",
    );
    expect(await getJson("/api/solve", { input: SMALL_INPUT }, { kind: "mountain" })).toMatchObject({
      code: "bad-text",
    });
    const level = { input: "WWWWWW\nWa cgW\nWWWWWW" };
    expect((await getJson("/api/solve", level, { symbols: "W gcCaA" })).cases[0].route).toBe("rR");
    const check = { input: "....S\n..B..\n.T...", output: "Maze #1\nswWnwS\n" };
    expect((await getJson("/api/check", check, { ties: "strict" })).verdict).toBe("wrong");
  });

  test("a check stores its input only for link=short", async () => {
    const fields = { input: LARGE_INPUT, output: WRONG_OUTPUT };
    expect((await getJson("/api/check", fields, {})).cases[0].link).toContain("/p/");
    expect(listKeyPrefixes()).toEqual(["result"]);
    expect((await getJson("/api/check", fields, { link: "short" })).cases[0].link).toContain("/s/");
    const response = await sendPost("/api/check", { ...fields, output: LARGE_OUTPUT }, { link: "short" });
    expect(await client.getText(response.headers.get("Content-Location"))).toBe(LARGE_OUTPUT);
  });
});

test.each(["", "true"])("store=%j in the body does not override store=false in the query", async (store) => {
  await client.postFields("/solve?store=false", MULTIPART_TYPE, { input: LARGE_INPUT, store });
  expect(listKeyPrefixes()).toEqual([]);
});

test("an extension and a query can be appended to a link that ends in store=false", async () => {
  const { permalink } = await client.solveInput(SMALL_INPUT, "store=false");
  expect(await client.getText(`${permalink}.in`)).toBe(SMALL_INPUT);
  expect(await client.getText(`${permalink}.out`)).toBe(SMALL_OUTPUT);
  expect(JSON.parse(await client.getText(`${permalink}.json`)).permalink).toBe(permalink);
  for (const suffix of [".svg?case=2", ".svg&case=2", "?case=2&format=html", "&case=2&format=html"]) {
    expect(await client.getText(permalink + suffix)).toContain("case 2 of 2");
  }
  expect(listKeyPrefixes()).toEqual([]);
});

test.each([JSON_TYPE, MULTIPART_TYPE])("an unknown field in %s is a 400 that names it", async (type) => {
  for (const name of ["stroe", "__proto__", "constructor"]) {
    const response = await client.postFields("/api/solve", type, {
      input: SMALL_INPUT,
      [name]: "false",
      format: "json",
    });
    expect(await response.json()).toMatchObject({
      status: 400,
      detail: expect.stringContaining(`"${name}"`),
    });
  }
});

test("a body and an uploaded file are decoded by their charset, unless it names no encoding", async () => {
  const text = "#####\n#@$.#\n#####\nTitle: Café";
  const getTitle = async (body) => (await client.solveInput(body)).cases[0].title;
  const file = new Blob([Buffer.from(text, "latin1")], { type: 'text/plain; charset="ISO-8859-1"' });
  const form = new FormData();
  form.append("input", file);
  expect(await getTitle(file)).toBe("Café");
  expect(await getTitle(form)).toBe("Café");
  expect(await getTitle(new Blob([text], { type: "text/plain; charset=binary" }))).toBe("Café");
});

describe("the form", () => {
  test.each([[{ input: LARGE_INPUT }], [{ input: SMALL_INPUT, link: "short" }]])(
    "redirects to a short link that opens where misses are cached, also if its rewrite fails",
    async (fields) => {
      client.store.hasCachedMisses = client.store.hasWriteRateLimit = true;
      for (let iteration = 0; iteration < 2; iteration++) {
        const location = (await client.postFields("/solve", MULTIPART_TYPE, fields)).headers.get("Location");
        expect([location, (await client.sendRequest(location)).status]).toEqual([
          expect.stringContaining("/s/"),
          200,
        ]);
      }
    },
  );

  test("gives the answer with a notice if the short link is refused", async () => {
    client.env.LASTING_WRITES = { limit: async () => ({ success: false }) };
    const response = await client.postFields("/solve", MULTIPART_TYPE, { input: SMALL_INPUT, link: "short" });
    expect(await response.text()).toMatch(/Proved best[\s\S]*No short link can be made/);
    expect((await client.solveInput(SMALL_INPUT)).cached).toBe(true);
  });

  test("rejects a short link together with store=false", async () => {
    const response = await client.postFields("/solve?store=false", MULTIPART_TYPE, {
      input: "SBT",
      link: "short",
    });
    expect([response.status, await response.text()]).toEqual([
      400,
      expect.stringContaining("exclude each other"),
    ]);
  });
});

test.each(["", "link=short"])(
  "an invalid level is reported in every format of a link (%s)",
  async (query) => {
    const report = await client.solveInput(INPUT_WITH_INVALID_LEVEL, query);
    expect(report.cases).toMatchObject([{ route: "R" }, { status: "invalid", error: { code: "bad-text" } }]);
    const openLink = (suffix) => client.sendRequest(`${report.permalink}${suffix}case=2&step=1&route=R`);
    expect(await (await openLink(".json?")).json()).toMatchObject({
      id: report.id,
      cached: true,
      cases: [{ route: "R" }, { status: "invalid" }],
    });
    for (const suffix of [".out?", ".svg?", "?format=html&"])
      expect(await (await openLink(suffix)).text()).toContain("Invalid");
    expect((await openLink(".png?")).headers.get("Content-Type")).toBe("image/png");
  },
);
