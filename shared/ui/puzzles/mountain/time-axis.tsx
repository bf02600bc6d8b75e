/** A Gantt chart of the latest arrivals. Each lane is thin while the person walks and thick during the climb. */
import type { Child } from "hono/jsx";
import type { BoardMessages } from "../../../messages/en/board.ts";
import { mountainFormat } from "../../../puzzles/mountain/format.ts";
import type { Mountain, MountainSolution } from "../../../puzzles/mountain/types.ts";
import { roundToTenths } from "../../drawing/geometry.ts";
import { getColorClass } from "../../drawing/palette.ts";
import { Label, Stroke } from "../../drawing/shapes.tsx";
import { getDrawnClimbers, getWalkTime } from "./climbers.tsx";
import { SIDE_MARGIN, SKY_HEIGHT, WIDTH } from "./scale.ts";

const MAX_LANE_COUNT = 6;
const LANE_HEIGHT = 14;
const TOP = SKY_HEIGHT + 34;
const AXIS_LENGTH = WIDTH - 2 * SIDE_MARGIN;

type TimeAxisProps = {
  mountain: Mountain;
  solution: MountainSolution;
  progress: number;
  messages: BoardMessages;
};

export function getTimeAxisHeight({ people }: Mountain): number {
  return TOP - SKY_HEIGHT + Math.min(MAX_LANE_COUNT, people.length) * LANE_HEIGHT + 14;
}

export function TimeAxis({ mountain, solution, progress, messages }: TimeAxisProps) {
  const climbers = getDrawnClimbers(solution).slice(0, MAX_LANE_COUNT);
  const getX = (time: number): number =>
    roundToTenths(SIDE_MARGIN + (AXIS_LENGTH * time) / (solution.time || 1));
  const axisY = TOP + (climbers.length - 0.5) * LANE_HEIGHT + 2;
  const time = progress * solution.time;
  const answer = mountainFormat.formatAnswer(solution, mountain);
  const lanes = climbers.map(({ personIndex, climber }, laneIndex) => {
    const y = TOP + laneIndex * LANE_HEIGHT;
    const color = climber.time === solution.time ? "alarm" : "hero";
    const climbX = getX(getWalkTime(mountain.people[personIndex], climber));
    return (
      <g>
        {renderText(personIndex + 1, SIDE_MARGIN - 8, y + 4, "end")}
        <Stroke color={color} d={`M${SIDE_MARGIN} ${y}H${climbX}`} width={1.5} />
        <Stroke color={color} d={`M${climbX} ${y}H${getX(climber.time)}`} width={7} />
      </g>
    );
  });
  return (
    <g class={getColorClass("faint")} font-size="12">
      {lanes}
      <Stroke color="faint" d={`M${SIDE_MARGIN} ${axisY}h${AXIS_LENGTH}`} />
      {renderText("0", SIDE_MARGIN, axisY + 14, "middle")}
      {renderText(messages.timeAxisLegend, WIDTH / 2, axisY + 14, "middle")}
      {renderText(answer, SIDE_MARGIN + AXIS_LENGTH + 12, axisY + 14, "end")}
      <Stroke color="ink" d={`M${getX(time)} ${TOP - 10}V${axisY}`} width={1.5} />
      <Label
        color="ink"
        x={getX(time)}
        y={TOP - 15}
        text={`t = ${progress === 1 ? answer : time.toFixed(2)}`}
      />
    </g>
  );
}

function renderText(text: string | number, x: number, y: number, anchor: "middle" | "end"): Child {
  return (
    <text x={x} y={y} text-anchor={anchor}>
      {text}
    </text>
  );
}
