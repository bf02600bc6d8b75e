import { readFileSync } from "node:fs";
import { afterAll, describe, expect, test } from "vitest";
import { PAGE_MESSAGES } from "../../shared/messages/zh/pages.ts";
import { findEnglishWords, HAN } from "../support/english.ts";
import { startServer } from "../support/server.ts";
import {
  encodeFields,
  INPUT_WITH_INVALID_LEVEL,
  SMALL_INPUT,
  SMALL_OUTPUT,
  TestClient,
} from "./test-client.ts";

const COOKIE_FIXTURES = JSON.parse(
  readFileSync(new URL("../fixtures/cookies/language.json", import.meta.url), "utf8"),
);
const CHINESE = { "Accept-Language": "zh-CN,zh;q=0.9,en;q=0.8" };
const JSON_TYPE = "application/json";
const FORM_TYPE = "application/x-www-form-urlencoded";

const client = new TestClient();
const getLanguage = async (path, headers) =>
  (await client.sendRequest(path, { headers })).headers.get("Content-Language");

describe("the language", () => {
  test.each([
    ["", {}, "en"],
    ["", CHINESE, "zh-CN"],
    ["", { "Accept-Language": "zh-TW" }, "zh-CN"],
    ["", { "Accept-Language": "fr, en;q=0.5, zh;q=0.8" }, "zh-CN"],
    ["", { "Accept-Language": "en-US, zh;q=0.9" }, "en"],
    ["", { "Accept-Language": "zh;q=0, *" }, "en"],
    ["", { ...CHINESE, Cookie: "lang=fr" }, "zh-CN"],
    ["?lang=en", { ...CHINESE, Cookie: "lang=zh" }, "en"],
  ])("for the query %j and the headers %j is %s", async (query, headers, expected) => {
    expect(await getLanguage(`/reference${query}`, headers)).toBe(expected);
  });

  test.each(COOKIE_FIXTURES)(
    "follows the frozen cookie $cookie",
    async ({ cookie, acceptLanguage, contentLanguage }) => {
      const headers = { Cookie: `other=1; ${cookie}`, "Accept-Language": acceptLanguage };
      expect(await getLanguage("/reference", headers)).toBe(contentLanguage);
    },
  );

  test.each([JSON_TYPE, "multipart/form-data"])(
    "in a %s body overrides the query, for an error too",
    async (type) => {
      const fields = { input: SMALL_INPUT, output: "", lang: "zh" };
      const report = await client.postFields("/api/check?lang=en", type, fields);
      expect(await report.text()).toMatch(HAN);
      const error = await client.postFields("/api/solve?lang=en", type, fields);
      expect([error.status, await error.text()]).toEqual([400, expect.stringMatching(HAN)]);
    },
  );
});

test.each([
  ["/missing"],
  ["/api/solve"],
  ["/s/missing"],
  ["/p/1"],
  ["/api/generate"],
  ["/api/generate?kind=chess"],
  ["/api/generate?kind=boxes&count=0"],
  ["/api/generate?kind=boxes&count=99999999"],
  ["/api/generate?kind=boxes&count=x"],
  ["/api/solve", "1 3\nSB?"],
  ["/api/check", "{"],
  ["/api/solve", { input: 1 }],
  ["/api/solve", { input: SMALL_INPUT, store: 0 }],
])("the error for %s %j is in Chinese, with the same status, code and location", async (path, body) => {
  const init = body && {
    method: "POST",
    ...(typeof body === "string" ? { body } : encodeFields(JSON_TYPE, body)),
  };
  const getProblem = async (headers) =>
    (
      await client.sendRequest(path, {
        ...init,
        headers: { ...init?.headers, Accept: JSON_TYPE, ...headers },
      })
    ).json();
  const [english, chinese] = [await getProblem(), await getProblem(CHINESE)];
  const sentences = { title: "", detail: "", found: "", expected: "" };
  expect({ ...chinese, ...sentences }).toEqual({ ...english, ...sentences });
  expect(chinese.detail).toMatch(HAN);
  expect(
    findEnglishWords(chinese.title + chinese.detail, ["kind", "count", "input", "store", "true", "false"]),
  ).toEqual([]);
});

