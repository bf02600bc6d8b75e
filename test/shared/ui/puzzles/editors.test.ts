import { expect, test } from "vitest";
import { Random } from "../../../../shared/algorithms/random.ts";
import { UNDECIDED } from "../../../../shared/core/outcome.ts";
import { ENGLISH } from "../../../../shared/messages/catalog.ts";
import { VIEW_MESSAGES } from "../../../../shared/messages/en/view.ts";
import { KINDS } from "../../../../shared/puzzles/definitions.ts";
import { formatError } from "../../../../shared/services/input-error.ts";
import { parsePuzzle } from "../../../../shared/services/parse.ts";
import { serializeCases } from "../../../../shared/services/puzzle-file.ts";
import { getEditor } from "../../../../shared/ui/puzzles/editors.ts";
import { EXAMPLES } from "../../../../shared/ui/puzzles/examples.ts";
import { getRenderer } from "../../../../shared/ui/puzzles/renderers.ts";
import { ReplayTimeline } from "../../../../shared/ui/replay-timeline.ts";
import { INVALID_NUMBER } from "../helpers.ts";

test.each(KINDS)(
  "%s: every edited case renders, and parses unless its box and goal counts differ",
  (kind) => {
    const { render } = getRenderer(kind);
    const { tools, actions } = getEditor(kind);
    const random = new Random(1);
    const distinctTexts = new Set();
    for (let trial = 0; trial < 20; trial++) {
      let [puzzleCase] = parsePuzzle(random.pickItem(EXAMPLES[kind]).text).cases;
      for (let editCount = 0; editCount < 30; editCount++) {
        const { viewBox, shapes } = render(
          new ReplayTimeline(kind, puzzleCase, UNDECIDED).getRenderState(0),
          VIEW_MESSAGES,
        );
        expect(String(shapes)).not.toMatch(INVALID_NUMBER);
        const samplePoint = () => ({
          x: random.sampleInteger(-50, viewBox.width + 50),
          y: random.sampleInteger(-50, viewBox.height + 50),
        });
        const result = random.sampleBoolean(0.3)
          ? random.pickItem(actions).apply(puzzleCase)
          : random.pickItem(tools).startDrag(puzzleCase, samplePoint())(puzzleCase, samplePoint());
        if (typeof result !== "string") puzzleCase = result;
        const text = serializeCases({ kind, cases: [puzzleCase] });
        distinctTexts.add(text);
        try {
          parsePuzzle(text, { kind });
        } catch (error) {
          expect(formatError(error, ENGLISH.input).message, text).toContain("as many boxes as goals");
        }
      }
    }
    expect(distinctTexts.size).toBeGreaterThan(100);
  },
);

const getCellPoint = (row, column) => ({ x: 40 * column + 20, y: 40 * row + 20 });
const serializeDraft = (kind, draft) => serializeCases({ kind, cases: [draft] });
const applyAction = (kind, name, draft) =>
  getEditor(kind)
    .actions.find((action) => action.name === name)
    .apply(draft);

/** Drags through `cells`, each a row and a column, with one pointer event for each. */
function dragTool(kind, name, draft, ...cells) {
  const points = cells.map((cell) => getCellPoint(...cell));
  const handleDrag = getEditor(kind)
    .tools.find((tool) => tool.name === name)
    .startDrag(draft, points[0]);
  return points.reduce(
    (result, point) => handleDrag(typeof result === "string" ? draft : result, point),
    draft,
  );
}

