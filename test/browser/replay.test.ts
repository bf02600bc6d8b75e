import { describe, expect, test } from "vitest";
import { generate } from "../../shared/index.ts";
import { MOBILE_OPTIONS, useSite } from "./harness.ts";
import { expectPolled } from "./polling.ts";
import {
  createSerpentineMaze,
  LEVEL,
  LEVEL_DETOUR,
  MAZE,
  MOUNTAIN,
  THREE_MAZES,
  WAREHOUSE,
} from "./puzzles.ts";

const site = useSite();
const getTransform = (page, piece) => page.locator(`.board .${piece}`).first().getAttribute("transform");

describe("replay mode", () => {
  test("seeks by keys, buttons, slider and letters, and updates the route text and the URL", async () => {
    const page = await site.openPage(site.createLink(MAZE));
    await page.pressKeys("ArrowRight", "ArrowRight", "ArrowRight");
    await page.expectText(".route [aria-current]", /^S$/);
    await expectPolled(() => getTransform(page, "box")).toBe("translate(100 100)");
    await expectPolled(() => page.getQueryParameter("step")).toBe("3");
    await page.pressKeys("End", "ArrowLeft");
    await page.expectText(".counter", "5 / 6");
    await page.pressKeys("Home");
    await expectPolled(() => getTransform(page, "box")).toBe("translate(100 60)");
    await page.getButton("One step on").click();
    await page.expectText(".counter", "1 / 6");
    await page.locator(".route span", { hasText: "e" }).click();
    await page.expectText(".counter", "4 / 6");
    await page.getByRole("slider").fill("2");
    await expectPolled(() => page.getQueryParameter("step")).toBe("2");
    await page.reload();
    await page.locator(".playback").waitFor();
    expect(await page.getByRole("slider").inputValue()).toBe("2");
    await page.pressKeys("?");
    await page.expectText("dialog[open]", "Run or pause");
    await page.expectAccessible();
  });

  test.each([
    ["animates", "no-preference", true],
    ["steps without animation, under reduced motion,", "reduce", false],
  ])("%s at the selected speed, and pauses", async (_, reducedMotion, isAnimated) => {
    const page = await site.createPage({ reducedMotion });
    await page.clock.install();
    await page.goto(site.createLink(MAZE));
    await page.getByLabel("Speed").selectOption("0.5");
    await page.clock.pauseAt(Date.now() + 600_000);
    await page.locator("main").press(" ");
    await page.clock.runFor(660);
    await page.expectText(".counter", "2 / 6");
    const x = Number(/\d+/.exec(await getTransform(page, "walker")));
    expect(x > 100 && x < 140).toBe(isAnimated);
    await page.getButton("Pause").click();
    await page.clock.runFor(1000);
    await page.expectText(".counter", "2 / 6");
    await page.getButton("Run").click();
    await page.clock.runFor(2500);
    await page.expectText(".counter", "6 / 6");
    await page.getButton("Run").waitFor();
  });

  test("shows a crate's height, and topples it", async () => {
    const page = await site.openPage(site.createLink(WAREHOUSE), { ...MOBILE_OPTIONS, colorScheme: "dark" });
    await page.expectText(".board .crate", "3");
    await page.pressKeys("ArrowRight");
    await expectPolled(() => page.locator(".fallen rect").first().getAttribute("width")).toBe("110");
    expect(await page.locator(".board .crate").count()).toBe(0);
    await page.expectAccessible();
  });

  test("moves all climbers concurrently along a time axis, and marks the last to arrive", async () => {
    const page = await site.openPage(site.createLink(MOUNTAIN), MOBILE_OPTIONS);
    const getTransforms = () =>
      page
        .locator(".climber")
        .evaluateAll((climbers) => climbers.map((climber) => climber.getAttribute("transform")));
    const initialTransforms = await getTransforms();
    await page.getByRole("slider").fill("50");
    await page.expectText(".board", "t = 8.74");
    expect(
      (await getTransforms()).filter((transform) => !initialTransforms.includes(transform)),
    ).toHaveLength(3);
    await page.expectText(".board", "last");
    await page.expectText("tbody tr:first-child", "17.48");
    await page.expectAccessible();
  });

  test("lists a file's cases, shades an impossible one, and supports Back", async () => {
    const page = await site.openPage(site.createLink(THREE_MAZES));
    await page.pressKeys("ArrowRight", "]");
    await page.expectText(".route", "EseenWWW");
    await page.getButton("3 Impossible").click();
    await page.expectText("figcaption", "everywhere that the box can get to");
    await expectPolled(() => page.getQueryParameter("case")).toBe("3");
    expect(await page.title()).toBe("Pushing Boxes, case 3 of 3: Impossible");
    await page.expectAccessible();
    await page.goBack();
    await page.expectText(".route", "EseenWWW");
    await page.goBack();
    await page.expectText(".counter", "1 / 6");
  });
});

