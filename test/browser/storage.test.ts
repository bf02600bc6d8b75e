import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { generate } from "../../shared/index.ts";
import { useSite } from "./harness.ts";
import { expectPolled } from "./polling.ts";
import { LEVEL, MAZE, THREE_MAZES, TRADE_OFF_LEVEL } from "./puzzles.ts";

const FIXTURE_DIRECTORY = new URL("../fixtures/browser-storage/", import.meta.url);

const site = useSite();

const listItemNames = (page, areaName) => page.evaluate((name) => Object.keys(window[name]), areaName);

describe("history", () => {
  test("has the text after Solve, a reload and Back, and the answer after another reload and Forward", async () => {
    const page = await site.openPage("/");
    await page.solveText(MAZE);
    await page.reload();
    await page.expectHeadline("2 pushes");
    await page.goBack();
    await expectPolled(() => page.inputValue("#input")).toBe(MAZE);
    await page.reload();
    await page.goForward();
    await page.expectHeadline("2 pushes");
  });

  test("has the edit of a file that is too long for a link", async () => {
    const page = await site.openPage("/");
    const buffer = Buffer.from(generate("boxes", { seed: 1, count: 1_000, size: 14 }));
    await page.setInputFiles("[name=file]", { name: "many.in", mimeType: "text/plain", buffer });
    await page.expectText("#preview", "1,000 cases");
    await page.getButton("Solve").click();
    await page.locator(".mode .panel").waitFor();
    await page.pressKeys("]");
    await page.openMode("Edit");
    const originalText = await page.getEditorText();
    await page.getButton("Wider").click();
    const editedText = await page.getEditorText();
    expect(editedText).not.toBe(originalText);
    await expectPolled(() => page.url()).toBe(`${site.origin}/#edit`);
    await page.reload();
    await page.expectEditorText(editedText);
    await page.expectText("h1", "case 2 of 1,000");
    await page.goBack();
    await page.locator("[data-mode=replay] .panel").waitFor();
    await page.reload();
    await page.locator("[data-mode=replay] .panel").waitFor();
    await page.goForward();
    await page.getButton("Undo").click();
    await page.expectEditorText(originalText);
  });

  test.each([
    ["game", "#play", (page) => page.pressKeys("w", "d", "d"), (page) => page.expectText(".route", /^urr$/)],
    [
      "edit",
      "#edit",
      (page) => page.fill("textarea", TRADE_OFF_LEVEL),
      (page) => page.expectEditorText(TRADE_OFF_LEVEL),
    ],
  ])(
    "has the latest %s after a reload that has an older URL and no state",
    async (_, hash, changeWork, expectWork) => {
      const url = site.createLink(LEVEL, `?route=u${hash}`);
      const page = await site.openPage(url);
      if (hash === "#play") await page.pressKeys("z");
      await changeWork(page);
      await expectPolled(() => page.url()).toMatch(/route=(urr|dlluurDDldR)/);
      // This is what Chromium loads if a URL is written while a reload is pending.
      await page.evaluate((olderUrl) => history.replaceState(null, "", olderUrl), url);
      await page.reload();
      await expectWork(page);
    },
  );

  test("has a pasted output after a reload, and in another tab", async () => {
    const url = site.createLink(THREE_MAZES, "#check");
    const page = await site.openPage(url);
    await page.fill("#output", "Maze #1\nwwSesW\n");
    await page.reload();
    await expectPolled(() => page.inputValue("#output")).toBe("Maze #1\nwwSesW\n");
    expect(await (await page.openTab(url)).inputValue("#output")).toBe("Maze #1\nwwSesW\n");
  });
});

test("two tabs keep their own drafts of one level", async () => {
  const url = site.createLink(LEVEL, "#edit");
  const page = await site.openPage(url);
  const tabs = { first: page, second: await page.openTab(url) };
  for (const [text, tab] of Object.entries(tabs)) await tab.fill("textarea", text);
  for (const [text, tab] of Object.entries(tabs)) {
    await tab.reload();
    await tab.expectEditorText(text);
  }
});

test("with Store nothing, a reload restores a game and its outcomes with no search, and nothing persists", async () => {
  const page = await site.openPage("/");
  await page.getByLabel("Store nothing").check();
  await page.solveText(`${generate("sokoban", { seed: 1, count: 3 })}\n${LEVEL}`);
  await page.pressKeys("]", "]", "]");
  await page.openMode("Check");
  await page.fill("#output", "rRR");
  await page.openMode("Edit");
  await page.fill("textarea", "unfinished");
  await page.openMode("Play");
  await page.pressKeys("d", "d");
  const requestTypes = [];
  page.on("request", (request) => requestTypes.push(request.resourceType()));
  await page.reload();
  await page.locator("[data-mode=play] .panel").waitFor();
  expect(await page.textContent(".score")).toMatch(/1\s*push, par 2/);
  expect(requestTypes).not.toContain("fetch");
  await page.openMode("Edit");
  expect(await page.getEditorText()).toBe("unfinished");
  expect(await listItemNames(page, "localStorage")).toEqual([]);
});

