/** Starts one server and one browser per test file. A console error or a cross-origin request fails the test. */
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { createPortableLink, serializePuzzle } from "../../shared/services/link.ts";
import { parsePuzzle } from "../../shared/services/parse.ts";
import { startServer } from "../support/server.ts";
import * as pageMethods from "./page-methods.ts";
import { TIMEOUT_MS } from "./polling.ts";

const CHROMIUM_FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

export const MOBILE_OPTIONS = { viewport: { width: 360, height: 740 } };

function findChromium() {
  const directories = process.env.PATH.split(delimiter);
  const paths = ["chromium", "chromium-browser"].flatMap((name) =>
    directories.map((directory) => join(directory, name)),
  );
  const executablePath = paths.find((path) => existsSync(path));
  if (!executablePath) throw new Error("No chromium or chromium-browser executable was found on PATH.");
  return executablePath;
}

function addPageMethods(page) {
  for (const [name, method] of Object.entries(pageMethods)) page[name] = method.bind(undefined, page);
}

/** `bindings` override those of `wrangler.toml`. */
export function useSite(bindings) {
  let server;
  let browser;
  const errors = [];

  beforeAll(async () => {
    server = await startServer(bindings && { bindings });
    browser = await chromium.launch({ executablePath: findChromium(), args: CHROMIUM_FLAGS });
  });
  afterEach(async () => {
    for (const context of browser.contexts()) await context.close();
    expect(errors.splice(0)).toEqual([]);
  });
  afterAll(async () => {
    await browser?.close();
    await server?.stop();
  });

  const site = {
    get origin() {
      return server.origin;
    },

    createLink: (text, query = "") =>
      createPortableLink(server.origin, serializePuzzle(parsePuzzle(text))) + query,

    /** Returns the permalink of a `text` that is too long for a portable link. */
    async postPuzzle(text) {
      const response = await fetch(`${server.origin}/api/solve`, { method: "POST", body: text });
      await response.arrayBuffer();
      return response.headers.get("Content-Location");
    },

    /** `expectedError` matches the console errors that the test causes deliberately. */
    async createPage({ expectedError, ...options } = {}) {
      const permissions = ["clipboard-read", "clipboard-write"];
      const context = await browser.newContext({
        baseURL: server.origin,
        permissions,
        locale: "en-GB",
        ...options,
      });
      context.setDefaultTimeout(TIMEOUT_MS);
      context.on("page", addPageMethods);
      const page = await context.newPage();
      page.on("pageerror", (error) => errors.push(error.stack));
      page.on("console", (message) => {
        if (message.type() === "error" && !expectedError?.test(message.text())) errors.push(message.text());
      });
      page.on("request", (request) => {
        if (!request.url().startsWith(server.origin)) errors.push(`Cross-origin request to ${request.url()}`);
      });
      return page;
    },

    /** Opens `url`, and waits for hydration. */
    async openPage(url, options) {
      const page = await site.createPage(options);
      await page.goto(url);
      await page.waitForHydration();
      return page;
    },
  };
  return site;
}
