/** The built Worker in workerd, with a real KV binding. */
import { once } from "node:events";
import { request } from "node:http";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { CheckResponse, Problem, SolveResponse } from "../../functions/routes/schemas.ts";
import { generate, solve } from "../../shared/index.ts";
import { SAMPLES } from "../support/puzzles.ts";
import { startServer } from "../support/server.ts";
import { FILE_ENCODINGS } from "../support/text-variants.ts";

const CURL_HEADERS = { "Content-Type": "application/x-www-form-urlencoded" };
const HTML_HEADERS = { Accept: "text/html,*/*;q=0.8" };
let server;
let seed = 0;

beforeAll(async () => {
  server = await startServer();
});
afterAll(() => server.stop());

const sendGet = (path, headers) => fetch(new URL(path, server.origin), { headers });
const sendPost = (path, body, headers) =>
  fetch(server.origin + path, { method: "POST", body, headers, redirect: "manual" });
const postJson = (path, value) =>
  sendPost(path, JSON.stringify(value), { "Content-Type": "application/json", Accept: "application/json" });
const solveInput = async (body, query = "") =>
  (await sendPost(`/api/solve?format=json&${query}`, body, CURL_HEADERS)).json();
const generateUniqueInput = (options) =>
  generate("boxes", { seed: ++seed, count: 2, style: "random", ...options });

function createFormData(fields) {
  const data = new FormData();
  for (const [name, value] of Object.entries(fields))
    data.append(name, Buffer.isBuffer(value) ? new Blob([value]) : value);
  return data;
}

describe("POST /api/solve", () => {
  test.each(Object.keys(SAMPLES))("gives exactly the judge's output for %s", async (kind) => {
    const response = await sendPost("/api/solve", SAMPLES[kind].input, CURL_HEADERS);
    expect(await response.text()).toBe(SAMPLES[kind].output);
    expect(response.headers.get("Content-Type")).toBe("text/plain; charset=utf-8");
  });

  test.each(Object.keys(SAMPLES))("gives JSON that matches its schema for %s", async (kind) => {
    const response = await (await postJson("/api/solve", { input: SAMPLES[kind].input })).json();
    expect(SolveResponse.parse(response)).toEqual(response);
    expect(response).toMatchObject(solve(SAMPLES[kind].input));
  });

  test("every body encoding gives the same id and permalink", async () => {
    const { input } = SAMPLES.boxes;
    const { id, permalink } = await solveInput(input);
    const utf16 = FILE_ENCODINGS["UTF-16LE"](input);
    for (const body of [utf16, createFormData({ input: utf16 }), createFormData({ input })]) {
      expect(await (await sendPost("/api/solve?format=json", body)).json()).toMatchObject({ id, permalink });
    }
    expect(
      (await sendPost("/solve", createFormData({ input: "", file: utf16 }))).headers.get("Location"),
    ).toBe(permalink);
  });

  test("a repeated request is a cache hit", async () => {
    const input = generateUniqueInput();
    const statuses = [];
    for (const query of ["store=false", "", "", "store=false"]) {
      statuses.push((await sendPost(`/api/solve?${query}`, input)).headers.get("Cache-Status"));
    }
    expect(statuses).toEqual(
      ["fwd=bypass", "fwd=miss; stored", "hit", "fwd=bypass"].map((status) => `legwork; ${status}`),
    );
    expect((await solveInput(input)).cached).toBe(true);
  });

  test("results expire, and short links do not", async () => {
    const [portableReport, shortReport] = [
      await solveInput(generateUniqueInput()),
      await solveInput(generateUniqueInput(), "link=short"),
    ];
    const { keys } = await (await server.getStore()).list();
    expect(keys.find(({ name }) => name.endsWith(portableReport.id)).expiration).toBeGreaterThan(
      Date.now() / 1000,
    );
    expect(keys.find(({ name }) => name.endsWith(shortReport.id))).toEqual({
      name: `puzzle:${shortReport.id}`,
    });
  });

  test("a large file gets a short link, or none if it may not be stored", async () => {
    const input = generateUniqueInput({ count: 60, style: "largest" });
    expect(await solveInput(input, "store=false")).toMatchObject({
      permalink: null,
      output: solve(input).output,
    });
    const { id, permalink } = await solveInput(input);
    expect(permalink).toBe(`${server.origin}/s/${id}`);
  });

  test("CORS allows any origin, and exposes the response headers", async () => {
    const preflight = await fetch(`${server.origin}/api/solve`, {
      method: "OPTIONS",
      headers: { Origin: "https://elsewhere.test", "Access-Control-Request-Headers": "content-type" },
    });
    expect(preflight.headers.get("Access-Control-Allow-Headers")).toBe("content-type");
    for (const { headers } of [await sendPost("/api/solve", "SBT"), await sendPost("/api/solve", "?")]) {
      expect(headers.get("Access-Control-Allow-Origin")).toBe("*");
      expect(headers.get("Access-Control-Expose-Headers")).toContain("Content-Location");
    }
  });

  test("a page has no CORS headers", async () => {
    const { headers } = await sendPost("/api/solve", "SBT", HTML_HEADERS);
    expect(headers.get("Content-Type")).toContain("text/html");
    expect(headers.has("Access-Control-Allow-Origin")).toBe(false);
  });

  test("an empty parameter is ignored, and a repeated one has its first value", async () => {
    const { headers } = await sendPost("/api/solve?kind=&store=false&store=true", "SBT");
    expect(headers.get("Cache-Status")).toBe("legwork; fwd=bypass");
  });

  test("30 clients making 100 requests each all get correct outputs", async () => {
    const inputs = Array.from({ length: 200 }, () => generateUniqueInput());
    const outputs = inputs.map((input) => solve(input).output);
    const runClient = async (_, clientIndex) => {
      let correctCount = 0;
      for (let requestIndex = 0; requestIndex < 100; requestIndex++) {
        const index = (requestIndex * (1 + (clientIndex % 3))) % inputs.length;
        const response = await sendPost(`/api/solve${clientIndex % 5 ? "" : "?link=short"}`, inputs[index]);
        if ((await response.text()) === outputs[index] && response.headers.has("Content-Location"))
          correctCount++;
      }
      return correctCount;
    };
    expect(await Promise.all(Array.from({ length: 30 }, runClient))).toEqual(Array(30).fill(100));
  });
});

