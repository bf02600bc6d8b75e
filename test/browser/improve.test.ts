import { expect, test } from "vitest";
import { Budget } from "../../shared/core/budget.ts";
import { generate } from "../../shared/index.ts";
import { parsePuzzle } from "../../shared/services/parse.ts";
import { solveFile } from "../../shared/services/solve.ts";
import { MOBILE_OPTIONS, useSite } from "./harness.ts";
import { expectPolled } from "./polling.ts";
import { LEVEL, LEVEL_DETOUR, MAZE, TRADE_OFF_LEVEL, TRADE_OFF_ROUTES } from "./puzzles.ts";

const site = useSite();

/** Opens `LEVEL` as if the server had found only `LEVEL_DETOUR`, and had cached it without bounds. */
async function openSuboptimalAnswer(context) {
  const outcomes = [{ status: "solved", route: LEVEL_DETOUR, pushes: 2, moves: 5, optimal: false }];
  const page = await (context?.newPage() ?? site.createPage());
  await page.route(site.createLink(LEVEL), async (route) => {
    const response = await route.fetch();
    const json = JSON.stringify(outcomes).replaceAll('"', "&quot;");
    await route.fulfill({
      response,
      body: (await response.text()).replace(/(?<=outcomes&quot;:)\[.*?\]/, json),
    });
  });
  await page.goto(site.createLink(LEVEL));
  await page.waitForHydration();
  return page;
}

test("Legwork's improved route is in the link, and stays after a reload, in a new tab and as par", async () => {
  const page = await openSuboptimalAnswer();
  await page.expectText(".result p", /^2 pushes, not proved the fewest; 5 moves\.$/);
  await page.getButton("Improve").click();
  for (const _ of ["before the reload", "after it"]) {
    await page.expectText(
      ".improvement p",
      "Before: 2 pushes and 5 moves.\nAfter: 2 pushes and 3 moves.\nThis route is now proved best.",
    );
    expect(await page.inputValue(".link")).toBe(site.createLink(LEVEL, "?route=rRR"));
    await page.reload();
  }
  const tab = await openSuboptimalAnswer(page.context());
  await tab.expectHeadline("2 pushes and 3 moves");
  await tab.openMode("Play");
  await tab.expectText(".score", "par 3");
  expect(tab.workers()).toEqual([]);
});

test("a finished game is improved for the objective, and Back returns to the game", async () => {
  const page = await site.openPage(site.createLink(TRADE_OFF_LEVEL, "?objective=moves#play"), MOBILE_OPTIONS);
  expect(await page.getButton("Improve your route").count()).toBe(0);
  await page.playRoute(TRADE_OFF_ROUTES.pushes);
  await page.getButton("Improve your route").click();
  await page.expectText(".improvement", "Before: 11 moves and 3 pushes.After: 9 moves and 5 pushes.");
  await expectPolled(() => page.getQueryParameter("route")).toBe(TRADE_OFF_ROUTES.moves);
  await page.expectAccessible();
  await page.goBack();
  await page.expectText(".personal-best", "11 moves and 3 pushes");
});

test("a route that is proved best starts no optimizer, and a maze or an unfinished route offers none", async () => {
  const page = await site.openPage(site.createLink(LEVEL));
  await page.getButton("Improve").click();
  await page.expectText(".improvement", "This route is already proved best.");
  expect(page.workers()).toEqual([]);
  for (const link of [site.createLink(MAZE), site.createLink(LEVEL, "?route=rR")])
    expect(await (await site.openPage(link)).getButton("Improve").count()).toBe(0);
});

test("the optimization of a link's route shows progress, and Stop keeps the best route so far", async () => {
  const text = generate("sokoban", { style: "storeroom", size: 24, count: 1, seed: 1 });
  const [{ route }] = solveFile(parsePuzzle(text), new Budget({ maxWork: 1e9 }));
  // Walks back and forth after the first walk of the route.
  const paddedRoute = route.replace(
    /[a-z]/,
    (letter) => letter + `${"durl"["udlr".indexOf(letter)]}${letter}`.repeat(50),
  );
  const page = await site.openPage(site.createLink(text, `?route=${paddedRoute}`));
  await page.getButton("Improve").click();
  await page.expectText(
    ".improvement",
    new RegExp(`Before: \\d+ pushes and ${paddedRoute.length} moves.So far`),
  );
  await expectPolled(() => page.getQueryParameter("route")).not.toBe(paddedRoute);
  expect(await page.locator("progress").evaluate(({ value }) => value)).toBeGreaterThan(0);
  await page.getButton("Stop").click();
  await page.expectText(".improvement", /After: .*Stopped after \d+ s\.Improve again/);
  await expectPolled(() => page.workers()).toEqual([]);
  const bestRoute = await page.clickCopyButton("Copy route");
  expect(bestRoute.length).toBeLessThan(paddedRoute.length);
  await page.reload();
  await page.expectText(".improvement", new RegExp(`After: \\d+ pushes and ${bestRoute.length} moves`));
  expect(await page.inputValue(".link")).toContain(`route=${bestRoute}`);
  expect(page.workers()).toEqual([]);
});
