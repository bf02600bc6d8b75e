import { formatInteger } from "../../../messages/formatting.ts";
import { mountainFormat } from "../../../puzzles/mountain/format.ts";
import type { Mountain, MountainSolution } from "../../../puzzles/mountain/types.ts";
import { getColorClass } from "../../drawing/palette.ts";
import { Stroke } from "../../drawing/shapes.tsx";
import type { Renderer } from "../../interfaces.ts";
import {
  Climbers,
  formatDots,
  formatPolyline,
  getDrawnClimbers,
  MAX_DRAWN_PERSON_COUNT,
} from "./climbers.tsx";
import { GROUND_Y, getScale, SKY_HEIGHT, WIDTH } from "./scale.ts";
import { getTimeAxisHeight, TimeAxis } from "./time-axis.tsx";

const MAX_MARKED_PEAK_COUNT = 100;
const GROUND_PATH = `M0 ${GROUND_Y}H${WIDTH}V${SKY_HEIGHT - 8}q0 8-8 8H8q-8 0-8-8z`;

export const mountainRenderer: Renderer<Mountain, MountainSolution> = {
  randomOptions: { style: "random", size: 6 },
  describeSize: ({ people }, messages) => messages.mountainSize(people.length),
  summarizeSolution: (solution, mountain, messages) => ({
    headline: messages.arrivalTime(mountainFormat.formatAnswer(solution, mountain)),
    detail: messages.optimalClimbs,
  }),
  tabulateSolution: (solution, { climbHeadings: { person, peak, foot, time } }) => ({
    headings: [person, peak, foot, time],
    rows: getDrawnClimbers(solution).map(({ personIndex, climber: { peak, foot, time } }) =>
      [personIndex + 1, peak, formatInteger(foot), time.toFixed(2)].map(String),
    ),
  }),

  render({ start, position: mountain, outcome, replayProgress: progress }, messages) {
    const scale = getScale(start);
    const solution = outcome?.status === "solved" ? outcome : undefined;
    const outline = mountain.outline.map(scale.toScreen);
    const peaks = outline.length - 2 > MAX_MARKED_PEAK_COUNT ? [] : outline.slice(1, -1);
    const outlineWidth = peaks.length > 0 ? 1.5 : 0.3;
    const shapes = (
      <g>
        <rect class={getColorClass("sky")} width={WIDTH} height={SKY_HEIGHT} rx="8" />
        <path class={getColorClass("rock", "wall")} d={formatPolyline(outline)} stroke-width={outlineWidth} />
        <path class={getColorClass("wall")} d={GROUND_PATH} />
        <Stroke color="faint" d={formatDots(peaks)} width={peaks.length > 20 ? 3 : 7} />
        <Climbers {...{ mountain, scale, solution, progress, messages }} />
        {solution && <TimeAxis {...{ mountain, solution, progress, messages }} />}
      </g>
    );
    // An undecided outcome reserves the height of the axis too, which avoids a layout shift after each edit.
    const height = SKY_HEIGHT + (outcome ? getTimeAxisHeight(mountain) : 0);
    const isTruncated = mountain.people.length > MAX_DRAWN_PERSON_COUNT;
    const caption = isTruncated ? messages.peopleOmitted(MAX_DRAWN_PERSON_COUNT) : undefined;
    return { viewBox: { x: 0, y: 0, width: WIDTH, height }, shapes, caption };
  },
};
