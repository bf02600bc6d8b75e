/** Compares the served OpenAPI document with real requests and responses, in both directions. */
import { z } from "@hono/zod-openapi";
import { afterAll, describe, expect, test, vi } from "vitest";
import { createLongRouteMaze } from "../bench/limit-inputs.ts";
import { SAMPLES } from "../support/puzzles.ts";
import {
  encodeFields,
  INPUT_WITH_INVALID_LEVEL,
  LARGE_INPUT,
  SMALL_INPUT,
  TestClient,
} from "./test-client.ts";

const ACCEPT_TYPES = ["text/plain", "application/json", "text/html"];
const OVERSIZED_INPUT = "1 3\nSBT\n".repeat(10_001);
/** A search that needs more than the free work, and a route whose replay needs more than the Free plan's budget. */
const EXPENSIVE_INPUT = createLongRouteMaze(0.4);
const LONG_ROUTE_INPUT = createLongRouteMaze(0.02);
/** A valid value for each parameter and field that has no enumeration. */
const SAMPLE_VALUES = {
  input: "#####\n#@$.#\n#####",
  file: "",
  output: "R",
  symbols: "# .$*@+",
  kind: "sokoban",
  route: "E",
  style: "random",
  format: "json",
  case: 1,
  step: 1,
  seed: 1,
  count: 1,
  size: 9,
};

const consoleError = vi.spyOn(console, "error").mockImplementation(() => {});
afterAll(() => consoleError.mockRestore());

const document = JSON.parse(await new TestClient().getText("/api/openapi.json"));
const operations = Object.entries(document.paths).flatMap(([path, methods]) =>
  Object.entries(methods).map(([method, operation]) => ({
    path,
    method: method.toUpperCase(),
    ...operation,
  })),
);

/** Inlines the references of `schema`, and forbids the properties that it does not list. */
function compileSchema(schema) {
  const resolveNode = (_, node) => {
    const target = node?.$ref ? document.components.schemas[node.$ref.split("/").at(-1)] : node;
    return target?.properties ? { additionalProperties: false, ...target } : target;
  };
  return z.fromJSONSchema(JSON.parse(JSON.stringify(schema, resolveNode)));
}

const createPost = (path, fields) => (client, headers) => {
  const init = encodeFields("application/json", fields);
  return client.sendRequest(path, { ...init, method: "POST", headers: { ...init.headers, ...headers } });
};
const createGet = (path) => (client, headers) => client.sendRequest(path, { headers });
const addRateLimit = (sendRequest) => (client, headers) => {
  client.env.LONG_SEARCHES = { limit: async () => ({ success: false }) };
  return sendRequest(client, headers);
};

/** Creates a link with a budget of `solveBudgetMs`, and opens it followed by `suffix` with one of `budgetMs`. */
function createLinkRequest(
  query,
  suffix,
  { input = SMALL_INPUT, solveBudgetMs = 5000, budgetMs = 5000, breakStore } = {},
) {
  return async (client, headers) => {
    client.env.WORK_BUDGET = solveBudgetMs;
    const { permalink } = await client.solveInput(input, query);
    client.env.WORK_BUDGET = budgetMs;
    breakStore?.(client.store);
    return client.sendRequest(permalink + suffix, { headers });
  };
}

const listLinkRequests = (query) => [
  ...["", ".in", ".json", ".svg", ".png", "?case=9"].map((suffix) => createLinkRequest(query, suffix)),
  createLinkRequest(query, ".png", { budgetMs: 3 }),
  addRateLimit(createLinkRequest(query, "", { input: EXPENSIVE_INPUT, solveBudgetMs: 1 })),
  createLinkRequest(query, "?format=html&step=9999999", { input: LONG_ROUTE_INPUT, budgetMs: 3 }),
];
const listPostRequests = (path, fields) => [
  ...[
    ...Object.values(SAMPLES).map(({ input }) => input),
    INPUT_WITH_INVALID_LEVEL,
    "1 3\nSBx",
    OVERSIZED_INPUT,
  ].map((input) => createPost(path, { input, ...fields })),
  addRateLimit(createPost(path, { input: EXPENSIVE_INPUT, link: "short", ...fields })),
];