describe("links", () => {
  test.each(["", "link=short"])("open in every format (%s)", async (query) => {
    const { input, output } = SAMPLES.warehouse;
    const { id, permalink } = await solveInput(input.toLowerCase(), query);
    expect(await (await sendGet(permalink)).text()).toBe(output);
    expect(await (await sendGet(`${permalink}.out`, HTML_HEADERS)).text()).toBe(output);
    expect(await (await sendGet(`${permalink}.in`)).text()).toBe(input);
    expect(await (await sendGet(`${permalink}.json`)).json()).toMatchObject({
      id,
      permalink,
      output,
      cached: true,
    });
    expect(await (await sendGet(`${permalink}.svg?case=2`)).text()).toContain("<svg");
    expect((await sendGet(`${permalink}.png`)).headers.get("Content-Type")).toBe("image/png");
    for (const headers of [HTML_HEADERS, { "User-Agent": "Slackbot-LinkExpanding 1.0" }]) {
      const page = await sendGet(permalink, headers);
      expect(page.headers.get("Content-Security-Policy")).toContain("default-src 'none'");
      expect(await page.text()).toContain(permalink);
    }
  });

  test("a Sokoban link uses its route parameter, if that solves the level", async () => {
    const { permalink } = await solveInput("#######\n#  @$.#\n#######");
    const getFirstCase = async (route) =>
      (await (await sendGet(`${permalink}.json?route=${route}`)).json()).cases[0];
    expect(await getFirstCase("2l3r")).toEqual({
      status: "solved",
      route: "llrrR",
      pushes: 1,
      moves: 5,
      optimal: true,
      lowerBounds: { pushes: 1, moves: 1 },
    });
    for (const route of ["ll", "RR", "%3Cb%3E"]) expect((await getFirstCase(route)).route).toBe("R");
    expect(await (await sendGet(`${permalink}.out`)).text()).toBe("Level #1\nR\n\n");
  });

  test("a portable link opens on a server with an empty store", async () => {
    const input = generateUniqueInput();
    const otherServer = await startServer();
    const response = await fetch(otherServer.origin + new URL((await solveInput(input)).permalink).pathname);
    expect(await response.text()).toBe(solve(input).output);
    await otherServer.stop();
  });

  test.each(Object.keys(SAMPLES))("the static preview of %s is served", async (kind) => {
    expect((await sendGet(`/preview-${kind}.png`)).headers.get("Content-Type")).toBe("image/png");
  });

  test("a missing short link says that it may be new, and is not cached", async () => {
    const response = await sendGet(`/s/${"a".repeat(24)}`);
    expect([response.status, response.headers.get("Cache-Control")]).toEqual([404, "no-store"]);
    expect(await response.text()).toContain("new");
  });
});

