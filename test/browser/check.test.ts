import { writeFileSync } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { searchStates } from "../../shared/algorithms/state-search.ts";
import { getMoveLetters } from "../../shared/core/rules.ts";
import { check, generate, solve } from "../../shared/index.ts";
import { boxesRules } from "../../shared/puzzles/boxes/rules.ts";
import { parsePuzzle } from "../../shared/services/parse.ts";
import { MOBILE_OPTIONS, useSite } from "./harness.ts";
import { expectPolled } from "./polling.ts";
import { MAZE, MOUNTAIN, THREE_MAZES } from "./puzzles.ts";

const site = useSite();

test("gives each case a verdict, and opens both routes at the first wrong move", async () => {
  const page = await site.openPage("/");
  await page.fill("#input", THREE_MAZES);
  await page.getButton("Check my output").click();
  await page.fill("#output", "Maze #1\nswWnwS\n\nMaze #2\nEseweenWWW\n\nMaze #3\nImpossible.\n");
  await page.expectText(".case-tile .status", "Accepted\nWrong\nAccepted");
  await page.getButton("Next failure: case 2").click();
  await page.expectText("h1", "case 2 of 3");
  await page.expectText("[aria-label='Your route'] .wrong", /^w$/);
  await page.expectText(`[aria-label="Legwork's answer"] .route`, "EseenWWW");
  await page.expectText(".counter", "3 / 10");
  await page.expectAccessible();
  await page.getByLabel("tie order").check();
  await page.expectText(".file-result", "1 of 3");
  await page.pressKeys("[");
  await page.expectText("h1", "case 1 of 3");
  await page.expectText(".case-tile .status", "Wrong\nWrong\nAccepted");
  await page.getButton("Replay and share your route").click();
  await expectPolled(() => page.getQueryParameter("route")).toBe("swWnwS");
});

test("checks a numeric answer", async () => {
  const page = await site.openPage(site.createLink(MOUNTAIN, "#check"), {
    ...MOBILE_OPTIONS,
    colorScheme: "dark",
  });
  await page.fill("#output", "17.49");
  await page.expectText(".result", "the best time is 17.48");
  await page.expectAccessible();
  await page.setInputFiles("[type=file]", {
    name: "a.out",
    mimeType: "text/plain",
    buffer: Buffer.from("17.48\n"),
  });
  await page.expectHeadline("Accepted");
});

test("choosing the same file again checks its new content", async () => {
  const directory = await mkdtemp(join(tmpdir(), "legwork-"));
  onTestFinished(() => rm(directory, { recursive: true }));
  const path = join(directory, "mine.out");
  const page = await site.openPage(site.createLink(MOUNTAIN, "#check"));
  for (const [output, headline] of [
    ["17.49\n", "Wrong"],
    ["17.48\n", "Accepted"],
  ]) {
    writeFileSync(path, output);
    await page.setInputFiles("[type=file]", path);
    await page.expectHeadline(headline);
    // A browser reports a choice only if it differs from the present one.
    expect(await page.inputValue("[type=file]")).toBe("");
  }
});

test("an output for this case's input is judged against the open case", async () => {
  const text = generate("boxes", { style: "largest", count: 12 });
  const page = await site.openPage(site.createLink(text, "?case=6#check"));
  await page.expectText(".texts h2", "This case's input");
  const { output } = solve(await page.getByLabel("Input", { exact: true }).textContent());
  await page.fill("#output", output.replace("\n", "\nn"));
  await page.expectHeadline("Wrong");
  await page.fill("#output", output);
  await page.expectHeadline("Accepted");
  await page.fill("#output", output.replace("#1", "#2"));
  await page.expectHeadline("Malformed");
  await page.fill("#output", output.replace("#1", "#6"));
  await page.expectHeadline("Accepted");
  await page.expectText("h1", "case 6 of 12");

  await page.locator("#output").blur();
  await page.pressKeys("]");
  await page.getButton("The output is for case 6: open it").click();
  await page.expectHeadline("Accepted");
  await page.getByLabel("For case 6 only").uncheck();
  await page.expectText(".file-result", /^1 of 12/);
  await page.fill("#output", solve(text).output);
  await page.expectText(".file-result", "12 of 12");
});

test("typing keeps the open case, and the output survives a reload and a change of mode", async () => {
  const page = await site.openPage(site.createLink(THREE_MAZES, "?case=3#check"));
  const output = "Maze #1\nw\n\nMaze #2\nw\n\nMaze #3\nImpossible.\n";
  await page.locator("#output").pressSequentially(output);
  await page.expectText(".file-result", "1 of 3");
  await page.expectText("h1", "case 3 of 3");
  await page.getButton("Replay").click();
  await page.reload();
  await page.getButton("Check").click();
  await page.expectHeadline("Accepted");
  expect(await page.inputValue("#output")).toBe(output);
});

test("a new output removes the old route from the link", async () => {
  const page = await site.openPage(site.createLink(MAZE, "#check"));
  await page.fill("#output", "Maze #1\nwwSS\n");
  await page.getButton("Replay and share your route").click();
  await expectPolled(() => page.getQueryParameter("route")).toBe("wwSS");
  await page.getButton("Check").click();
  await page.fill("#output", "Maze #1\nwwSesW\n");
  await page.expectHeadline("Accepted");
  await expectPolled(() => page.getQueryParameter("route")).toBe(null);
  expect(await page.getByLabel("Link", { exact: true }).inputValue()).toBe(site.createLink(MAZE));
});

/** The route of a program that minimizes moves instead of pushes. */
function findShortestRoute(maze) {
  const getKey = ({ position }) => `${position.player} ${position.box}`;
  const getSuccessors = ({ position, route }) =>
    [...getMoveLetters(boxesRules)].flatMap((letter) => {
      const result = boxesRules.applyMove(position, letter);
      return result.ok ? { position: result.value, route: route + letter } : [];
    });
  const isGoal = ({ position }) => boxesRules.isSolved(position);
  return searchStates({ position: maze, route: "" }, { getKey, getSuccessors }, isGoal).goal.state.route;
}

test("the likely cause of the wrong answers is shown", async () => {
  const text = generate("boxes", { style: "random", size: 10, count: 100 });
  const output = parsePuzzle(text)
    .cases.map((maze, index) => `Maze #${index + 1}\n${findShortestRoute(maze)}\n\n`)
    .join("");
  const { cause } = check(text, output);
  expect(cause).toMatch(/moves/);
  const page = await site.openPage(site.createLink(text, "#check"));
  await page.fill("#output", output);
  await page.expectText(".likely-cause", cause);
});
