import { execSync } from "node:child_process";
import { describe, expect, test } from "vitest";
import { MOBILE_OPTIONS, useSite } from "./harness.ts";
import { expectPolled } from "./polling.ts";
import { LEVEL, MAZE, TRADE_OFF_LEVEL, TRADE_OFF_ROUTES } from "./puzzles.ts";

const site = useSite();
const PUSHES_PROOF = "3 pushes, the fewest; 11 moves, the fewest with that many pushes.";
const MOVES_PROOF = "9 moves, the fewest; 5 pushes, the fewest with that many moves.";

describe.each([true, false])("with JavaScript enabled: %s", (javaScriptEnabled) => {
  async function openPage(url) {
    const page = await site.createPage({ javaScriptEnabled, expectedError: /400/, ...MOBILE_OPTIONS });
    await page.goto(url);
    if (javaScriptEnabled) await page.waitForHydration();
    return page;
  }

  test("the form's objective outlasts an error, and is in the answer and in every link", async () => {
    const page = await openPage("/");
    await page.getByLabel("Sokoban objective").selectOption("moves");
    await page.fill("#input", TRADE_OFF_LEVEL.replace(".", " "));
    await page.getButton("Solve").click();
    await page.getByRole("alert").waitFor();
    await page.solveText(`${TRADE_OFF_LEVEL}\n${LEVEL}`);
    await page.expectText(".result", MOVES_PROOF);
    await page.expectText(".case-tile .proof", "Proved best\nProved best");
    const links = await page.locator(".extras a").evaluateAll((anchors) => anchors.map(({ href }) => href));
    expect(links).toHaveLength(5);
    for (const link of [...links, await page.inputValue(".link")]) expect(link).toContain("objective=moves");
    await page.getButton("One step on").click();
    await page.expectText(".counter", "1 / 9");
    await page.locator(".case-tile [aria-current=false]").click();
    await page.expectHeadline("3 moves and 2 pushes");
    await expectPolled(() => page.getQueryParameter("objective")).toBe("moves");
  });

  test("the answer page switches the objective, which replaces the solver's route and keeps any other", async () => {
    const page = await openPage(site.createLink(TRADE_OFF_LEVEL, `?route=${TRADE_OFF_ROUTES.pushes}`));
    await page.expectText(".result", PUSHES_PROOF);
    await page.getButton("Fewest moves").click();
    await page.expectText(".result", MOVES_PROOF);
    expect(await page.inputValue(".link")).toBe(
      site.createLink(TRADE_OFF_LEVEL, `?route=${TRADE_OFF_ROUTES.moves}&objective=moves`),
    );
    await page.reload();
    await page.expectText("[aria-pressed=true]", "Fewest moves");
    await page.goBack();
    await page.expectText(".result", PUSHES_PROOF);

    const route = `du${TRADE_OFF_ROUTES.pushes}`;
    await page.goto(site.createLink(TRADE_OFF_LEVEL, `?route=${route}&objective=moves`));
    if (javaScriptEnabled) await page.waitForHydration();
    await page.expectText(".result", "13 moves, at least 9; 3 pushes.");
    await page.getButton("Fewest pushes").click();
    await page.expectText(".result", "3 pushes, the fewest; 13 moves, at least 11 with that many pushes.");
    expect(await page.inputValue(".link")).toBe(site.createLink(TRADE_OFF_LEVEL, `?route=${route}`));
    if (javaScriptEnabled) await page.expectAccessible();
  });
});

test("the form keeps its objective, which Copy curl sends for Sokoban and omits for a maze", async () => {
  const page = await site.openPage("/");
  await page.getByLabel("Sokoban objective").selectOption("moves");
  await page.fill("#input", TRADE_OFF_LEVEL);
  await page.reload();
  await page.expectText("#preview", "Sokoban");
  const command = await page.clickCopyButton("Copy curl");
  expect(String(execSync(command, { shell: "bash" }))).toContain(TRADE_OFF_ROUTES.moves);
  await page.fill("#input", MAZE);
  await expectPolled(() => page.textContent("#curl")).not.toContain("objective");
  await page.solveText(MAZE);
  await page.expectHeadline("2 pushes and 6 moves");
  expect(await page.locator(".objective, .panel .quiet").count()).toBe(0);
});

