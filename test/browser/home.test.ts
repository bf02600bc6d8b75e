import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { generate } from "../../shared/index.ts";
import { PAGE_MESSAGES } from "../../shared/messages/en/pages.ts";
import { VIEW_MESSAGES } from "../../shared/messages/en/view.ts";
import { KINDS } from "../../shared/puzzles/definitions.ts";
import { EXAMPLES } from "../../shared/ui/puzzles/examples.ts";
import { MOBILE_OPTIONS, useSite } from "./harness.ts";
import { expectPolled } from "./polling.ts";
import { LEVEL, MAZE, MOUNTAIN, THREE_MAZES, WAREHOUSE } from "./puzzles.ts";

const site = useSite();
const NO_JAVASCRIPT = { javaScriptEnabled: false };

describe("without JavaScript", () => {
  test("submitting the form renders the picture, the answer, the steps and the other cases", async () => {
    const page = await site.createPage(NO_JAVASCRIPT);
    await page.goto("/");
    await page.fill("#input", THREE_MAZES);
    await page.getByLabel("Store nothing").check();
    await page.getButton("Solve").click();
    await page.expectText(".route", "wwSesW");
    expect(await page.locator(".board .walker").count()).toBe(1);
    expect(await page.getByLabel("Link").inputValue()).toBe(site.createLink(THREE_MAZES, "?store=false"));
    await page.getButton("2 4 pushes and 8 moves").click();
    await page.expectText(".route", "EseenWWW");
    await page.getButton("One step on").click();
    await page.expectText(".counter", "1 / 8");
    expect(page.url()).toBe(site.createLink(THREE_MAZES, "?case=2&store=false&step=1"));
  });

  test("an error response preserves the input and marks the location", async () => {
    const page = await site.createPage({ ...NO_JAVASCRIPT, expectedError: /400/ });
    const text = "\n1 4\nSB<T\n</textarea><h1>";
    await page.goto("/");
    await page.fill("#input", text);
    await page.getButton("Solve").click();
    await page.expectText(".diagnostic", "line 3, column 3");
    expect(await page.inputValue("#input")).toBe(text);
    expect(await page.textContent(".diagnostic mark")).toBe("<");
  });

  test("a file can be uploaded, and each puzzle has an example to open", async () => {
    const page = await site.createPage(NO_JAVASCRIPT);
    await page.goto("/");
    await page.setInputFiles("[name=file]", {
      name: "a.in",
      mimeType: "text/plain",
      buffer: Buffer.from(MAZE),
    });
    await page.getButton("Solve").click();
    await page.expectHeadline("2 pushes and 6 moves");
    for (const kind of KINDS) {
      const name = VIEW_MESSAGES.puzzleNames[kind];
      await page.goto("/");
      await page.getByRole("link", { name: PAGE_MESSAGES.gallery.examples[EXAMPLES[kind][0].id] }).click();
      await page.expectText("h1", name);
      expect(await page.locator(".result.good").count()).toBe(1);
    }
  });
});

