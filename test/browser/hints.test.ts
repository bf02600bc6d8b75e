import { expect, test } from "vitest";
import { Budget } from "../../shared/core/budget.ts";
import { replayRoute } from "../../shared/core/rules.ts";
import { generate } from "../../shared/index.ts";
import { sokobanRules } from "../../shared/puzzles/sokoban/rules.ts";
import { parsePuzzle } from "../../shared/services/parse.ts";
import { solveFile } from "../../shared/services/solve.ts";
import { findContinuation } from "../../site/modes/known-routes.ts";
import { findWalk } from "../../site/modes/walks.ts";
import { useSite } from "./harness.ts";
import { expectPolled } from "./polling.ts";
import { LEVEL, MAZE } from "./puzzles.ts";

const site = useSite();
const ARROW_KEYS = { up: "ArrowUp", down: "ArrowDown", left: "ArrowLeft", right: "ArrowRight" };
const generateLevel = (seed) => generate("sokoban", { style: "storeroom", size: 14, count: 1, seed });
const solveLevel = (level) => solveFile({ kind: "sokoban", cases: [level] }, new Budget({ maxWork: 1e9 }))[0];
const getHintText = (page) => page.locator(".hints").textContent();

/** A walk and one push that leave the level solvable, but not along the solver's route. */
function findDetour(text) {
  const [level] = parsePuzzle(text).cases;
  const { route } = solveLevel(level);
  const { columns, player } = level;
  for (const cell of level.terrain.keys()) {
    const y = Math.floor(cell / columns) - Math.floor(player / columns);
    const walk = findWalk(sokobanRules, level, { x: (cell % columns) - (player % columns), y });
    for (const moves of walk === undefined ? [] : [..."UDLR"].map((push) => walk + push)) {
      const { position, illegalMove } = replayRoute(sokobanRules, level, moves);
      if (illegalMove || findContinuation({ rules: sokobanRules, moves, position }, route)) continue;
      if (solveLevel(position).status === "solved") return moves;
    }
  }
  throw new Error("The level has no solvable detour.");
}

/** Requests and makes the next move `moveCount` times, within the page for speed. Returns each hint's total cost. */
function followHints(page, moveCount) {
  return page.evaluate(
    async ([count, arrowKeys]) => {
      const pressKey = (key) => {
        document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
        return new Promise((resolve) => setTimeout(resolve));
      };
      const totals = [];
      while (totals.length < count) {
        await pressKey("h");
        const [, total, direction] = document
          .querySelector(".hints")
          .textContent.match(/(That makes .* in all).*Go (\w+) next/);
        totals.push(total);
        await pressKey(arrowKeys[direction]);
      }
      return totals;
    },
    [moveCount, ARROW_KEYS],
  );
}

test.each([3, 5, 6])("following each hint after a detour finishes generated level %i", async (seed) => {
  const text = generateLevel(seed);
  const page = await site.openPage(site.createLink(text, `?route=${findDetour(text)}#play`));
  await page.pressKeys("h");
  await page.expectText(".hints", "it can still be done");
  await page.pressKeys("h");
  await page.expectText(".hints", "to go");
  const [, moveCount, total] = (await getHintText(page)).match(/(\d+) moves to go\. (That makes .* in all)/);
  const firstTotals = await followHints(page, 20);
  await page.expectText(".hints", ` ${moveCount - 20} moves to go`);
  await page.reload();
  await page.expectText(".hints", ` ${moveCount - 20} moves to go`);
  const laterTotals = await followHints(page, Number(moveCount) - 20);
  expect(new Set([...firstTotals, ...laterTotals])).toEqual(new Set([total]));
  await page.expectHeadline("Solved");
});