test("a link and its record hold no language, so each reader gets their own", async () => {
  const [english, chinese] = [new TestClient(), new TestClient()];
  const { permalink, output } = await english.solveInput(INPUT_WITH_INVALID_LEVEL, "link=short");
  const report = await chinese.solveInput(INPUT_WITH_INVALID_LEVEL, "link=short&lang=zh");
  expect(report).toMatchObject({ permalink, output });
  expect(report.cases[1].error.detail).toMatch(HAN);
  const key = `puzzle:${report.id}`;
  expect(await chinese.store.get(key)).toBe(await english.store.get(key));
  expect(await chinese.getText(`${permalink}.json`)).not.toMatch(HAN);
  const page = await english.sendRequest(permalink, { headers: { ...CHINESE, Accept: "text/html" } });
  expect(await page.text()).toContain('<html lang="zh-CN">');
});

test("a response varies by language only if it has sentences, and a PNG is the same for all", async () => {
  const { permalink } = await client.solveInput(SMALL_INPUT);
  const sendRequest = (suffix, headers) => client.sendRequest(permalink + suffix, { headers });
  for (const suffix of ["?format=html", ".json", ".svg"]) {
    const { headers } = await sendRequest(suffix, CHINESE);
    expect([headers.get("Content-Language"), headers.get("Vary")]).toEqual([
      "zh-CN",
      "Accept, Accept-Language, Cookie",
    ]);
  }
  expect(await (await sendRequest(".svg", CHINESE)).text()).toMatch(HAN);
  expect(await (await sendRequest(".out", CHINESE)).text()).toBe(SMALL_OUTPUT);
  const readPng = async (headers) => Buffer.from(await (await sendRequest(".png", headers)).arrayBuffer());
  expect((await readPng(CHINESE)).equals(await readPng())).toBe(true);
});

test("the OpenAPI document differs between the languages only in its descriptions", async () => {
  const [english, chinese] = await Promise.all(
    ["en", "zh"].map((lang) => client.getText(`/api/openapi.json?lang=${lang}`)),
  );
  const descriptions = [];
  const parseStructure = (text) =>
    JSON.parse(text, (key, value) =>
      /^(summary|description)$/.test(key) ? descriptions.push(value) > 0 : value,
    );
  const structure = parseStructure(chinese);
  expect(descriptions.length).toBeGreaterThan(100);
  expect(descriptions.flatMap((text) => findEnglishWords(text))).toEqual([]);
  expect(structure).toEqual(parseStructure(english));
});

describe("the switch", () => {
  test.each([
    ["http://localhost/s/id?case=2&lang=en", "/s/id?case=2"],
    ["https://other.example/a", "/a"],
    ["/.//other.example", "//other.example"],
    ["javascript:alert(1)", "/"],
    ["http://[", "/"],
  ])("sets the cookie, and returns from %s to this origin's %s", async (next, path) => {
    const { status, headers } = await client.postFields("/language?lang=zh", FORM_TYPE, { next });
    expect([status, headers.get("Location")]).toEqual([303, `http://localhost${path}`]);
    expect(headers.get("Set-Cookie")).toBe("lang=zh; Max-Age=31536000; Path=/; HttpOnly; SameSite=Lax");
  });

  test("refuses an unknown language", async () => {
    const { status, headers } = await client.postFields("/language?lang=fr", FORM_TYPE, { next: "/" });
    expect([status, headers.has("Set-Cookie")]).toEqual([400, false]);
  });
});

describe("the home page", async () => {
  const server = await startServer();
  afterAll(() => server.stop());
  const fetchHome = (path, headers) => fetch(server.origin + path, { headers });

  test.each(["/", "/?from=chat"])("at %s is negotiated, with an ETag for each language", async (path) => {
    const [english, chinese] = [await fetchHome(path), await fetchHome(path, CHINESE)];
    expect(await english.text()).toContain('<html lang="en">');
    expect(await chinese.text()).toContain(PAGE_MESSAGES.home.heading);
    expect(chinese.headers.get("Content-Language")).toBe("zh-CN");
    expect(english.headers.get("Vary")).toContain("Accept-Language, Cookie");
    const getStatus = async ({ headers }) =>
      (await fetchHome(path, { ...CHINESE, "If-None-Match": headers.get("ETag") })).status;
    expect([await getStatus(english), await getStatus(chinese)]).toEqual([200, 304]);
  });

  test.each(["/zh/", "/zh"])("at %s is in Chinese, and selects Chinese for later pages", async (path) => {
    const response = await fetchHome(path, { Cookie: "lang=en" });
    expect(await response.text()).toContain(PAGE_MESSAGES.home.heading);
    expect(response.headers.get("Set-Cookie")).toMatch(/^lang=zh;/);
  });
});
