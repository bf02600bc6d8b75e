/** The harness adds each function that this module exports to every page as a method, with `page` bound. */
import { readFileSync } from "node:fs";
import axe from "axe-core";
import { expect } from "vitest";
import { expectPolled } from "./polling.ts";

export const expectText = (page, selector, text) =>
  expectPolled(async () => (await page.locator(selector).allTextContents()).join("\n")).toMatch(text);
export const expectHeadline = (page, text) => expectText(page, ".result h2", text);
export const getButton = (page, name) => page.getByRole("button", { name, exact: true });
export const getQueryParameter = (page, name) => new URL(page.url()).searchParams.get(name);

export async function pressKeys(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** Plays a Sokoban route by keyboard. */
export async function playRoute(page, route) {
  for (const letter of route.toLowerCase()) await page.keyboard.press("wsad"["udlr".indexOf(letter)]);
}

/** Returns the text that the button copied. */
export async function clickCopyButton(page, name) {
  await page.evaluate(() => navigator.clipboard.writeText(""));
  await getButton(page, name).click();
  const readClipboard = () => page.evaluate(() => navigator.clipboard.readText());
  await expectPolled(readClipboard).not.toBe("");
  return readClipboard();
}

/** Returns the text of the file that the button downloads. */
export async function downloadText(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), getButton(page, name).click()]);
  return readFileSync(await download.path(), "utf8");
}

/** Converts a point from the board's SVG user units to client coordinates. */
export function toScreenPoint(page, x, y) {
  return page.locator(".board > svg").evaluate(
    (svg, point) => {
      const clientPoint = new DOMPoint(...point).matrixTransform(svg.getScreenCTM());
      return [clientPoint.x, clientPoint.y];
    },
    [x, y],
  );
}

/** In client coordinates. `row` and `column` count from 0. */
export const getCellCenter = (page, row, column) => toScreenPoint(page, 40 * column + 20, 40 * row + 20);

export async function dragMouse(page, from, to) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 6 });
  await page.mouse.up();
}

/** Asserts that there is no serious axe violation and no horizontal overflow. */
export async function expectAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => globalThis.axe.run({ resultTypes: ["violations"] }));
  const severeViolations = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  expect(severeViolations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
  const overflow = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  expect(overflow).toBeLessThanOrEqual(0);
}

export const waitForHydration = (page) => page.locator("#random:visible, .mode .panel").waitFor();
export const getEditorText = (page) => page.getByLabel("This case's text").inputValue();
export const expectEditorText = (page, text) => expectPolled(() => getEditorText(page)).toBe(text);
export const chooseFile = (page, name, buffer) =>
  page.setInputFiles("[name=file]", { name, mimeType: "text/plain", buffer });

/** Submits `text` on the home page, and waits for the answer. */
export async function solveText(page, text) {
  await page.fill("#input", text);
  await getButton(page, "Solve").click();
  await page.locator(".panel").waitFor();
}

export async function openMode(page, name) {
  await getButton(page, name).click();
  await page.locator(`[data-mode=${name.toLowerCase()}] .panel`).waitFor();
}

/** Opens `url` in another tab, which shares the page's `localStorage`. */
export async function openTab(page, url) {
  const tab = await page.context().newPage();
  await tab.goto(url);
  await waitForHydration(tab);
  return tab;
}
