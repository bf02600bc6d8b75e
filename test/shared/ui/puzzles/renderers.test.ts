import { parseXml } from "@rgrove/parse-xml";
import { describe, expect, test } from "vitest";
import { renderSvgImage } from "../../../../functions/pages/image.tsx";
import { generate } from "../../../../shared/index.ts";
import { VIEW_MESSAGES } from "../../../../shared/messages/en/view.ts";
import { KINDS } from "../../../../shared/puzzles/definitions.ts";
import { FLOOR, GOAL, WALL } from "../../../../shared/puzzles/sokoban/types.ts";
import { formatPoint, getCellCenter } from "../../../../shared/ui/drawing/geometry.ts";
import { EXAMPLES } from "../../../../shared/ui/puzzles/examples.ts";
import { getRenderer } from "../../../../shared/ui/puzzles/renderers.ts";
import { ReplayTimeline } from "../../../../shared/ui/replay-timeline.ts";
import { createAnswerProps, INVALID_NUMBER } from "../helpers.ts";

describe.each(KINDS)("%s", (kind) => {
  const { randomOptions, render } = getRenderer(kind);

  test("every example is of this kind and is decided, and the first is solvable", () => {
    const answers = EXAMPLES[kind].map(({ text }) => createAnswerProps(text));
    expect(answers.map(({ file }) => file.kind)).toEqual(answers.map(() => kind));
    expect(answers.map(({ outcomes }) => outcomes[0].status)).not.toContain("undecided");
    expect(answers[0].outcomes[0].status).toBe("solved");
  });

  test("every frame has finite coordinates, and every SVG image is well-formed XML", () => {
    const props = createAnswerProps(generate(kind, { count: 12, ...randomOptions, style: "mixed" }));
    for (const [caseIndex, puzzleCase] of props.file.cases.entries()) {
      const timeline = new ReplayTimeline(kind, puzzleCase, props.outcomes[caseIndex]);
      for (let time = 0; time <= timeline.stepCount + 1; time += 0.75) {
        expect(String(render(timeline.getRenderState(time), VIEW_MESSAGES).shapes)).not.toMatch(
          INVALID_NUMBER,
        );
      }
      const svg = renderSvgImage({ ...props, query: { case: caseIndex + 1, step: 3 } });
      expect(parseXml(svg).root.name).toBe("svg");
    }
  });
});

test.each(["undecided", "impossible"])(
  "a 100 × 100 %s level with 1,024 boxes has a bounded drawing",
  (status) => {
    const isBorder = (cell) => [cell % 100, Math.floor(cell / 100)].some((index) => index % 99 === 0);
    const terrain = Uint8Array.from({ length: 10_000 }, (_, cell) => (isBorder(cell) ? WALL : FLOOR));
    const boxes = Array.from({ length: 1_024 }, (_, index) => 303 + 300 * (index >> 5) + 3 * (index % 32));
    for (const box of boxes) terrain[box + 101] = GOAL;
    const level = { rows: 100, columns: 100, terrain, boxes, player: 101 };
    const state = new ReplayTimeline("sokoban", level, { status }, "du".repeat(1_000)).getRenderState(999.5);
    const svg = String(getRenderer("sokoban").render(state, VIEW_MESSAGES).shapes);
    expect(svg.match(/<\w/g).length).toBeLessThan(50);
    expect(svg.length).toBeLessThan(150_000);
    for (const box of boxes) expect(svg.includes(`M${formatPoint(getCellCenter(level, box))}h`)).toBe(true);
  },
);
