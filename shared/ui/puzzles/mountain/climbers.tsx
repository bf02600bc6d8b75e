import type { Child } from "hono/jsx";
import type { BoardMessages } from "../../../messages/en/board.ts";
import { rankClimbers } from "../../../puzzles/mountain/analysis.ts";
import type { Climber, Mountain, MountainSolution, Person } from "../../../puzzles/mountain/types.ts";
import { clamp, formatPoint, formatTranslation, interpolatePoints } from "../../drawing/geometry.ts";
import { memoizeFunction } from "../../drawing/memoize.ts";
import { type Color, getColorClass } from "../../drawing/palette.ts";
import { Label, Stroke } from "../../drawing/shapes.tsx";
import type { Point } from "../../interfaces.ts";
import type { Scale } from "./scale.ts";

export const MAX_DRAWN_PERSON_COUNT = 100;
const MAX_NUMBERED_PERSON_COUNT = 20;
const BADGE_BOUNDS = { x: -10, y: -10, width: 20, height: 20 };

type Marker = { center: Point; personIndex: number };
type ClimbersProps = {
  mountain: Mountain;
  scale: Scale;
  solution?: MountainSolution;
  progress: number;
  messages: BoardMessages;
};

/** The latest arrivals, which determine the answer, come first. */
export const getDrawnClimbers = memoizeFunction((solution: MountainSolution) =>
  rankClimbers(solution).slice(0, MAX_DRAWN_PERSON_COUNT),
);

export function getWalkTime({ start, walk }: Person, { foot }: Climber): number {
  return Math.abs(foot - start) / walk;
}

export function Climbers({
  mountain: { people, outline },
  scale,
  solution,
  progress,
  messages,
}: ClimbersProps) {
  const isCompact = people.length > MAX_NUMBERED_PERSON_COUNT;
  const getGroundPoint = (x: number): Point => scale.toScreen({ x, y: 0 });
  if (!solution) {
    const centers = people.slice(0, MAX_DRAWN_PERSON_COUNT).map(({ start }) => getGroundPoint(start));
    return (
      <Markers
        markers={centers.map((center, personIndex) => ({ center, personIndex }))}
        isCompact={isCompact}
      />
    );
  }
  const time = progress * solution.time;
  const [latest, ...others] = getDrawnClimbers(solution).map(({ personIndex, climber }) => {
    const [start, foot] = [people[personIndex].start, climber.foot].map(getGroundPoint);
    const peak = scale.toScreen(outline[climber.peak]);
    const walkTime = getWalkTime(people[personIndex], climber);
    const isWalking = time < walkTime;
    const center = isWalking
      ? interpolatePoints(start, foot, time / walkTime)
      : interpolatePoints(foot, peak, clamp((time - walkTime) / (climber.time - walkTime) || 0, 0, 1));
    const completedPath = time > 0 ? formatPolyline(isWalking ? [start, center] : [start, foot, center]) : "";
    // Starting at the peak keeps the dashes stationary as the climber moves.
    const remainingPath = formatPolyline(isWalking ? [peak, foot, center] : [peak, center]);
    return { personIndex, center, peak, completedPath, remainingPath };
  });
  const renderPaths = (climbers: typeof others, color: Color, width: number): Child => (
    <g class={getColorClass("none", color)} stroke-width={width}>
      <path d={climbers.map(({ remainingPath }) => remainingPath).join("")} stroke-dasharray="1 5" />
      <path d={climbers.map(({ completedPath }) => completedPath).join("")} />
    </g>
  );
  return (
    <g>
      {renderPaths(others, "hero", isCompact ? 0.6 : 2)}
      {renderPaths([latest], "alarm", 2)}
      <Markers markers={others} isCompact={isCompact} />
      <Badge {...latest} isLatest />
      <g transform={formatTranslation(latest.peak)}>
        <path class={getColorClass("alarm", "alarm")} d="M0-10v-24h30v13h-30" stroke-width="1.5" />
        <Label color="paper" x={15} y={-24} size={10} text={messages.lastArrival} />
      </g>
    </g>
  );
}

export function formatPolyline(points: readonly Point[]): string {
  return `M${points.map(formatPoint).join(" ")}`;
}

export function formatDots(centers: readonly Point[]): string {
  return centers.map((center) => `M${formatPoint(center)}h0`).join("");
}

function Markers({ markers, isCompact }: { markers: Marker[]; isCompact: boolean }) {
  if (isCompact) return <Stroke color="hero" d={formatDots(markers.map(({ center }) => center))} width={6} />;
  const badges = markers.map((marker) => <Badge {...marker} />);
  return <g>{badges}</g>;
}

/** A person's number in a circle, or in a square for the latest arrival. */
export function Badge({ center, personIndex, isLatest }: Marker & { isLatest?: boolean }) {
  const [color, radius] = isLatest ? (["alarm", 4] as const) : (["hero", 10] as const);
  return (
    <g class="climber" transform={formatTranslation(center)}>
      <rect class={getColorClass(color, "paper")} {...BADGE_BOUNDS} rx={radius} stroke-width="1.5" />
      <Label color="paper" y={4} size={personIndex < 99 ? 11 : 7} text={personIndex + 1} />
    </g>
  );
}
