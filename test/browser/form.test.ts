/** The home page's form: its options, its errors, and the text that it keeps. */
import { describe, expect, test } from "vitest";
import { generate } from "../../shared/index.ts";
import { PAGE_MESSAGES } from "../../shared/messages/en/pages.ts";
import { VIEW_MESSAGES } from "../../shared/messages/en/view.ts";
import { KINDS } from "../../shared/puzzles/definitions.ts";
import { parsePuzzle } from "../../shared/services/parse.ts";
import { EXAMPLES } from "../../shared/ui/puzzles/examples.ts";
import { useSite } from "./harness.ts";
import { expectPolled } from "./polling.ts";
import { LEVEL, MAZE, WAREHOUSE } from "./puzzles.ts";

const site = useSite();
const BOTH_SCRIPT_SETTINGS = [{ javaScriptEnabled: true }, { javaScriptEnabled: false }];

async function openForm(options) {
  const page = await site.createPage({ expectedError: /400/, ...options });
  await page.goto("/");
  if (options.javaScriptEnabled) await page.locator("#random:visible").waitFor();
  return page;
}

const expectInput = (page, text) => expectPolled(() => page.inputValue("#input")).toBe(text);

describe.each(BOTH_SCRIPT_SETTINGS)("with JavaScript: $javaScriptEnabled", (options) => {
  test("symbols select another alphabet", async () => {
    const page = await openForm(options);
    await page.fill("#input", "WWWWWWW\nWp o gW\nWWWWWWW\n");
    await page.getByText("Sokoban in another alphabet").click();
    await page.getByLabel("Symbols").fill("W goOpP");
    await page.getButton("Solve").click();
    await page.expectHeadline("2 pushes and 3 moves");
  });

  test("a blank text asks for a puzzle, and one bad line gets its mistake", async () => {
    const page = await openForm(options);
    for (const text of ["", " \n\n"]) {
      await page.fill("#input", text);
      await page.getButton("Solve").click();
      await page.expectText(".diagnostic", /^Paste a puzzle first\.$/);
    }
    await page.fill("#input", "hello, this is one line");
    await page.getButton("Solve").click();
    await page.expectText(".diagnostic", "Line 1, column 1: found");
    expect(await page.textContent(".diagnostic")).not.toContain("curl");
  });
});

