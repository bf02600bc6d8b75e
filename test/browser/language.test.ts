import { describe, expect, test } from "vitest";
import { ANSWER_MESSAGES } from "../../shared/messages/zh/answer.ts";
import { COLLECTION_MESSAGES } from "../../shared/messages/zh/collection.ts";
import { EDITOR_MESSAGES } from "../../shared/messages/zh/editor.ts";
import { PAGE_MESSAGES } from "../../shared/messages/zh/pages.ts";
import { PLAY_MESSAGES } from "../../shared/messages/zh/play.ts";
import { VIEW_MESSAGES } from "../../shared/messages/zh/view.ts";
import { findEnglishWords } from "../support/english.ts";
import { MOBILE_OPTIONS, useSite } from "./harness.ts";
import { expectPolled } from "./polling.ts";
import { LEVEL, LEVEL_DETOUR, MAZE, MOUNTAIN, THREE_MAZES, WAREHOUSE } from "./puzzles.ts";

const CHINESE = { ...MOBILE_OPTIONS, locale: "zh-CN" };
const NO_JAVASCRIPT = { javaScriptEnabled: false };
const LEVELS = `${LEVEL}\n######\n#@$$.#\n######\n\n#####\n#$@.#\n#####\n`;

const site = useSite();

/** Asserts that no text or label outside code has an English word, and that nothing overflows the viewport. */
async function expectChinese(page) {
  const { texts, overflow } = await page.evaluate(() => {
    const root = document.documentElement.cloneNode(true);
    const labels = ["aria-label", "title", "placeholder"].flatMap((name) =>
      Array.from(root.querySelectorAll(`[${name}]`), (element) => element.getAttribute(name)),
    );
    for (const element of root.querySelectorAll(
      "pre, code, textarea, .type, .reference h2, .reference h3, .reference dd a",
    ))
      element.remove();
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    const texts = [root.querySelector("[name=description]").content, ...labels];
    while (walker.nextNode()) texts.push(walker.currentNode.data);
    return { texts, overflow: document.documentElement.scrollWidth - innerWidth };
  });
  expect(await page.getAttribute("html", "lang")).toBe("zh-CN");
  expect(texts.length).toBeGreaterThan(8);
  expect(texts.flatMap((text) => findEnglishWords(text))).toEqual([]);
  expect(overflow).toBeLessThanOrEqual(0);
}

async function openMode(page, mode) {
  await page.getButton(ANSWER_MESSAGES.modes[mode]).click();
  await page.locator(`[data-mode=${mode}] .panel`).waitFor();
}

async function switchLanguage(page, name) {
  await Promise.all([page.waitForEvent("load"), page.getButton(name).click()]);
}

describe("a Chinese browser sees no English", () => {
  test("on the home page, the reference and an error page", async () => {
    const page = await site.openPage("/", { ...CHINESE, expectedError: /404/ });
    await page.expectAccessible();
    await page.fill("#input", LEVELS);
    await page.locator(".diagnostic").waitFor();
    await expectChinese(page);
    for (const path of ["/reference", "/s/missing"]) {
      await page.goto(path);
      await expectChinese(page);
    }
  });

  test.each([
    ["boxes", THREE_MAZES],
    ["warehouse", WAREHOUSE],
    ["mountain", MOUNTAIN],
    ["sokoban", LEVELS],
  ])("in any mode of %s, or without JavaScript", async (kind, text) => {
    const serverPage = await site.createPage({ ...CHINESE, ...NO_JAVASCRIPT });
    await serverPage.goto(site.createLink(text));
    await expectChinese(serverPage);
    const page = await site.openPage(site.createLink(text), CHINESE);
    await expectChinese(page);
    if (kind !== "mountain") {
      await openMode(page, "play");
      await page.pressKeys("h", "h", "h", "h", "z");
      await page.getButton(PLAY_MESSAGES.hideRoute).waitFor();
      await expectChinese(page);
    }
    await openMode(page, "check");
    await page.fill("#output", "7");
    await page.locator(".result.bad").waitFor();
    await expectChinese(page);
    await openMode(page, "edit");
    await page.getByLabel(EDITOR_MESSAGES.caseText).fill("1 1");
    await page.expectHeadline(EDITOR_MESSAGES.draftHeadline);
    await expectChinese(page);
  });

  test("after an optimization, or in an invalid level", async () => {
    const page = await site.openPage(site.createLink(LEVELS, `?route=${LEVEL_DETOUR}`), CHINESE);
    await page.getButton(ANSWER_MESSAGES.improve).click();
    await page.expectText(".improvement", VIEW_MESSAGES.cost([{ count: 3, measure: "move" }]));
    await expectChinese(page);
    await page.pressKeys("]");
    await page.expectText(".result p", /\d/);
    await page.expectHeadline(COLLECTION_MESSAGES.statuses.invalid);
    await expectChinese(page);
  });
});

describe("the switch", () => {
  test.each([
    ["with", {}],
    ["without", NO_JAVASCRIPT],
  ])("%s JavaScript keeps the form, and is remembered", async (_, options) => {
    const page = await site.createPage(options);
    await page.goto("/", { waitUntil: "networkidle" });
    const text = `\n<b>${MAZE}`;
    await page.fill("#input", text);
    await page.selectOption("[name=kind]", "boxes");
    await page.check("[name=store]");
    await switchLanguage(page, PAGE_MESSAGES.languageName);
    await page.expectText("h1", PAGE_MESSAGES.home.heading);
    await expectPolled(() => page.inputValue("#input")).toBe(text);
    expect([await page.inputValue("[name=kind]"), await page.isChecked("[name=store]")]).toEqual([
      "boxes",
      true,
    ]);
    await page.goto(site.createLink(THREE_MAZES, "?case=2&step=3"), { waitUntil: "networkidle" });
    await page.expectText("h1", VIEW_MESSAGES.puzzleNames.boxes);
    await switchLanguage(page, "English");
    await page.expectText("h1", "Pushing Boxes, case 2 of 3");
    await page.expectText(".counter", "3 / 8");
  });

  test("keeps a game and a pasted output, and leaves the Chinese home page's address", async () => {
    const page = await site.openPage("/zh/");
    await page.fill("#input", LEVEL);
    await switchLanguage(page, "English");
    await page.waitForHydration();
    expect(new URL(page.url()).pathname).toBe("/");
    await page.getButton("Check my output").click();
    await page.fill("#output", "rR");
    await page.openMode("Play");
    await page.playRoute("r");
    await switchLanguage(page, PAGE_MESSAGES.languageName);
    await page.expectHeadline(PLAY_MESSAGES.yourMove);
    await page.expectText(".route", /^r$/);
    await openMode(page, "check");
    expect(await page.inputValue("#output")).toBe("rR");
  });

  test("is not what Enter presses in the form", async () => {
    const page = await site.createPage(NO_JAVASCRIPT);
    await page.goto("/");
    await page.fill("#input", MAZE);
    await page.press("[name=link]", "Enter");
    await page.expectHeadline("2 pushes and 6 moves");
  });
});

test("a link that is opened with lang is shared without it", async () => {
  const link = site.createLink(MAZE);
  const page = await site.openPage(`${link}?lang=zh`);
  expect(await page.clickCopyButton(ANSWER_MESSAGES.copyLink)).toBe(link);
  await expectPolled(() => page.url()).toBe(link);
});