test("a short link and a picture have the objective", async () => {
  const page = await site.openPage(site.createLink(TRADE_OFF_LEVEL, "?objective=moves"));
  const shortLink = await page.clickCopyButton("Short link");
  expect(shortLink).toMatch(/\/s\/.*objective=moves/);
  await (await site.openPage(shortLink)).expectText(".result", MOVES_PROOF);
  const picture = await fetch(await page.getByRole("link", { name: "SVG" }).getAttribute("href"));
  expect(await picture.text()).toMatch(/>9 moves and 5 pushes<.*>Proved best</);
});

test("par and the personal best follow the objective, and a game outlasts the switch", async () => {
  const page = await site.openPage(site.createLink(TRADE_OFF_LEVEL, "#play"));
  await page.playRoute(TRADE_OFF_ROUTES.moves);
  await page.expectText(".personal-best", "5 pushes and 9 moves, 2 pushes over par");
  await page.pressKeys("r");
  await page.playRoute(TRADE_OFF_ROUTES.pushes);
  await page.expectText(".personal-best", "3 pushes and 11 moves, level with par");
  await page.expectText(".par", PUSHES_PROOF);
  await page.getButton("Fewest moves").click();
  await page.expectText(".par", MOVES_PROOF);
  await page.expectText(".result", "It can be done in 9 moves and 5 pushes.");
  await page.expectText(".personal-best", "9 moves and 5 pushes, level with par");
  await expectPolled(() => page.url()).toMatch(/objective=moves#play$/);
});

test("a hint's search uses the objective", async () => {
  // After this push, which neither objective's route starts with, the position is that of `TRADE_OFF_LEVEL`.
  const level = "########\n#    ###\n##   $@#\n#     ##\n#    .##\n########\n";
  const page = await site.openPage(site.createLink(level, "?route=L#play"));
  await page.pressKeys("h");
  await page.expectText(".hints", "Yes");
  await page.getButton("Fewest moves").click();
  await page.expectText(".par", "moves, the fewest;");
  await page.pressKeys("h");
  await page.expectText(".hints", "Yes");
  await page.pressKeys("h");
  await page.expectText(".hints", "9 moves and 5 pushes to go");
});

test("Check compares a route by the objective, and keeps the output when it is switched", async () => {
  const page = await site.openPage(site.createLink(TRADE_OFF_LEVEL, "#check"));
  await page.fill("#output", TRADE_OFF_ROUTES.pushes);
  await page.expectHeadline("Accepted");
  await page.getButton("Fewest moves").click();
  await page.expectText(".result", /\b9 moves/);
  await page.reload();
  await page.expectText(".result", /\b9 moves/);
  expect(await page.inputValue("#output")).toBe(TRADE_OFF_ROUTES.pushes);
});

test("the browser solves an edit and an offline switch for the objective, and stores each route apart", async () => {
  const page = await site.openPage(site.createLink(LEVEL, "?objective=moves#edit"), {
    expectedError: /ERR_FAILED/,
  });
  await page.fill("textarea", TRADE_OFF_LEVEL);
  await page.expectText(".result", MOVES_PROOF);
  await page.route("**/*.json*", (route) => route.abort());
  await page.getButton("Fewest pushes").click();
  await page.expectText(".panel", "This browser took over.");
  await page.expectText(".result", PUSHES_PROOF);
  await page.reload();
  await page.expectText(".result", PUSHES_PROOF);
  await page.goBack();
  await page.expectText(".result", MOVES_PROOF);
  expect(page.workers()).toEqual([]);
});
