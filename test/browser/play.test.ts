import { expect, test } from "vitest";
import { MOBILE_OPTIONS, useSite } from "./harness.ts";
import { expectPolled } from "./polling.ts";
import { LEVEL, MAZE, THREE_MAZES, WAREHOUSE } from "./puzzles.ts";

const site = useSite();
const expectMoves = (page, moveCount) =>
  page.expectText(".score div:last-child strong", new RegExp(`^${moveCount}$`));

test("handles keys, undo and restart, scores against par, and has its own accent color", async () => {
  const page = await site.openPage(site.createLink(MAZE));
  const getAccentColor = () =>
    page.locator(".stage").evaluate((stage) => getComputedStyle(stage).borderTopColor);
  const replayColor = await getAccentColor();
  await page.getButton("Play").press("Enter");
  await page.expectHeadline("Your move");
  expect(await getAccentColor()).not.toBe(replayColor);
  await page.pressKeys("ArrowUp", "ArrowLeft", "a", "ArrowDown");
  await page.expectText(".score", "1push, par 23moves, par 6");
  await page.pressKeys("z");
  await expectPolled(() => page.getQueryParameter("route")).toBe("ww");
  await page.pressKeys("r");
  await page.expectText(".score", "0moves");
  await page.pressKeys(..."adaasdsa");
  await page.expectText(".result", "It can be done in 2 pushes and 6 moves");
  await page.expectAccessible();
  await page.getButton("Watch and share your route").click();
  await page.expectHeadline("2 pushes and 8 moves");
  expect(await page.getByLabel("Link").inputValue()).toBe(site.createLink(MAZE, "?route=wewwSesW"));
});

test("resumes from a step of the replay", async () => {
  const page = await site.openPage(site.createLink(MAZE, "?step=5"));
  await page.getButton("Play on from here").click();
  await page.expectHeadline("Your move");
  await page.pressKeys("A");
  await page.expectText(".result", "That matches par");
});

test("handles taps and swipes", async () => {
  const page = await site.openPage(site.createLink(WAREHOUSE, "#play"), {
    ...MOBILE_OPTIONS,
    hasTouch: true,
    colorScheme: "dark",
  });
  await page.touchscreen.tap(...(await page.getCellCenter(0, 1)));
  await page.expectText(".route", /^E$/);
  await page.touchscreen.tap(...(await page.getCellCenter(0, 3)));
  await page.expectText(".route", /^Eee$/);
  await page.dragMouse(await page.getCellCenter(3, 1), await page.getCellCenter(3, 3));
  await page.expectText(".result", "That matches par of 4 steps");
  await page.expectAccessible();
});

test("reports a Sokoban deadlock immediately", async () => {
  const page = await site.openPage(site.createLink(LEVEL, "#play"));
  await page.pressKeys(..."wdds");
  await page.expectText(".result", "the box at row 4, column 4 can never reach a goal");
  await expectPolled(() => page.locator(".box .cross").count()).toBe(1);
  await page.getButton("Undo").click();
  await page.expectHeadline("Your move");
});

test("a game and its undo history survive a change of case or mode, a reload and a new tab", async () => {
  const link = site.createLink(THREE_MAZES, "#play");
  const page = await site.openPage(link);
  await page.pressKeys(..."aasz]");
  await page.expectText("h1", "case 2");
  await expectMoves(page, 0);
  await page.pressKeys("[");
  await expectMoves(page, 2);
  await page.getButton("Replay").click();
  await page.getButton("Play").click();
  await expectMoves(page, 2);
  await page.pressKeys("y");
  await page.reload();
  await page.expectText(".route", /^wwS$/);
  await expectMoves(page, 3);
  const newTab = await page.context().newPage();
  await newTab.goto(link);
  await expectMoves(newTab, 3);
});