describe("the puzzle form", () => {
  test("has the focus, and detects and previews each kind on input", async () => {
    const page = await site.openPage("/");
    await expectPolled(() => page.evaluate(() => document.activeElement.id)).toBe("input");
    const textsByName = {
      "Pushing Boxes": MAZE,
      "The Warehouse": WAREHOUSE,
      "Mysterious Mountain": MOUNTAIN,
      Sokoban: LEVEL,
    };
    for (const [name, text] of Object.entries(textsByName)) {
      await page.fill("#input", text);
      await page.expectText("#preview strong", name);
      expect(await page.locator("#preview .board > svg").getAttribute("aria-label")).toContain(name);
    }
    const command = `curl -sS --data-binary @- ${site.origin}/api/solve <<'END'\n${LEVEL}END`;
    expect(await page.clickCopyButton("Copy curl")).toBe(command);
  });

  test("highlights an error's line, and moves the caret there instead of submitting", async () => {
    const page = await site.openPage("/", MOBILE_OPTIONS);
    await page.fill("#input", MAZE.replace("B.", "Bx"));
    await page.expectText(".diagnostic mark", "x");
    expect(
      await page.locator("#input").evaluate((textarea) => textarea.style.getPropertyValue("--error-line")),
    ).toBe("3");
    await page.expectAccessible();
    await page.getButton("Solve").click();
    expect(await page.evaluate(() => document.activeElement.selectionStart)).toBe(MAZE.indexOf("B") + 1);
    await page.fill("#input", MAZE);
    await expectPolled(() => page.locator(".diagnostic").count()).toBe(0);
  });

  test("loads a selected UTF-16 file, a dropped file and a random puzzle", async () => {
    const page = await site.openPage("/");
    const buffer = Buffer.from(`\ufeff${WAREHOUSE}`, "utf16le");
    const [chooser] = await Promise.all([
      page.waitForEvent("filechooser"),
      page.getButton("Open a file").click(),
    ]);
    await chooser.setFiles({ name: "my a.in", mimeType: "text/plain", buffer });
    await expectPolled(() => page.inputValue("#input")).toBe(WAREHOUSE);
    await page.expectText("#curl", "@'my a.in'");

    const dataTransfer = await page.evaluateHandle((text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], "b.in"));
      return transfer;
    }, THREE_MAZES);
    await page.dispatchEvent("#input", "drop", { dataTransfer });
    await page.expectText("#preview", "3 cases");

    await page.selectOption("[name=kind]", "sokoban");
    await page.getButton("Random puzzle").click();
    await page.expectText("#preview strong", "Sokoban");
    await page.getButton("Solve").click();
    await page.expectHeadline(/push/);
  });

  test("submits to the server, and Back restores the input", async () => {
    const page = await site.openPage("/");
    await page.fill("#input", MAZE);
    await page.getByLabel("Store nothing").check();
    const [request] = await Promise.all([
      page.waitForRequest(/api\/solve/),
      page.press("#input", "Control+Enter"),
    ]);
    expect(request.url()).toContain("store=false");
    await page.expectHeadline("2 pushes and 6 moves");
    await expectPolled(() => page.getQueryParameter("store")).toBe("false");
    expect(await page.getButton("Short link").isDisabled()).toBe(true);
    await page.goBack();
    expect(await page.inputValue("#input")).toBe(MAZE);
    await page.goForward();
    await page.expectHeadline("2 pushes and 6 moves");
  });

  test("falls back to the Web Worker when the server is unreachable", async () => {
    const page = await site.openPage("/", { expectedError: /ERR_FAILED/ });
    await page.route("**/api/solve*", (route) => route.abort());
    await page.fill("#input", WAREHOUSE);
    await page.getButton("Solve").click();
    await page.expectHeadline("4 steps");
    await page.expectText(".panel", "The server could not be reached.");
    expect(await page.getByLabel("Link").inputValue()).toBe(site.createLink(WAREHOUSE));
  });
});

describe("the first load", () => {
  const urlFactories = {
    home: () => "/",
    "a maze": () => site.createLink(generate("boxes", { style: "largest", count: 1 })),
    "a mountain with 100 people": () => site.createLink(generate("mountain", { style: "largest", count: 1 })),
    "a Sokoban level": () =>
      site.createLink(generate("sokoban", { style: "random", size: 10, count: 1, seed: 1 })),
  };
  test.each(Object.keys(urlFactories))(
    "of %s is under 60,000 bytes gzipped, and only content-hashed files are immutable",
    async (name) => {
      const page = await site.createPage();
      const responses = [];
      page.on("response", (response) => responses.push(response));
      await page.goto(urlFactories[name](), { waitUntil: "networkidle" });
      await page.waitForHydration();
      const resources = responses.filter((response) => response.request().resourceType() !== "fetch");
      const bodies = await Promise.all(resources.map((response) => response.body()));
      const byteCount = bodies.reduce((sum, body) => sum + gzipSync(body).length, 0);
      expect(byteCount).toBeGreaterThan(20_000);
      expect(byteCount).toBeLessThan(60_000);
      expect(page.workers()).toEqual([]);
      expect(responses[0].headers()["content-security-policy"]).toContain("default-src 'none'");
      for (const response of resources.slice(1)) {
        const hasContentHash = /-[A-Z0-9]{8}\.js$/.test(response.url());
        expect(response.headers()["cache-control"]).toMatch(hasContentHash ? /immutable/ : /max-age=0/);
      }
    },
  );
});

test("the API reference lists every path, and the error page links to the home page", async () => {
  const page = await site.createPage({ ...MOBILE_OPTIONS, expectedError: /404/ });
  await page.goto("/");
  await page.expectAccessible();
  await page.getByRole("link", { name: "API" }).click();
  const { paths } = await (await fetch(`${site.origin}/api/openapi.json`)).json();
  for (const path of Object.keys(paths)) await page.expectText("h2 code", path);
  await page.expectText("#check", "AcWing's tie order");
  await page.expectAccessible();
  await page.goto("/s/nothing");
  await page.expectText("h1", "Not Found");
  await page.expectAccessible();
  await page.getByRole("link", { name: "Paste a puzzle" }).click();
  await page.locator("#input").waitFor();
});
