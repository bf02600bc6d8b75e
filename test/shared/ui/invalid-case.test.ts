import { parseXml } from "@rgrove/parse-xml";
import { expect, test } from "vitest";
import { INVALID } from "../../../shared/core/outcome.ts";
import { SERVER_CATALOG } from "../../../shared/messages/en/server-catalog.ts";
import { VIEW_MESSAGES } from "../../../shared/messages/en/view.ts";
import { Board } from "../../../shared/ui/components/board.tsx";
import { summarizeInvalidCase } from "../../../shared/ui/invalid-summary.ts";
import { renderCase } from "../../../shared/ui/puzzles/renderers.ts";
import { ReplayTimeline } from "../../../shared/ui/replay-timeline.ts";
import { getCaseTitle, summarizeTimeline } from "../../../shared/ui/summary.ts";

const message = { id: "unequalBoxesAndGoals", boxCount: 2, goalCount: 1 };
const diagnostic = { code: "bad-text", message, location: { case: 2, line: 7, column: 1 } };
const createTimeline = (text) => ReplayTimeline.fromLink("sokoban", { diagnostic, text }, INVALID, "3r");

test("an invalid case ignores a link's route, and shows its title, error and text", () => {
  const timeline = createTimeline("#@$$.<b>#\n");
  expect([timeline.route, timeline.stepCount, timeline.isSolved]).toEqual(["", 0, false]);
  const detail = expect.stringMatching(/line 7.*2 boxes and 1 goal/);
  expect(summarizeTimeline(timeline, undefined, VIEW_MESSAGES).headline).toBe("Invalid");
  expect(summarizeInvalidCase(timeline.start, SERVER_CATALOG)).toEqual({
    tone: "bad",
    headline: "Invalid",
    detail,
  });
  expect(
    String(Board({ kind: "sokoban", state: timeline.getRenderState(3), messages: VIEW_MESSAGES })),
  ).toContain("#@$$.&lt;b&gt;#");
  expect(getCaseTitle({ kind: "sokoban", cases: [{ ...timeline.start, title: "Two" }] }, 0)).toBe("Two");
});

test("the drawing of any text is bounded, well-formed XML", () => {
  const state = createTimeline(`\0<${"#".repeat(1_000)}\n`.repeat(1_000)).getRenderState(0);
  const svg = String(renderCase("sokoban", state, VIEW_MESSAGES).shapes);
  expect(svg.length).toBeLessThan(10_000);
  expect(parseXml(svg).root.children).toHaveLength(41);
});
