import { expect, test } from "vitest";
import { generate } from "../../shared/index.ts";
import { useSite } from "./harness.ts";
import { expectPolled } from "./polling.ts";
import { LEVEL, THREE_MAZES } from "./puzzles.ts";

// With this `WORK_BUDGET`, the server leaves every case undecided.
const site = useSite({ WORK_BUDGET: 0.000001 });
/** Answers every call with Comlink's wire format for a thrown value. */
const THROWING_WORKER = `onmessage = ({ data: { id } }) =>
  postMessage({ id, type: "HANDLER", name: "throw", value: { value: "simulated" } });`;
/** Answers every call as a search that has reached its work limit. */
const UNDECIDED_WORKER = `onmessage = ({ data: { id } }) =>
  postMessage({ id, type: "RAW", value: [{ status: "undecided" }] });`;

test("the browser solves an undecided case, and its shared route opens without a search", async () => {
  expect(await (await fetch(site.createLink(LEVEL, ".out"))).text()).toContain("Undecided.");
  const page = await site.openPage(site.createLink(LEVEL));
  await page.expectHeadline("2 pushes and 3 moves");
  const sharedUrl = await page.clickCopyButton("Copy link");
  expect(sharedUrl).toBe(site.createLink(LEVEL, "?route=rRR"));

  const recipientPage = await site.openPage(sharedUrl);
  await recipientPage.expectText(".result", "was replayed, and solves the puzzle");
  expect(recipientPage.workers()).toEqual([]);
  const pictureUrl = await recipientPage.getByRole("link", { name: "SVG" }).getAttribute("href");
  expect(await (await fetch(pictureUrl)).text()).toContain("2 pushes and 3 moves");
});

test("a long search reports its progress and elapsed time, and Cancel terminates its worker", async () => {
  const page = await site.openPage(
    site.createLink(generate("sokoban", { style: "largest", size: 40, count: 6 })),
  );
  await expectPolled(() => page.locator("progress").evaluate(({ value }) => value)).toBeGreaterThan(0);
  expect(page.workers()).toHaveLength(1);
  await page.expectText("[role=timer]", /^[1-9]\d* s$/);
  await page.getButton("Cancel").click();
  await page.expectText(".panel", /Cancelled after \d+ s/);
  await expectPolled(() => page.workers()).toEqual([]);
  await page.getButton("Search in this browser").click();
  await page.locator("progress").waitFor();
});

test("a search decides every case of a file, and an edit reuses the idle worker", async () => {
  const page = await site.openPage(site.createLink(THREE_MAZES, "#edit"));
  await page.expectText(".case-tile .status", "2 pushes and 6 moves\n4 pushes and 8 moves\nImpossible");
  const [worker] = page.workers();
  await page.fill("textarea", "1 4\nSB.T");
  await page.expectHeadline("2 pushes and 2 moves");
  expect(page.workers()).toHaveLength(1);
  expect(page.workers()[0]).toBe(worker);
});

test.each([true, false])(
  "an undecided level states its bounds, with JavaScript enabled: %s",
  async (javaScriptEnabled) => {
    const page = await site.createPage({ javaScriptEnabled });
    await page.route("**/*solver*.js", (route) =>
      route.fulfill({ contentType: "text/javascript", body: UNDECIDED_WORKER }),
    );
    await page.goto(site.createLink(LEVEL, "?objective=moves"));
    if (javaScriptEnabled) await page.expectText(".panel", "gave up");
    await page.expectText(
      ".result",
      /Undecided.*Any solution has at least [123] moves?, and one with the fewest has at least [12] push/,
    );
  },
);

test("a search that ends undecided says that it gave up, as does a hint", async () => {
  const page = await site.createPage();
  await page.route("**/*solver*.js", (route) =>
    route.fulfill({ contentType: "text/javascript", body: UNDECIDED_WORKER }),
  );
  await page.goto(site.createLink(LEVEL, "#play"));
  await page.expectText(".panel", /The search gave up after \d+ s\./);
  await page.getButton("Hint").click();
  await page.expectText(".hint-panel", /gave up after \d+ s, so it is not known/);
});

test("a route found in the browser stays as par after a reload and in a new tab, with no search", async () => {
  const link = site.createLink(LEVEL, "#play");
  const page = await site.openPage(link);
  await page.expectText(".score", "par 2");
  await page.reload();
  const newTab = await page.context().newPage();
  await newTab.goto(link);
  for (const tab of [page, newTab]) {
    expect(await tab.locator(".score").textContent()).toContain("par 2");
    expect(tab.workers()).toEqual([]);
  }
});

test.each([
  ["fails to load", { status: 404 }],
  ["throws during a job", { contentType: "text/javascript", body: THROWING_WORKER }],
])("a worker that %s is reported, and the search can be retried", async (_, response) => {
  const page = await site.createPage({ expectedError: /404|Event|simulated/ });
  await page.route("**/*solver*.js", (route) => route.fulfill(response), { times: 1 });
  await page.goto(site.createLink(LEVEL));
  await page.expectText(".diagnostic", "The solver could not run in this browser");
  await page.getButton("Search in this browser").click();
  await page.expectHeadline("2 pushes and 3 moves");
});
