import { describe, expect, test } from "vitest";
import { MOBILE_OPTIONS, useSite } from "./harness.ts";
import { expectPolled } from "./polling.ts";
import { LEVEL, MAZE, MOUNTAIN, THREE_MAZES, WAREHOUSE } from "./puzzles.ts";

const site = useSite();

const openEditor = (text, options) => site.openPage(site.createLink(text, "#edit"), options);

/** Clicks each of `cells`, a row and a column, with the tool named `toolName`. */
async function paintCells(page, toolName, ...cells) {
  await page.getButton(toolName).click();
  await page.locator(".board").scrollIntoViewIfNeeded();
  for (const cell of cells) await page.mouse.click(...(await page.getCellCenter(...cell)));
}

describe("painting", () => {
  test("synchronizes a maze's text, board, answer and URL", async () => {
    const page = await site.openPage(site.createLink(THREE_MAZES));
    await page.getButton("Edit").click();
    await page.getButton("Wall").waitFor();
    await page.dragMouse(await page.getCellCenter(0, 3), await page.getCellCenter(2, 3));
    await page.expectEditorText("3 5\n...#S\n..B#.\n.T.#.\n0 0\n");
    await page.expectHeadline("Impossible");
    await page.expectAccessible();
    await page.getButton("Undo").click();
    await page.expectEditorText(MAZE);
    await page.fill("textarea", "1 4\nSB.");
    await page.expectText(".diagnostic", "Line 2");
    await page.fill("textarea", "1 4\nSB.T");
    await page.expectHeadline("2 pushes and 2 moves");
    expect(await page.getAttribute(".board .box", "transform")).toBe("translate(60 20)");
    await page.getButton("Taller").click();
    const editedText = THREE_MAZES.replace(MAZE.slice(0, -4), "2 4\nSB.T\n....\n");
    await expectPolled(() => page.url()).toBe(site.createLink(editedText, "#edit"));
    await page.goBack();
    await page.expectText(".route", "wwSesW");
  });

  test("paints crates", async () => {
    const page = await site.openPage(site.createLink(WAREHOUSE, "#edit"));
    await page.mouse.click(...(await page.getCellCenter(0, 0)));
    await page.expectHeadline("Impossible");
    await page.getButton("Exit").click();
    await page.mouse.click(...(await page.getCellCenter(3, 0)));
    await page.expectHeadline("3 steps");
  });

  test("allows an intermediate Sokoban level with fewer goals than boxes", async () => {
    const page = await site.openPage(site.createLink(LEVEL, "#edit"), MOBILE_OPTIONS);
    await page.getButton("Box").click();
    await page.mouse.click(...(await page.getCellCenter(1, 3)));
    await page.expectText(".diagnostic", "2 boxes and 1 goal");
    await page.expectAccessible();
    await page.getButton("Goal").click();
    await page.mouse.click(...(await page.getCellCenter(1, 4)));
    await page.expectHeadline("3 pushes");
  });

  test("drags a mountain's outline and its people", async () => {
    const page = await site.openPage(site.createLink(MOUNTAIN, "#edit"));
    // The highest point is drawn at y = 44, and the ground from x = 34 to 446 at y = 264.
    await page.dragMouse(await page.toScreenPoint(321, 44), await page.toScreenPoint(321, 154));
    await expectPolled(() => page.getEditorText()).toContain("\n46 18\n");
    await page.dragMouse(await page.toScreenPoint(34, 264), await page.toScreenPoint(96, 264));
    await expectPolled(() => page.getEditorText()).toContain("\n2 6 10\n");
    const { output } = await (await fetch(site.createLink(await page.getEditorText(), ".json"))).json();
    expect(output).not.toBe("17.48\n");
    await page.expectHeadline(output.trim());
  });

  test("leaves no gap in a drag of one pointer move, which is one undo step", async () => {
    const page = await openEditor(MAZE);
    await page.mouse.move(...(await page.getCellCenter(0, 0)));
    await page.mouse.down();
    await page.mouse.move(...(await page.getCellCenter(0, 3)));
    await page.mouse.up();
    await page.expectEditorText(MAZE.replace("....S", "####S"));
    await page.pressKeys("z");
    await page.expectEditorText(MAZE);
  });

  test("removes the person that was added", async () => {
    const page = await openEditor(MOUNTAIN);
    await page.getButton("Add a person").click();
    await expectPolled(() => page.getEditorText()).toMatch(/^4\n/);
    await page.getButton("Remove a person").click();
    await page.expectEditorText(MOUNTAIN);
  });

  test("states why an action does nothing", async () => {
    const page = await openEditor(MAZE);
    await page.pressKeys("z");
    await page.expectText(".edit-refusal", "nothing to undo");
    await page.getButton("Narrower").click();
    await page.expectText(".edit-refusal", "would remove a piece");
    await paintCells(page, "Wall", [1, 2]);
    await page.expectText(".edit-refusal", "The box is on that cell");
    await paintCells(page, "Floor", [0, 0]);
    await page.expectText(".edit-refusal", "already drawn");
    await paintCells(page, "Wall", [0, 0]);
    await page.expectText(".edit-refusal", /^$/);
  });
});

