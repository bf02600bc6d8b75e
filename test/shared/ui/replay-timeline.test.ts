import { expect, test } from "vitest";
import { replayRoute } from "../../../shared/core/rules.ts";
import { sokobanRules } from "../../../shared/puzzles/sokoban/rules.ts";
import { parsePuzzle } from "../../../shared/services/parse.ts";
import { ReplayTimeline } from "../../../shared/ui/replay-timeline.ts";
import { LEVEL } from "./helpers.ts";

test("getPosition matches replayRoute on either side of each keyframe", () => {
  const [level] = parsePuzzle(LEVEL).cases;
  const route = `${"urdl".repeat(128)}rRRRR`;
  const timeline = new ReplayTimeline("sokoban", level, undefined, route);
  expect(timeline.submittedReplay.illegalMove.step).toBe(517);
  expect(timeline.stepCount).toBe(516);
  for (const step of [516, 0, 255, 256, 257, 511, 512, 515]) {
    expect(timeline.getPosition(step)).toEqual(
      replayRoute(sokobanRules, level, route.slice(0, step)).position,
    );
  }
});
