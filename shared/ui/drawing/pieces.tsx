/** The pieces on a grid. Each fills about one cell. */
import type { Point } from "../interfaces.ts";
import { addScaled, formatPoint, formatTranslation, ORIGIN, roundToTenths } from "./geometry.ts";
import { getColorClass } from "./palette.ts";
import { Stroke } from "./shapes.tsx";

const BOX_BOUNDS = { x: -16, y: -16, width: 32, height: 32, rx: 4 };
const CHECK_MARK = { d: "M-8 1l6 6 11-13", "stroke-width": 4 };
const BOX_BRACES = { d: "M-10-10h20v20h-20zl20 20m0-20l-20 20", "stroke-width": 1.5 };

type PieceProps = { center?: Point };
type BoxProps = PieceProps & { isOnGoal?: boolean; isDeadlocked?: boolean };

interface PlayerProps extends PieceProps {
  /** A unit vector, or the zero vector to face the viewer. */
  heading?: Point;
  /** The phase of the walk cycle, in [0, 1]. */
  phase?: number;
  isPushing?: boolean;
  scale?: number;
}

export function Player({ center = ORIGIN, heading = ORIGIN, phase = 0, isPushing, scale = 1 }: PlayerProps) {
  const footOffset = Math.sin(phase * 2 * Math.PI) * 3;
  const feet = `M-6 ${roundToTenths(13 + footOffset)}h0M6 ${roundToTenths(13 - footOffset)}h0`;
  const armVector = formatPoint(addScaled(ORIGIN, heading, 18));
  const arms = [9, -9].map((side) => `M${heading.y * side} ${heading.x * side}l${armVector}`).join("");
  const formatEyes = (offset: number): string =>
    `M${formatPoint(addScaled({ x: 0, y: -3 }, heading, offset))}m-4.5 0h0m9 0h0`;
  const translation = formatTranslation(addScaled(center, heading, isPushing ? 3 : 0));
  return (
    <g class="walker" transform={`${translation} scale(${scale})`}>
      <Stroke color="heroEdge" d={feet} width={9} />
      {isPushing && <Stroke color="heroEdge" d={arms} width={6} />}
      <circle class={getColorClass("hero", "heroEdge")} cy="-1" r="13" stroke-width="1.5" />
      <Stroke color="white" d={formatEyes(3)} width={8} />
      <Stroke color="black" d={formatEyes(4.5)} width={4} />
    </g>
  );
}

export function Box({ center = ORIGIN, isOnGoal, isDeadlocked }: BoxProps) {
  const edge = isOnGoal ? "doneEdge" : "woodEdge";
  return (
    <g class="box" transform={formatTranslation(center)}>
      <rect class={getColorClass(isOnGoal ? "done" : "wood", edge)} {...BOX_BOUNDS} stroke-width="2" />
      <path
        class={getColorClass(isOnGoal ? "none" : "woodSide", edge)}
        {...(isOnGoal ? CHECK_MARK : BOX_BRACES)}
      />
      {isDeadlocked && <ErrorMarker />}
    </g>
  );
}

export function Goal({ center = ORIGIN }: PieceProps) {
  return (
    <g transform={formatTranslation(center)}>
      <circle class={getColorClass("none", "goal")} r="11" stroke-width="3" />
      <circle class={getColorClass("goal")} r="4" />
    </g>
  );
}

/** Marks a wrong move or a deadlocked box. */
export function ErrorMarker({ center = ORIGIN }: PieceProps) {
  return (
    <g class="cross" transform={formatTranslation(center)}>
      <circle class={getColorClass("alarm", "paper")} r="10" stroke-width="2" />
      <Stroke color="paper" d="M-4-4l8 8m0-8l-8 8" width={2.5} />
    </g>
  );
}