describe("the form", () => {
  test("is a static page with a strict content security policy", async () => {
    const response = await sendGet("/");
    expect(response.headers.get("Content-Security-Policy")).toContain("default-src 'none'");
    expect(await response.text()).toContain('action="/solve"');
  });

  test("redirects to the permalink, in either encoding", async () => {
    for (const input of [generateUniqueInput(), generateUniqueInput({ count: 60, style: "largest" })]) {
      const response = await sendPost("/solve", new URLSearchParams({ input, kind: "" }));
      expect(response.status).toBe(303);
      expect(await (await sendGet(response.headers.get("Location"))).text()).toBe(solve(input).output);
    }
  });

  test("preserves store=false", async () => {
    expect(
      (await sendPost("/solve", createFormData({ input: "SBT", store: "false" }))).headers.get("Location"),
    ).toMatch(/\?store=false$/);
    expect(
      (
        await sendPost(
          "/solve",
          createFormData({ input: generateUniqueInput({ count: 60, style: "largest" }), store: "false" }),
        )
      ).status,
    ).toBe(200);
  });

  test("is rendered again with the escaped input and the error", async () => {
    const response = await sendPost("/solve", createFormData({ input: "1 4\nSB</textarea><script>" }));
    const page = await response.text();
    expect(response.status).toBe(400);
    expect(page).toContain("SB&lt;/textarea&gt;&lt;script&gt;");
    expect(page).toContain("line 2, column 3");
    expect(page).not.toContain("</textarea><script>");
  });
});

describe("check and generate", () => {
  test("a check gives a verdict, a reason and a link that opens", async () => {
    const body = { input: SAMPLES.boxes.input, output: "Maze #1\nEw\n\nMaze #2\nImpossible.\n" };
    const response = await (await postJson("/api/check", body)).json();
    expect(CheckResponse.parse(response)).toEqual(response);
    expect(response).toMatchObject({ verdict: "wrong", cases: [{ step: 2 }, { verdict: "accepted" }] });
    expect((await sendGet(response.cases[0].link, HTML_HEADERS)).status).toBe(200);
    expect(await (await sendPost("/api/check", createFormData(body))).text()).toMatch(
      /^wrong: 1 of 2 cases accepted\nCase 1: wrong/,
    );
  });

  test("ties=strict requires the tie order", async () => {
    const body = { input: "....S\n..B..\n.T...", output: "Maze #1\nswWnwS\n" };
    expect((await (await postJson("/api/check", body)).json()).verdict).toBe("accepted");
    expect((await (await postJson("/api/check?ties=strict", body)).json()).verdict).toBe("wrong");
  });

  test.each(Object.keys(SAMPLES))("generated %s input equals the module's", async (kind) => {
    const response = await sendGet(`/api/generate?kind=${kind}&seed=5&count=4&size=&style=`);
    expect(await response.text()).toBe(generate(kind, { seed: 5, count: 4 }));
  });
});

