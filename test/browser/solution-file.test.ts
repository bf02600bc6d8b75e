import { expect, test } from "vitest";
import { parsePuzzle } from "../../shared/services/parse.ts";
import { serializeCases } from "../../shared/services/puzzle-file.ts";
import { listStoredRoutes } from "../../shared/services/stored-routes.ts";
import { useSite } from "./harness.ts";
import { LEVEL, LEVEL_DETOUR, MAZE, TRADE_OFF_LEVEL, TRADE_OFF_ROUTES } from "./puzzles.ts";

const site = useSite();
const NOTES = ["Collection: Two rooms", "Author: Ada", "Comment: Go round the box."];
const COLLECTION = `${NOTES[0]}

${LEVEL}Title: Straight
${NOTES[1]}

Solution
${LEVEL_DETOUR}

${TRADE_OFF_LEVEL}Title: Detour
${NOTES[2]}
`;

/** Returns the downloaded file's notes, its canonical text, and the valid routes that it stores for each level. */
async function downloadFile(page) {
  const text = await page.downloadText("Download .sok");
  const file = parsePuzzle(text, { shouldKeepAnnotations: true });
  const routes = file.cases.map((level) => listStoredRoutes("sokoban", level));
  return { notes: NOTES.filter((note) => text.includes(note)), canonicalText: serializeCases(file), routes };
}

test("the file has the notes of the pasted text in this browser, and titles and solutions in any", async () => {
  const page = await site.openPage("/");
  await page.solveText(COLLECTION);
  const canonicalText = serializeCases(parsePuzzle(COLLECTION));
  const expected = {
    notes: NOTES,
    canonicalText,
    routes: [[LEVEL_DETOUR, "rRR"], [TRADE_OFF_ROUTES.pushes]],
  };
  expect(await downloadFile(page)).toEqual(expected);
  await page.reload();
  expect(await downloadFile(page)).toEqual(expected);
  expect(await downloadFile(await page.openTab(page.url()))).toEqual(expected);
  expect(await downloadFile(await site.openPage(page.url()))).toEqual({
    notes: [],
    canonicalText,
    routes: [["rRR"], [TRADE_OFF_ROUTES.pushes]],
  });
});

test("under Store nothing, an opened file's notes outlast a reload, an edit and a switch of objective", async () => {
  const page = await site.openPage("/");
  await page.getByLabel("Store nothing").check();
  await page.chooseFile("rooms.sok", Buffer.from(COLLECTION));
  await page.expectText("#preview", "2 cases");
  await page.getButton("Solve").click();
  await page.expectHeadline("2 pushes");
  await page.reload();
  await page.openMode("Edit");
  await page.fill("textarea", "#####\n#@$.#\n#####\n");
  await page.expectHeadline("1 push and 1 move");
  expect((await downloadFile(page)).notes).toEqual([NOTES[0], NOTES[2]]);
  await page.getButton("Fewest moves").click();
  await page.expectHeadline("1 move and 1 push");
  const { notes, routes } = await downloadFile(page);
  expect(notes).toContain(NOTES[2]);
  expect(routes).toEqual([["R"], [TRADE_OFF_ROUTES.moves]]);
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

test("a maze has no such download", async () => {
  expect(await (await site.openPage(site.createLink(MAZE))).getButton("Download .sok").count()).toBe(0);
});