test("Clear saved work empties both areas, once it is confirmed", async () => {
  const page = await site.openPage("/");
  await page.solveText(MAZE);
  page.once("dialog", (dialog) => dialog.dismiss());
  await page.getButton("Clear saved work").click();
  expect(await listItemNames(page, "localStorage")).not.toEqual([]);
  page.once("dialog", (dialog) => dialog.accept());
  await page.getButton("Clear saved work").click();
  await page.locator("#random:visible").waitFor();
  expect(await page.inputValue("#input")).toBe("");
  for (const areaName of ["localStorage", "sessionStorage"])
    expect(await listItemNames(page, areaName)).toEqual([]);
});

describe("when storage fails", () => {
  function denyStorage() {
    const get = () => {
      throw new DOMException("Access is denied.", "SecurityError");
    };
    for (const areaName of ["localStorage", "sessionStorage"])
      Object.defineProperty(window, areaName, { get });
  }

  /** Appends items named `prefix` and a counter until `localStorage` has no room for 64 more characters. */
  function fillStorage(prefix) {
    for (let length = 2 ** 17, index = 0; length >= 64; index++) {
      try {
        localStorage.setItem(prefix + index, JSON.stringify([index + 1, "x".repeat(length)]));
      } catch {
        length /= 2;
      }
    }
  }

  test.each([
    ["denies storage", denyStorage],
    ["is full", fillStorage],
  ])("the page says that it %s, and keeps the work in memory", async (notice, initScript) => {
    const page = await site.createPage();
    await page.addInitScript(initScript, "other:");
    await page.goto("/");
    await page.solveText(MAZE);
    await page.openMode("Edit");
    await page.fill("textarea", "unfinished");
    await page.expectText(".storage-notice", notice);
    await page.openMode("Replay");
    await page.openMode("Edit");
    expect(await page.getEditorText()).toBe("unfinished");
    await page.expectAccessible();
  });

  test("the oldest records make room, and personal bests stay", async () => {
    const page = await site.openPage("/");
    await page.evaluate(() => localStorage.setItem("legwork:1:best:old", '[0,"rRR"]'));
    await page.evaluate(fillStorage, "legwork:1:game:");
    await page.fill("#input", MAZE.repeat(20));
    await page.expectText(".storage-notice", "the oldest saved work was removed");
    const names = await listItemNames(page, "localStorage");
    expect(names).toEqual(
      expect.arrayContaining(["legwork:1:best:old", "legwork:1:game:30", "legwork:1:form:"]),
    );
    expect(names).not.toContain("legwork:1:game:0");
  });
});

/** Never edit these fixtures: a new format adds a file. */
test.each(readdirSync(FIXTURE_DIRECTORY))("the records of %s are restored", async (name) => {
  const { entryId, areas, expected, objectiveEntry } = JSON.parse(
    readFileSync(new URL(name, FIXTURE_DIRECTORY), "utf8"),
  );
  const page = await site.openPage("/");
  await page.evaluate((itemsByArea) => {
    for (const [areaName, items] of Object.entries(itemsByArea)) Object.assign(window[areaName], items);
  }, areas);
  await page.reload();
  await expectPolled(() => page.inputValue("#input")).toBe(expected.formText);
  await page.evaluate((state) => history.pushState(state, ""), entryId);
  await page.reload();
  await page.expectEditorText(expected.draftText);
  await page.getButton("Undo").click();
  await page.expectEditorText(expected.editedText);
  await page.expectHeadline(expected.editedHeadline);
  await page.pressKeys("[");
  await page.openMode("Play");
  await page.expectText(".route", expected.playedRoute);
  await page.expectText(".personal-best", expected.personalBest);
  await page.openMode("Check");
  expect(await page.inputValue("#output")).toBe(expected.output);

  await page.evaluate((state) => history.pushState(state, ""), objectiveEntry.entryId);
  await page.reload();
  await page.expectText(".improvement", objectiveEntry.improvement);
  await page.pressKeys("[");
  await page.openMode("Play");
  await page.expectText(".personal-best", objectiveEntry.personalBest);
  expect(await page.downloadText("Download .sok")).toContain(objectiveEntry.note);
});