describe("large files", () => {
  async function openLargeFile(text, query) {
    const link = await site.postPuzzle(text);
    const html = await (await fetch(link + query, { headers: { Accept: "text/html" } })).text();
    expect(html.length).toBeLessThan(40_000);
    const page = await site.openPage(link + query);
    expect(await page.locator("*").count()).toBeLessThan(1_000);
    return page;
  }

  test("a million cells and half a million moves render a bounded page", async () => {
    const page = await openLargeFile(createSerpentineMaze(), "?step=250000");
    await page.expectText("figcaption", "row 499");
    await page.pressKeys("End");
    await page.expectText("figcaption", "row 999, column 2");
    await page.expectText(".route [aria-current]", "W");
  });

  test("10,000 cases render a bounded page, and are fetched with store=false", async () => {
    const page = await openLargeFile(generate("boxes", { style: "tiny", count: 10_000 }), "?store=false");
    const fetchedUrls = await page.evaluate(() =>
      performance
        .getEntriesByType("resource")
        .filter(({ initiatorType }) => initiatorType === "fetch")
        .map(({ name }) => name),
    );
    expect(fetchedUrls.map((url) => url.split(".").at(-1)).sort()).toEqual([
      "in?store=false&lang=en",
      "json?store=false&lang=en",
    ]);
    await page.getByLabel("Search by title or number").fill("9999");
    await page.pressKeys("Enter");
    await page.expectText("h1", "case 9,999 of 10,000");
  });
});

describe("sharing", () => {
  test("copies the link, the step, the output, the picture and the short link", async () => {
    const page = await site.openPage(site.createLink(MAZE, "?step=3"));
    expect(await page.clickCopyButton("Copy link")).toBe(site.createLink(MAZE));
    await page.getByLabel("Open at step 3").check();
    expect(await page.clickCopyButton("Copy link")).toBe(site.createLink(MAZE, "?step=3"));
    expect(await page.clickCopyButton("Judge output")).toBe("Maze #1\nwwSesW\n\n");
    await page.getButton("Picture").click();
    const getClipboardTypes = async () => (await navigator.clipboard.read().catch(() => []))[0]?.types;
    await expectPolled(() => page.evaluate(getClipboardTypes)).toEqual(["image/png"]);
    const shortUrl = await page.clickCopyButton("Short link");
    expect(shortUrl).toMatch(/\/s\/[\w-]{24}\?step=3$/);
    await (await site.openPage(shortUrl)).expectText(".counter", "3 / 6");
  });

  test("a link has a title and a description for previews, and its picture follows the color scheme", async () => {
    const page = await site.createPage({ javaScriptEnabled: false, colorScheme: "dark" });
    await page.goto(site.createLink(MAZE));
    const getMetaContent = (name) => page.getAttribute(`meta[property="og:${name}"]`, "content");
    expect(await getMetaContent("title")).toBe("Pushing Boxes: 2 pushes and 6 moves");
    expect(await getMetaContent("description")).toContain("Proved best");
    const picturePage = await site.createPage({ colorScheme: "dark", expectedError: /404/ });
    expect(await getMetaContent("image")).toBe(site.createLink(MAZE, ".png"));
    await picturePage.goto(site.createLink(MAZE, ".svg"));
    const getBackgroundColor = () =>
      picturePage
        .locator("svg > rect")
        .first()
        .evaluate((rect) => getComputedStyle(rect).fill);
    expect(await getBackgroundColor()).toBe("rgb(28, 32, 40)");
    await picturePage.emulateMedia({ colorScheme: "light" });
    expect(await getBackgroundColor()).toBe("rgb(255, 255, 255)");
  });

  test("a Sokoban link contains the displayed route, whether the solver's or a submitted one", async () => {
    const page = await site.openPage(site.createLink(LEVEL));
    expect(await page.clickCopyButton("Copy link")).toBe(site.createLink(LEVEL, "?route=rRR"));
    const sharedUrl = site.createLink(LEVEL, `?route=${LEVEL_DETOUR}`);
    const recipientPage = await site.openPage(sharedUrl);
    await recipientPage.expectHeadline("2 pushes and 5 moves");
    expect(await recipientPage.clickCopyButton("Copy link")).toBe(sharedUrl);
    await recipientPage.getButton("Show Legwork's route").click();
    await recipientPage.expectHeadline("2 pushes and 3 moves");
  });

  test("an illegal route is replayed up to its illegal move, with the reason", async () => {
    const page = await site.openPage(site.createLink(MAZE, "?route=wwSSe"));
    await page.expectHeadline("Move 4 (S) is illegal");
    await page.expectText(".result", "it pushes the box off the grid");
    await page.expectText(".counter", "3 / 3");
    expect(await page.locator(".board .cross").count()).toBe(1);
  });
});

test.each([217, 900])("a selected route of %i moves is copied as one whole line", async (moveCount) => {
  const route = `${"e".repeat(moveCount - 1)}E`;
  const maze = `1 ${moveCount + 2}\nS${".".repeat(moveCount - 1)}BT\n`;
  const page = await site.openPage(site.createLink(maze, `?step=${moveCount >> 1}`));
  await page.locator(".route code").selectText();
  await page.pressKeys("ControlOrMeta+c");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(route);
  expect(await page.clickCopyButton("Copy route")).toBe(route);
  await page.expectAccessible();
});