describe("undo", () => {
  test("reverts typing apart from painting, by button and by key, and survives a reload", async () => {
    const page = await openEditor(MAZE);
    await paintCells(page, "Wall", [0, 0]);
    const paintedText = MAZE.replace("....S", "#...S");
    await page.expectEditorText(paintedText);
    await page.getByLabel("This case's text").press("Control+End");
    await page.keyboard.type("xyz");
    await page.getButton("Undo").click();
    await page.expectEditorText(paintedText);
    await page.reload();
    await page.getButton("Redo").click();
    await page.expectEditorText(`${paintedText}xyz`);
    await page.getByLabel("This case's text").focus();
    await page.pressKeys("Control+z", "Control+z");
    await page.expectEditorText(MAZE);
    await page.pressKeys("Control+Shift+z");
    await page.expectEditorText(paintedText);
  });

  test("has more than 50 steps", async () => {
    const page = await openEditor(LEVEL);
    await page.getButton("Taller").evaluate(async (button) => {
      for (let count = 0; count < 55; count++)
        await new Promise((resolve) => setTimeout(resolve, 0, button.click()));
    });
    expect((await page.getEditorText()).trim().split("\n")).toHaveLength(60);
    await page.pressKeys(..."z".repeat(55));
    await page.expectEditorText(LEVEL);
    expect(await page.getButton("Undo").getAttribute("aria-disabled")).toBe("true");
  });

  test("recovers an unfinished grid after a click on the picture", async () => {
    const page = await openEditor(MAZE);
    await page.fill("textarea", "3 4\nS.#");
    await paintCells(page, "Wall", [2, 0]);
    await page.expectEditorText("3 4\nS.#.\n....\n#...\n0 0\n");
    await page.getButton("Undo").click();
    await page.expectEditorText("3 4\nS.#");
  });

  test("leads from the original to its edit after Back", async () => {
    const page = await site.openPage(site.createLink(MAZE));
    await page.getButton("Edit").click();
    await paintCells(page, "Wall", [0, 0], [1, 0]);
    const editedText = await page.getEditorText();
    await page.goBack();
    await page.getButton("Edit").click();
    await page.expectEditorText(MAZE);
    await page.getButton("Redo").click();
    await page.expectEditorText(editedText);
  });
});