describe("the text", () => {
  test("survives, with the options, a reload and Back from a reloaded answer", async () => {
    const page = await site.openPage("/");
    await page.fill("#input", MAZE);
    await page.selectOption("[name=kind]", "boxes");
    await page.getByLabel("Make a short link").check();
    await page.reload();
    await expectInput(page, MAZE);
    await page.getButton("Solve").click();
    await page.waitForURL(/\/s\//);
    await page.reload();
    await page.expectHeadline("2 pushes and 6 moves");
    await page.goBack();
    await expectInput(page, MAZE);
    await page.expectText("#preview strong", "Pushing Boxes");
    expect(await page.inputValue("[name=kind]")).toBe("boxes");
    expect(await page.getByLabel("Make a short link").isChecked()).toBe(true);
  });

  test("does not outlast the tab under Store nothing", async () => {
    const page = await site.openPage("/");
    await page.fill("#input", MAZE);
    await page.getByLabel("Store nothing").check();
    await page.reload();
    await expectInput(page, MAZE);
    expect(await page.getByLabel("Store nothing").isChecked()).toBe(true);
    expect(await page.evaluate(() => localStorage.length)).toBe(0);
    expect(await page.locator(".examples a").first().getAttribute("href")).toContain("?store=false");
  });

  test("is recovered after random puzzles, a file, Clear and an example", async () => {
    const page = await site.openPage("/");
    await page.fill("#input", "my unfinished grid");
    for (let round = 0; round < 2; round++) {
      const previousText = await page.inputValue("#input");
      await page.getButton("Random puzzle").click();
      await expectPolled(() => page.inputValue("#input")).not.toBe(previousText);
    }
    await page.chooseFile("a.in", Buffer.from(MAZE));
    await expectInput(page, MAZE);
    await page.fill("#input", "a second grid");
    await page.getButton("Clear").click();
    await page.reload();
    for (const text of ["a second grid", "my unfinished grid", "a second grid"]) {
      await page.getButton("Restore my text").click();
      await expectInput(page, text);
    }
    await page.getByRole("link", { name: PAGE_MESSAGES.gallery.examples[EXAMPLES.boxes[0].id] }).click();
    await page.expectHeadline(/push/);
    await page.getByRole("link", { name: "New puzzle" }).click();
    await expectInput(page, "a second grid");
  });
});

describe("a file", () => {
  test("with invalid levels is previewed, counted and solved", async () => {
    const page = await site.openPage("/");
    const invalidLevel = LEVEL.replace("$", " ");
    await page.fill("#input", [invalidLevel, LEVEL, invalidLevel].join("\n"));
    await page.expectText("#preview p", "3 cases, 2 invalid; the first valid one is 5 × 8");
    await page.expectText(".diagnostic", "Case 1, line");
    await page.getButton("Solve").click();
    await page.expectText(".case-tile .status", "Invalid\n2 pushes and 3 moves\nInvalid");
  });

  test("is decoded as its XML declaration says", async () => {
    const page = await site.openPage("/");
    const rows = LEVEL.trim().replace(/.+/g, "<L>$&</L>");
    const levels = `<SokobanLevels><LevelCollection><Level Id="Été">${rows}</Level></LevelCollection></SokobanLevels>`;
    await page.chooseFile(
      "a.slc",
      Buffer.from(`<?xml version="1.0" encoding="ISO-8859-1"?>\n${levels}`, "latin1"),
    );
    await page.expectText("#preview strong", "Sokoban");
    await page.getButton("Solve").click();
    await page.expectText("h1", "Été");
  });

  test.each([
    ["a wide maze", () => generate("boxes", { size: 400, count: 1, style: "impossible" }), "."],
    ["a collection", () => Array(3_000).fill(LEVEL).join("\n"), "."],
  ])("of over 100,000 characters, %s, shows its typo for editing", async (_, createText, symbol) => {
    const text = createText();
    const offset = text.lastIndexOf(symbol, text.lastIndexOf("\n", text.length * 0.7));
    const page = await site.openPage("/");
    await page.chooseFile("long.in", Buffer.from(`${text.slice(0, offset)}?${text.slice(offset + 1)}`));
    await page.expectText(".diagnostic mark", "?");
    const view = await page.locator("#input").evaluate((textarea) => {
      const { value, selectionStart, scrollTop, scrollLeft, scrollWidth, clientHeight } = textarea;
      const lines = value.slice(0, selectionStart).split("\n");
      const caretY = lines.length * Number.parseFloat(getComputedStyle(textarea).lineHeight) - scrollTop;
      const isScrolledSideways = scrollLeft > 0 || scrollWidth === textarea.clientWidth;
      return { selectionStart, isInView: caretY > 0 && caretY < clientHeight && isScrolledSideways };
    });
    expect(view).toEqual({ selectionStart: offset, isInView: true });
    await page.keyboard.press("Delete");
    await page.keyboard.type(symbol);
    await expectPolled(() => page.locator(".diagnostic").count()).toBe(0);
    expect((await page.inputValue("#input")) === text).toBe(true);
  });
});

test("a random puzzle has the chosen count, size and style, and a bad size is stated", async () => {
  const page = await site.openPage("/");
  await page.getByText("Count, size and style").click();
  await page.getByLabel("Count").fill("4");
  await page.getByLabel("Size").fill("7");
  await page.selectOption("[name=style]", "boxes/impossible");
  await page.getButton("Random puzzle").click();
  await page.expectText("#preview p", "Pushing Boxes 4 cases; the first is 7 × 7");
  expect(parsePuzzle(await page.inputValue("#input")).cases).toHaveLength(4);
  await page.expectAccessible();
  await page.getByLabel("Size").fill("5000");
  await page.getByLabel("Size").press("Enter");
  await page.expectText(".diagnostic", "The size for boxes must be an integer from");
  await page.getButton("Solve").click();
  await page.expectText(".tally", "Impossible (4)");
});

describe("a request", () => {
  test("that is slow shows its elapsed time, and can be cancelled and repeated", async () => {
    const page = await site.openPage("/");
    await page.route("**/api/solve*", () => {}, { times: 1 });
    await page.fill("#input", MAZE);
    await page.getButton("Solve").click();
    await page.expectText("#progress", /Solving 1 case on the server \(\d+ s\)/);
    await page.expectAccessible();
    await page.getButton("Cancel").click();
    await page.expectText("#progress", "Cancelled.");
    await expectInput(page, MAZE);
    await page.getButton("Solve").click();
    await page.expectHeadline("2 pushes and 6 moves");
  });

  test.each([
    [{ status: 500, body: "<h1>Error</h1>" }, "The server failed with status 500."],
    [{ status: 429, json: { detail: "Too many long searches." } }, "Too many long searches."],
    [{ status: 200, body: "<h1>Sign in</h1>" }, "The server's reply could not be read."],
  ])("that gets %j says so, and the browser solves the puzzle", async (response, message) => {
    const page = await site.openPage("/", { expectedError: /500|429/ });
    await page.route("**/api/solve*", (route) => route.fulfill(response));
    await page.fill("#input", WAREHOUSE);
    await page.getButton("Solve").click();
    await page.expectHeadline("4 steps");
    await page.expectText(".panel", message);
  });
});

describe("a short link", () => {
  test("and Store nothing untick each other", async () => {
    const page = await site.openPage("/");
    const [noStore, shortLink] = ["Store nothing", "Make a short link"].map((label) =>
      page.getByLabel(label),
    );
    await noStore.check();
    await shortLink.check();
    expect(await noStore.isChecked()).toBe(false);
    await noStore.check();
    expect(await shortLink.isChecked()).toBe(false);
  });

  test("with Store nothing is refused without JavaScript", async () => {
    const page = await openForm({ javaScriptEnabled: false });
    await page.fill("#input", MAZE);
    await page.getByLabel("Store nothing").check();
    await page.getByLabel("Make a short link").check();
    await page.getButton("Solve").click();
    await page.expectText(".diagnostic", "exclude each other");
    await expectInput(page, MAZE);
  });

  test("that the server refuses is stated", async () => {
    const page = await site.openPage("/");
    await page.route("**/api/solve*", (route) =>
      route.continue({ url: route.request().url().replace("&link=short", "") }),
    );
    await page.fill("#input", MAZE);
    await page.getByLabel("Make a short link").check();
    await page.getButton("Solve").click();
    await page.expectText(".panel", "No short link can be made just now");
  });
});

test.each(KINDS)("the home page opens an empty %s board in the editor", async (kind) => {
  const name = VIEW_MESSAGES.puzzleNames[kind];
  const page = await site.openPage("/");
  await page.getButton(name).click();
  await page.locator("main[data-mode=edit] .board > svg").waitFor();
  await page.expectText("h1", name);
});
