import { expect, test } from "vitest";
import { MOBILE_OPTIONS, useSite } from "./harness.ts";
import { expectPolled } from "./polling.ts";
import { LEVEL, MOUNTAIN } from "./puzzles.ts";

const site = useSite();
const LONG_TITLE = "The very long title of a level, which ends in Cosmonotes 12";

/** A level whose solution is `pushCount` pushes to the right. */
function createCorridor(pushCount) {
  const wall = "#".repeat(pushCount + 4);
  return `${wall}\n#@$${" ".repeat(pushCount - 1)}.#\n${wall}\n`;
}

/** Case 2 is impossible and case 3 is invalid. */
const COLLECTION = [
  `${LEVEL}Title: Étoile\n`,
  `#####\n#$@.#\n#####\nTitle: ${LONG_TITLE}\n`,
  "#####\n#@ .#\n#####\nTitle: No box\n",
  ...Array.from({ length: 20 }, (_, index) => `${createCorridor(index + 1)}Title: Corridor ${index + 1}\n`),
].join("\n");

const expectNumbers = (page, numbers) =>
  expectPolled(async () => (await page.locator(".case-tile .number").allTextContents()).map(Number)).toEqual(
    numbers,
  );

test("cases are found by title, number and status, and opened by keyboard", async () => {
  const page = await site.openPage(site.createLink(COLLECTION));
  await expectPolled(() => page.locator(".case-tile .thumbnail > svg").count()).toBe(10);
  const searchBox = page.getByRole("searchbox");
  for (const [query, numbers] of [
    ["etoile", [1]],
    ["12", [12, 2, 15]],
    ["20 CORR", [23]],
    ["nothing like it", []],
  ]) {
    await searchBox.fill(query);
    await expectNumbers(page, numbers);
  }
  await page.expectText(".pager", "No case matches.");
  await searchBox.fill("");
  for (const [name, numbers] of [
    ["Unsolved (1)", [2]],
    ["Invalid (1)", [3]],
    ["Undecided (0)", []],
  ]) {
    await page.getButton(name).click();
    await expectNumbers(page, numbers);
  }
  await page.getButton("All (23)").click();
  await page.getButton("Last cases").click();
  await expectNumbers(page, [21, 22, 23]);
  await page.pressKeys("Tab", "Enter");
  await page.expectText("h1", "Corridor 18");
  expect(await page.evaluate(() => document.activeElement.ariaCurrent)).toBe("true");
  await searchBox.fill("no box");
  await searchBox.press("Enter");
  await page.expectText("h1", "No box");
  expect(await searchBox.inputValue()).toBe("no box");
});

test.each([true, false])("a long title is whole on a phone (JavaScript: %s)", async (javaScriptEnabled) => {
  const page = await site.createPage({ ...MOBILE_OPTIONS, javaScriptEnabled });
  await page.goto(site.createLink(COLLECTION));
  if (javaScriptEnabled) await page.getByRole("searchbox").waitFor();
  const tile = page.locator(".case-tile").nth(1);
  expect(await tile.locator(".title").textContent()).toBe(LONG_TITLE);
  const [titleBox, tileBox] = [await tile.locator(".title").boundingBox(), await tile.boundingBox()];
  expect(titleBox.x + titleBox.width).toBeLessThanOrEqual(tileBox.x + tileBox.width);
  if (javaScriptEnabled) await page.expectAccessible();
});

test("one click copies a case's solution, and the open case stays", async () => {
  const page = await site.openPage(site.createLink(COLLECTION));
  expect(await page.clickCopyButton("Copy the solution of case 6")).toBe("RRR");
  expect(page.getQueryParameter("case")).toBeNull();
  await page.goto(site.createLink(MOUNTAIN.replace(/0\n$/, MOUNTAIN)));
  expect(await page.clickCopyButton("Copy the solution of case 2")).toBe("17.48");
});

test("Play lists the player's progress and personal best against par, also after a reload", async () => {
  const page = await site.openPage(site.createLink(COLLECTION, "#play"));
  await page.expectText(".player-progress", "You have solved 0 of 22");
  expect(await page.locator(".case-tile .good").count()).toBe(0);
  await page.pressKeys("ArrowUp");
  await page.expectText(".case-tile [aria-current=true]", "In progress");
  await page.pressKeys("ArrowRight", "ArrowDown", "ArrowRight", "ArrowRight");
  const expectedText = "Your best: 2 pushes and 5 movesOver par (2 pushes and 3 moves)";
  await page.expectText(".case-tile:first-child", expectedText);
  await page.reload();
  await page.expectText(".case-tile:first-child", expectedText);
  await page.expectText(".player-progress", "You have solved 1 of 22");
  await page.getButton("Not yet played (21)").click();
  await expectNumbers(page, [2, 4, 5, 6, 7, 8, 9, 10, 11, 12]);
});

test("a file of 10,000 cases renders one page of them", async () => {
  const levels = Array.from(
    { length: 10_000 },
    (_, index) => `${createCorridor(1 + (index % 9))}Title: Hall ${index + 1}x\n`,
  );
  const page = await site.openPage(await site.postPuzzle(levels.join("\n")), MOBILE_OPTIONS);
  await page.getByRole("searchbox").fill("hall 9876x");
  await expectNumbers(page, [9876]);
  await page.getByRole("searchbox").fill("hall");
  await page.expectText(".pager", "1 to 10 of 10,000");
  expect(await page.locator(".cases *").count()).toBeLessThan(1_000);
});

test("Judge output says how many cases have no answer", async () => {
  const page = await site.createPage({ expectedError: /404|Event/ });
  await page.route("**/*solver*.js", (route) => route.fulfill({ status: 404 }));
  await page.route("**/api/solve*", (route) => route.fulfill({ status: 404 }));
  await page.goto("/");
  await page.locator("#random:visible").waitFor();
  await page.fill("#input", COLLECTION);
  await page.getButton("Solve").click();
  await page.expectHeadline("Undecided");
  expect(await page.clickCopyButton("Judge output")).toContain("Invalid.");
  await page.expectText(".share .diagnostic", "it has 22 undecided cases and 1 invalid case.");
});

test("during an unfinished edit, Copy link gives the reason, and the text can be copied", async () => {
  const page = await site.openPage(site.createLink(LEVEL, "#edit"));
  const unfinishedText = LEVEL.replace("$", " ");
  await page.fill("textarea", unfinishedText);
  await page.expectText(".share", "This edit is not a valid puzzle yet");
  await page.getButton("Copy link").click();
  await page.expectText(".share .diagnostic", "Nothing was copied");
  expect(await page.clickCopyButton("Copy text")).toBe(unfinishedText);
  await page.fill("textarea", LEVEL);
  await page.getByLabel("Link", { exact: true }).waitFor();
});

test("a title that is the case's own number is not repeated", async () => {
  const text = ["1", "#02", "7"].map((title) => `${createCorridor(1)}Title: ${title}\n`).join("\n");
  const page = await site.openPage(site.createLink(text));
  await page.expectText(".case-label > :first-child", /^1 \n2 \n3 7$/);
});