test.each(["boxes", "warehouse", "sokoban"])(
  "%s: a draft from an empty board renders, and its text restores it",
  (kind) => {
    const { emptyText, parseDraft, listMissingPieces, tools, actions } = getEditor(kind);
    const random = new Random(2);
    let completeCount = 0;
    for (let trial = 0; trial < 30; trial++) {
      let draft = parseDraft(emptyText);
      expect(serializeDraft(kind, draft)).toBe(emptyText);
      for (let editCount = 0; editCount < 15; editCount++) {
        const cell = [random.sampleInteger(0, 6), random.sampleInteger(0, 6)];
        const result = random.sampleBoolean(0.2)
          ? random.pickItem(actions).apply(draft)
          : dragTool(kind, random.pickItem(tools).name, draft, cell);
        if (typeof result !== "string") draft = result;
        const { shapes } = getRenderer(kind).render(
          new ReplayTimeline(kind, draft, UNDECIDED).getRenderState(0),
          VIEW_MESSAGES,
        );
        expect(String(shapes)).not.toMatch(INVALID_NUMBER);
        const text = serializeDraft(kind, draft);
        expect(serializeDraft(kind, parseDraft(text))).toBe(text);
        if (listMissingPieces(draft).length > 0) continue;
        expect(parsePuzzle(text, { kind }).cases).toHaveLength(1);
        completeCount++;
      }
    }
    expect(completeCount).toBeGreaterThan(10);
  },
);

test.each([
  ["boxes", "2 3\nS", ["a box", "a target"]],
  ["warehouse", "3 1 1\n2", ["an exit"]],
  ["sokoban", "####\n#  #\n####", ["a player", "a box", "a goal"]],
  ["sokoban", "######\n#@$$ #\n######", ["2 goals"]],
  ["sokoban", "########\n#+$... #\n########", ["3 more boxes"]],
])("%s: %j lacks %j", (kind, text, expected) => {
  const { parseDraft, listMissingPieces } = getEditor(kind);
  expect(listMissingPieces(parseDraft(text))).toEqual(expected);
});

test.each([
  ["boxes", "99999 99999\nS"],
  ["warehouse", "17 1 1\n2"],
  ["sokoban", "#".repeat(101)],
  ["sokoban", "No board here"],
])("%s: %j has no draft", (kind, text) => {
  expect(getEditor(kind).parseDraft(text)).toBeUndefined();
});

test("a brush paints every cell between two pointer events, and a marker only the last", () => {
  const maze = getEditor("boxes").parseDraft("3 5\n.....\n..B..\n.....");
  const walled = dragTool("boxes", "Wall", maze, [1, -3], [1, 9]);
  expect(serializeDraft("boxes", walled)).toBe("3 5\n.....\n##B##\n.....\n0 0\n");
  const moved = dragTool("boxes", "Walker", walled, [1, 0], [1, 1], [1, 4]);
  expect(serializeDraft("boxes", moved)).toBe("3 5\n.....\n##B#S\n.....\n0 0\n");
});

test("a wall closes a gap in a level's border, where no other tool paints", () => {
  const level = getEditor("sokoban").parseDraft("## ##\n#@$.#\n#####\n");
  expect(dragTool("sokoban", "Goal", level, [0, 2])).toContain("outermost cells are for walls");
  expect(serializeDraft("sokoban", dragTool("sokoban", "Wall", level, [0, 2]))).toBe("#####\n#@$.#\n#####\n");
});

test("removing a person undoes adding one", () => {
  for (const { text } of EXAMPLES.mountain) {
    const mountains = [...parsePuzzle(text).cases.slice(0, 1)];
    for (let count = 0; count < 4; count++)
      mountains.push(applyAction("mountain", "Add a person", mountains.at(-1)));
    for (const [index, mountain] of mountains.slice(1).entries()) {
      expect(applyAction("mountain", "Remove a person", mountain)).toEqual(mountains[index]);
    }
  }
});

test.each([
  ["boxes", "Narrower", "1 3\nSBT", "remove a piece"],
  [
    "warehouse",
    "Larger",
    `16 1 1\n2${".".repeat(14)}E\n${`${".".repeat(16)}\n`.repeat(15)}`,
    "at most 16 × 16",
  ],
  ["mountain", "Remove a person", "1\n0 0\n1 1\n2 0\n1 2 0", "at least one person"],
  ["mountain", "Add a person", "1\n0 0\n1 1\n2 0\n1 2 0", "no room"],
])("%s: a refused %s states its reason", (kind, name, text, reason) => {
  expect(applyAction(kind, name, parsePuzzle(text, { kind }).cases[0])).toContain(reason);
});