test("under Store nothing a game survives a reload, and nothing outlasts the tab", async () => {
  const page = await site.openPage(site.createLink(THREE_MAZES, "?store=false#play"));
  await page.pressKeys(..."haasdsa");
  await page.reload();
  await page.expectHeadline("Solved");
  await page.expectText(".personal-best", "level with par");
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

test("the personal best only improves, and a win offers the next level", async () => {
  const page = await site.openPage(site.createLink(THREE_MAZES, "#play"));
  expect(await page.locator(".personal-best").count()).toBe(0);
  expect(await page.getButton("Next level").count()).toBe(0);
  await page.pressKeys(..."adaasdsa");
  await page.expectText(".personal-best", "2 pushes and 8 moves, 2 moves over par");
  await page.pressKeys(..."raasdsa", ..."radaasdsa");
  await expectMoves(page, 8);
  await page.reload();
  await page.expectText(".personal-best", "2 pushes and 6 moves, level with par");
  await page.getButton("Next level").click();
  await page.expectText("h1", "case 2 of 3");
  await page.expectHeadline("Your move");
});

test("one Undo or Redo covers the whole walk of a tap, also after a reload", async () => {
  const page = await site.openPage(site.createLink(MAZE, "#play"));
  await page.pressKeys("a");
  await page.mouse.click(...(await page.getCellCenter(1, 0)));
  await expectMoves(page, 5);
  await page.pressKeys("s");
  await page.reload();
  await expectMoves(page, 6);
  for (const [name, moveCount] of [
    ["Undo", 5],
    ["Undo", 1],
    ["Undo", 0],
    ["Redo", 1],
    ["Redo", 5],
  ]) {
    await page.getButton(name).click();
    await expectMoves(page, moveCount);
  }
});

test.each([
  ["maze", "1 5\nTSB..\n0 0\n", "d"],
  ["level", "######\n#$ @.#\n######\n", "a"],
  ["warehouse", "4 1 1\n2...\n....\n....\n...E\n0 0 0\n", "d"],
])("an impossible %s says Impossible, before and after a move", async (_, text, key) => {
  const page = await site.openPage(site.createLink(text, "#play"));
  await page.expectHeadline("Impossible");
  await page.pressKeys(key);
  await expectMoves(page, 1);
  await page.expectHeadline("Impossible");
});

test.each([
  ["a maze's box in a corner", MAZE, "aasasdd", "the box can never reach the target"],
  ["a crate toppled away from the exit", WAREHOUSE, "s", "the exit can never be reached"],
])("%s says Stuck", async (_, text, keys, reason) => {
  const page = await site.openPage(site.createLink(text, "#play"));
  await page.pressKeys(...keys);
  await page.expectText(".result", new RegExp(`^Stuck.*${reason}`));
  await page.pressKeys("r");
  await page.expectHeadline("Your move");
});

test("a level that starts solved is won only after a push", async () => {
  const page = await site.openPage(site.createLink("#######\n#     #\n# @*  #\n#     #\n#######\n", "#play"));
  await page.expectText(".result", /^Your move.*at least one push/);
  await page.pressKeys(..."ws");
  await expectMoves(page, 2);
  await page.expectHeadline("Your move");
  await page.pressKeys(..."dwddsa");
  await page.expectHeadline("Solved");
});

test("an action that does nothing says why, until the next move", async () => {
  const page = await site.openPage(site.createLink(LEVEL, "#play"));
  const expectNotice = (text) => page.expectText(".move-notice", text);
  const reasons = {
    a: "cannot go left: it walks into the wall",
    z: "nothing to undo",
    y: "nothing to redo",
    r: "at the start",
  };
  for (const [key, reason] of Object.entries(reasons)) {
    await page.pressKeys(key);
    await expectNotice(reason);
  }
  await page.mouse.click(...(await page.getCellCenter(0, 4)));
  await expectNotice("cannot walk to that cell");
  await page.mouse.click(...(await page.getCellCenter(2, 1)));
  await expectNotice("on that cell already");
  await page.pressKeys("d");
  await expectNotice(/^$/);
  await page.pressKeys("z");
  await expectMoves(page, 0);
  await expectNotice(/^$/);
  await page.pressKeys(..."dddd");
  await expectNotice("It is solved");
});

test("an invalid level shows its error and text in every mode, and Next level skips it", async () => {
  const collection = ["$ ", "$$", " $"].map((boxes) => LEVEL.replace("$ ", () => boxes)).join("\n");
  const page = await site.openPage(site.createLink(collection, "#play"));
  await page.pressKeys(..."dddn");
  await page.expectText("h1", "case 3 of 3");
  await page.pressKeys("[");
  for (const mode of ["Play", "Check", "Replay"]) {
    await page.getButton(mode).click();
    await page.expectText(".result", /^Invalid.*2 boxes and 1 goal/);
    await page.expectText(".stage", "#@ $$. #");
  }
});

test("a reload straight after a burst of moves loses none of them", async () => {
  const page = await site.openPage(site.createLink(MAZE, "#play"));
  for (const moveCount of [10, 20, 30, 40]) {
    await page.evaluate(async () => {
      const getScore = () => document.querySelector(".score").textContent;
      for (const key of "adadadadad") {
        const score = getScore();
        document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
        while (getScore() === score) await new Promise((resolve) => setTimeout(resolve));
      }
    });
    await page.reload();
    await expectMoves(page, moveCount);
  }
});