test("a revealed route stays on the board, whole, while it is followed", async () => {
  const page = await site.openPage(site.createLink(generateLevel(6), "#play"));
  await page.pressKeys(..."hhhh");
  await page.expectText(".hints", "The rest is");
  const [, route] = (await getHintText(page)).match(/The rest is (\w+)$/);
  expect(route.length).toBeGreaterThan(100);
  const [level] = parsePuzzle(generateLevel(6)).cases;
  const formatCenter = (cell) =>
    `${(cell % level.columns) * 40 + 20} ${Math.floor(cell / level.columns) * 40 + 20}`;
  const end = formatCenter(replayRoute(sokobanRules, level, route).position.player);
  for (const [step, letter] of [...route.slice(0, 12)].entries()) {
    await page.expectText(".hints li:last-child", new RegExp(`^The rest is ${route.slice(step)}$`));
    expect(await page.getAttribute(".revealed-route path", "d")).toContain(`L${end}`);
    await page.pressKeys(Object.values(ARROW_KEYS)["udlr".indexOf(letter.toLowerCase())]);
  }
  await page.expectAccessible();
  await page.getButton("Hide the route").click();
  await expectPolled(() => page.locator(".revealed-route, .hints li").count()).toBe(0);
});

test("a revealed route is rejoined after a walk, in Sokoban's direction words", async () => {
  const page = await site.openPage(site.createLink(LEVEL, "#play"));
  await page.pressKeys(..."hhhh");
  await page.expectText(".hints", "level with par.Go right next.The rest is rRR");
  await page.mouse.click(...(await page.getCellCenter(1, 2)));
  await page.expectText(".hints", "2 moves over par.Go down next.The rest is dRR");
  expect(await page.getButton("Move up").count()).toBe(1);
  await page.expectText(".par", "Par is proved best: 2 pushes, the fewest; 3 moves");
  await page.pressKeys("h");
  await page.expectText(".move-notice", "That was the last hint");
});

test("hints come one at a time from a search of the current position", async () => {
  const page = await site.openPage(site.createLink(MAZE, "?route=ss#play"));
  const hints = ["it can still be done", /to go.*2 moves over par/, "Go north next", "The rest is nwWnwS"];
  for (const [level, hint] of hints.entries()) {
    expect(await page.locator(".hints li").count()).toBe(level);
    await page.getButton("Hint").click();
    await page.expectText(".hints li:last-child", hint);
  }
  await page.expectText(".par", "Par is proved best");
  await page.getButton("Watch the rest").click();
  await page.expectText(".counter", "2 / 8");
  await page.getButton("Play").click();
  await page.expectText(".route", /^ss$/);
  await page.pressKeys(..."waaah");
  await page.expectText(".hints", "it cannot be solved from here");
  await page.getButton("Go back 1 move to a solvable position").click();
  await page.expectHeadline("Your move");
});

test("a deadlock that only a search finds is reported as Stuck", async () => {
  // Both boxes end against the top wall, which has one goal. Neither is frozen or on a dead square.
  const level = "########\n#     .#\n# $ $ .#\n# @    #\n########\n";
  const page = await site.openPage(site.createLink(level, "?route=UdrrU#play"));
  await page.expectHeadline("Your move");
  await page.pressKeys("h");
  await page.expectHeadline("Stuck");
});

test("on a phone, three taps on Hint move neither the button nor the board, and all is in view", async () => {
  const options = { viewport: { width: 390, height: 844 }, hasTouch: true };
  const page = await site.openPage(site.createLink(generateLevel(6), "#play"), options);
  const getBoxes = () =>
    Promise.all([page.getButton("Hint").boundingBox(), page.locator(".board").boundingBox()]);
  const boxes = await getBoxes();
  for (let count = 1; count <= 3; count++) {
    await page.touchscreen.tap(boxes[0].x + 10, boxes[0].y + 10);
    await expectPolled(() => page.locator(".hints li").count()).toBe(count);
    expect(await getBoxes()).toEqual(boxes);
  }
  const { y, height } = await page.locator(".hints").boundingBox();
  expect(boxes[1].y).toBeGreaterThanOrEqual(0);
  expect(y + height).toBeLessThanOrEqual(options.viewport.height);
  await page.expectAccessible();
});