describe("errors", () => {
  test("are one sentence, or problem details with the source location", async () => {
    const text = await sendPost("/api/solve", "1 4\nSBxT");
    expect([text.status, await text.text()]).toEqual([
      400,
      'Case 1, line 2, column 3: found "x", expected one of . # S B T.\n',
    ]);
    const json = await postJson("/api/solve", { input: "1 4\nSBxT" });
    expect(json.headers.get("Content-Type")).toBe("application/problem+json");
    expect(Problem.parse(await json.json())).toMatchObject({
      status: 400,
      code: "bad-text",
      case: 1,
      line: 2,
      column: 3,
    });
  });

  test.each([
    ["curl -d", () => sendPost("/api/solve", "2 5TSB..##...0 0", CURL_HEADERS), 400, "--data-binary"],
    [
      "curl -d with a bare grid",
      () => sendPost("/api/solve", "TSB..##...", CURL_HEADERS),
      400,
      "--data-binary",
    ],
    [
      "malformed JSON",
      () => sendPost("/api/solve", "{", { "Content-Type": "application/json" }),
      400,
      "not valid JSON",
    ],
    ["JSON with no input", () => postJson("/api/solve", null), 400, "is missing"],
    [
      "a check with no output",
      () => sendPost("/api/check", createFormData({ input: "SBT" })),
      400,
      '"output" is missing',
    ],
    ["an unknown kind", () => sendPost("/api/solve?kind=chess", "SBT"), 400, '"kind" is not valid'],
    ["too many cases", () => sendPost("/api/solve", "1 3\nSBT\n".repeat(10_001)), 413, "10,000"],
    [
      "too much generated text",
      () => sendGet("/api/generate?kind=boxes&size=1000&count=9"),
      413,
      "only 2 such cases",
    ],
    ["a size out of range", () => sendGet("/api/generate?kind=warehouse&size=99"), 400, "from 3 to 16"],
    ["a corrupt link", () => sendGet("/p/1abc"), 400, "damaged"],
    ["the wrong method", () => sendGet("/api/solve"), 405, "POST"],
    ["an unknown path", () => sendGet("/api/nothing"), 404, "nothing at this address"],
  ])("%s", async (_, sendRequest, status, expectedText) => {
    const response = await sendRequest();
    expect([response.status, await response.text()]).toEqual([status, expect.stringContaining(expectedText)]);
  });

  test("a 405 names the allowed method", async () => {
    expect((await sendGet("/api/solve")).headers.get("Allow")).toBe("POST");
  });

  test("a rejection before the body is read does not close the connection", async () => {
    const largeBody = Buffer.alloc(3 * 2 ** 20, ".");
    const rejectedRequests = [
      [400, () => sendPost("/api/solve?kind=chess", largeBody.subarray(0, 99_999))],
      [404, () => sendPost("/api/nothing", largeBody.subarray(0, 99_999))],
      [413, () => sendPost("/api/solve", largeBody)],
      [
        413,
        () =>
          fetch(`${server.origin}/api/solve`, {
            method: "POST",
            body: new Blob([largeBody]).stream(),
            duplex: "half",
          }),
      ],
    ];
    for (let iteration = 0; iteration < 15; iteration++) {
      for (const [status, sendRequest] of rejectedRequests) {
        const response = await sendRequest();
        await response.text();
        expect(response.status).toBe(status);
        expect(await (await sendPost("/api/solve", "SBT")).text()).toBe("Maze #1\nE\n\n");
      }
    }
  });

  test("an upload that declares an excessive length and stalls is still rejected", async () => {
    const upload = request(`${server.origin}/api/solve`, {
      method: "POST",
      headers: { "Content-Length": 1e9 },
    });
    upload.on("error", () => {}).write("1 3\n");
    expect((await once(upload, "response"))[0].statusCode).toBe(413);
    upload.destroy();
  });

  test("an aborted upload does not affect the next request", async () => {
    for (let iteration = 0; iteration < 5; iteration++) {
      await new Promise((resolve) => {
        const upload = request(`${server.origin}/api/solve`, {
          method: "POST",
          headers: { "Content-Length": 999 },
        });
        upload.on("error", resolve).write("1 3\n", () => upload.destroy());
      });
      expect(await (await sendPost("/api/solve", "SBT")).text()).toBe("Maze #1\nE\n\n");
    }
  });
});

test("the OpenAPI document lists every route, and the health check responds", async () => {
  const { openapi, paths } = await (await sendGet("/api/openapi.json")).json();
  expect(openapi).toBe("3.1.0");
  expect(Object.keys(paths).sort()).toEqual([
    "/api/check",
    "/api/generate",
    "/api/health",
    "/api/openapi.json",
    "/api/solve",
    "/p/{packed}",
    "/s/{id}",
    "/solve",
  ]);
  expect(await (await sendGet("/api/health")).text()).toBe("ok\n");
});