const REQUESTS = {
  solve: listPostRequests("/api/solve"),
  check: [
    ...listPostRequests("/api/check", { output: "Maze #1\nEw\n" }),
    ...Object.values(SAMPLES).map(({ input, output }) =>
      createPost("/api/check", { input, output, link: "short" }),
    ),
  ],
  submitForm: [
    ...listPostRequests("/solve"),
    ...["text", "json", "html"].map((format) =>
      createPost("/solve", { input: LARGE_INPUT, store: false, format }),
    ),
  ],
  generate: [
    ...["boxes", "chess", "boxes&size=1000&count=3&style=random"].map((query) =>
      createGet(`/api/generate?kind=${query}`),
    ),
    addRateLimit(createGet("/api/generate?kind=warehouse&style=crowded&count=1000")),
  ],
  openPortableLink: listLinkRequests(""),
  openShortLink: [
    ...listLinkRequests("link=short"),
    createGet("/s/missing"),
    createLinkRequest("link=short", "", { breakStore: (store) => store.transformValues(() => "damaged") }),
    createLinkRequest("link=short", "", {
      breakStore: (store) => Object.assign(store, { hasReadFailures: true }),
    }),
  ],
  health: [createGet("/api/health")],
  describe: [createGet("/api/openapi.json")],
};

describe.each(operations)(
  "$method $path",
  ({ operationId, path, method, parameters = [], requestBody, responses }) => {
    test("returns every documented status and success type, and nothing else", async () => {
      const observedTypes = {};
      for (const sendRequest of REQUESTS[operationId]) {
        for (const type of ACCEPT_TYPES) {
          const response = await sendRequest(new TestClient(), { Accept: type });
          const { content, headers = {} } =
            responses[response.status] ?? expect.unreachable(`${response.status}`);
          const mediaType = response.headers.get("Content-Type")?.split(";")[0];
          observedTypes[response.status] = new Set(observedTypes[response.status]).add(mediaType);
          expect(content ? Object.keys(content) : [undefined]).toContain(mediaType);
          if (mediaType?.endsWith("json"))
            compileSchema(content[mediaType].schema).parse(await response.json());
          for (const [name, { required }] of Object.entries(headers)) {
            if (required) expect(response.headers.has(name), name).toBe(true);
          }
        }
      }
      expect(Object.keys(observedTypes)).toEqual(Object.keys(responses));
      expect(observedTypes[200]).toEqual(new Set(Object.keys(responses[200].content)));
    });

    test("accepts every documented parameter, and only the documented values", async () => {
      const client = new TestClient();
      const isLink = path.includes("{");
      const link =
        isLink &&
        (await client.solveInput(SAMPLE_VALUES.input, path.startsWith("/s/") ? "link=short" : "")).permalink;
      const required = parameters.filter((parameter) => parameter.required && parameter.in === "query");
      const fields = { input: SAMPLE_VALUES.input, ...(operationId === "check" && { output: "R" }) };
      const getStatus = async (name, value) => {
        const query = new URLSearchParams([
          [name, value],
          ...required.map((other) => [other.name, SAMPLE_VALUES[other.name]]),
        ]);
        const init = { method, ...(requestBody && encodeFields("application/json", fields)) };
        return (await client.sendRequest(`${link || path}?${query}`, init)).status;
      };
      for (const { name, schema } of parameters.filter((parameter) => parameter.in === "query")) {
        for (const value of name in SAMPLE_VALUES ? [SAMPLE_VALUES[name]] : schema.enum) {
          expect(await getStatus(name, value), name).toBeLessThan(400);
        }
        if (schema.enum || schema.type !== "string") expect(await getStatus(name, "other"), name).toBe(400);
      }
    });

    test.each(Object.entries(requestBody?.content ?? {}))(
      "accepts a body of type %s",
      async (type, { schema }) => {
        const client = new TestClient();
        if (schema.type === "string") {
          const init = {
            method,
            body: SMALL_INPUT,
            headers: { "Content-Type": type.replaceAll("*", "other") },
          };
          return expect((await client.sendRequest(path, init)).status).toBe(200);
        }
        const entries = Object.entries(schema.properties).map(([name, property]) => [
          name,
          SAMPLE_VALUES[name] ?? property.enum?.[0] ?? true,
        ]);
        const fields = compileSchema(schema).parse(Object.fromEntries(entries));
        const getStatus = async (changes) => (await client.postFields(path, type, changes)).status;
        expect(await getStatus(fields)).toBeLessThan(400);
        expect([schema.additionalProperties, await getStatus({ ...fields, other: "1" })]).toEqual([
          false,
          400,
        ]);
        for (const name of schema.required ?? []) {
          expect(await getStatus(Object.fromEntries(entries.filter(([other]) => other !== name))), name).toBe(
            400,
          );
        }
      },
    );
  },
);