describe("a draft", () => {
  test("with unequal boxes and goals survives a reload and a change of mode or case", async () => {
    const page = await openEditor(`${LEVEL}\n#####\n#@$.#\n#####\n`);
    await paintCells(page, "Box", [1, 3]);
    const draftText = LEVEL.replace("#      #", "#  $   #");
    await page.reload();
    await page.expectEditorText(draftText);
    await page.expectText(".result", "It still needs 1 more goal.");
    await page.getButton("Play").click();
    await page.locator(".edit-notice").waitFor();
    await page.getButton("Edit").click();
    await page.expectEditorText(draftText);
    await page.pressKeys("]");
    await page.expectEditorText("#####\n#@$.#\n#####\n");
    await page.pressKeys("[");
    await page.expectEditorText(draftText);
    await page.getButton("Undo").click();
    await page.expectEditorText(LEVEL);
  });

  test("keeps a room that a wall cuts off", async () => {
    const page = await openEditor("#########\n#@$.    #\n#       #\n#########\n");
    await paintCells(page, "Wall", [1, 5], [2, 5]);
    await page.getButton("Replay").click();
    await page.expectText(".heading", "4 × 6");
    await page.getButton("Edit").click();
    await paintCells(page, "Wall", [1, 7]);
    await page.expectEditorText("#########\n#@$. # ##\n#    #  #\n#########\n");
  });

  test("is not shared as the old puzzle without a reason", async () => {
    const page = await openEditor(LEVEL);
    await paintCells(page, "Box", [1, 3]);
    await page.expectText(".share", "not a valid puzzle yet");
    expect(await page.clickCopyButton("Copy text")).toBe(await page.getEditorText());
    await page.getButton("Copy link").click();
    await page.expectText(".share", "the edit is unfinished");
  });

  test("of an invalid level has its text and error, and can be corrected", async () => {
    const page = await site.openPage(
      site.createLink(`${LEVEL}\n## ##\n#@$.#\n#####\nTitle: Gap\n`, "?case=2#edit"),
    );
    await page.expectEditorText("## ##\n#@$.#\n#####\nTitle: Gap\n");
    await page.expectText(".panel .diagnostic", "gap");
    await page.expectAccessible();
    await paintCells(page, "Wall", [0, 2]);
    await page.expectHeadline("1 push");
    await expectPolled(() => page.url()).toBe(
      site.createLink(`${LEVEL}\n#####\n#@$.#\n#####\nTitle: Gap\n`, "?case=2&route=R#edit"),
    );
  });
});

describe("a new board", () => {
  async function openNewBoard(page, kind) {
    await page.locator(`#new-boards [value=${kind}]`).click();
    await page.getButton("Undo").waitFor();
  }

  test.each([
    ["boxes", "a walker, a box and a target", ["Walker", "Box", "Target"], "1 push"],
    ["sokoban", "a player, a box and a goal", ["Player", "Box", "Goal"], "1 push"],
    ["warehouse", "an exit", ["Crate 2", "Exit"], "Impossible"],
  ])("of %s states what it needs, and survives reloads", async (kind, needs, toolNames, headline) => {
    const page = await site.openPage("/", MOBILE_OPTIONS);
    await openNewBoard(page, kind);
    await page.expectText(".result", `It still needs ${needs}.`);
    await page.expectAccessible();
    for (const [index, toolName] of toolNames.entries()) {
      await page.expectHeadline("Not a puzzle yet");
      await paintCells(page, toolName, [3, 2 + index]);
      await page.reload();
    }
    await page.expectHeadline(headline);
  });

  test("is empty, with the previous unfinished one an undo step away", async () => {
    const page = await site.openPage("/");
    await openNewBoard(page, "sokoban");
    await paintCells(page, "Player", [1, 1]);
    await page.goBack();
    await openNewBoard(page, "sokoban");
    expect(await page.getEditorText()).not.toContain("@");
    await page.getButton("Undo").click();
    await expectPolled(() => page.getEditorText()).toContain("@");
  });

  test("of a mountain is the smallest one", async () => {
    const page = await site.openPage("/");
    await openNewBoard(page, "mountain");
    await page.expectHeadline("All up by");
  });
});

test.each([
  ["a maze", THREE_MAZES, "1 4\nSB?T"],
  ["a level", `${LEVEL}\n${LEVEL}`, "#####\n#@$$.#\n#####"],
])("an error in %s is located in the editor's text, with no case number", async (_, text, draft) => {
  const page = await site.openPage(site.createLink(text, "?case=2#edit"));
  await page.fill("textarea", draft);
  await page.expectText(".panel [role=alert] p", /^Line \d+, column \d+: /);
});

test("an edit that a link opens keeps its text, its case and its undo history after each reload", async () => {
  const page = await site.openPage(site.createLink(THREE_MAZES, "?case=2#edit"));
  const originalText = await page.getEditorText();
  await page.reload();
  await page.getButton("Wider").click();
  const editedText = await page.getEditorText();
  expect(editedText).not.toBe(originalText);
  await page.reload();
  await page.expectEditorText(editedText);
  await page.expectText("h1", "case 2 of 3");
  await page.getButton("Undo").click();
  await page.reload();
  await page.expectEditorText(originalText);
  await page.getButton("Redo").click();
  await page.expectEditorText(editedText);
});
