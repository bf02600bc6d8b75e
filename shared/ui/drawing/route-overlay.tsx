/** A route drawn on its grid. In every grid puzzle, each letter moves the player by one cell. */
import { isUpperCase } from "../../core/rules.ts";
import type { Point, RenderState } from "../interfaces.ts";
import { addScaled, CELL_SIZE, formatPoint, getUnitVector, ORIGIN } from "./geometry.ts";
import { ErrorMarker, Player } from "./pieces.tsx";
import { Stroke } from "./shapes.tsx";

interface OverlayProps {
  state: RenderState;
  /** The walk letters of the puzzle's rules. */
  letters: string;
  /** The center of the player's cell in `state.position`. */
  origin: Point;
}

/** With `hasPushes`, an upper-case move pushes a box, so its arrow follows the box instead of the player. */
type RoutePathProps = OverlayProps & { maxMoveCount?: number; hasPushes?: boolean };
type AnimatedPlayerProps = OverlayProps & { center: Point; scale?: number };

/** Previous moves as a translucent line, upcoming walks as dots, and other upcoming moves as arrows. */
export function RoutePath({ state, letters, origin, maxMoveCount, hasPushes }: RoutePathProps) {
  const formatLine = (letter: string, length: number): string =>
    `l${formatPoint(addScaled(ORIGIN, getHeading(letters, letter), length))}`;
  const trail = [...state.previousMoves].reverse().map((letter) => formatLine(letter, -CELL_SIZE));
  const moves = [...state.upcomingMoves.slice(0, maxMoveCount)];
  let [walks, arrows, from] = ["", "", origin];
  for (const [index, letter] of moves.entries()) {
    const heading = getHeading(letters, letter);
    const to = addScaled(from, heading, CELL_SIZE);
    const segment = `M${formatPoint(hasPushes && isUpperCase(letter) ? to : from)}${formatLine(letter, CELL_SIZE)}`;
    if (!isUpperCase(letter) && moves.length > 1) walks += segment;
    else arrows += moves[index + 1] === letter ? segment : segment + formatArrowhead(heading);
    from = to;
  }
  return (
    <g class="trail">
      <Stroke color="hero" d={`M${formatPoint(origin)}${trail.join("")}`} width={10} opacity={0.14} />
      <Stroke color="hero" d={walks} width={3.5} stroke-dasharray="0 10" opacity={0.75} />
      <Stroke color="hero" d={arrows} width={3.5} />
    </g>
  );
}

/** The player during `state.currentMove`, and the marker on any wrong move. */
export function AnimatedPlayer({ state, letters, origin, center, scale }: AnimatedPlayerProps) {
  const { currentMove, wrongMove, moveProgress } = state;
  const heading = currentMove ? getHeading(letters, currentMove) : undefined;
  const isPushing = currentMove !== undefined && isUpperCase(currentMove) && moveProgress > 0;
  return (
    <g>
      <Player center={center} heading={heading} phase={moveProgress} isPushing={isPushing} scale={scale} />
      {wrongMove && (
        <ErrorMarker center={addScaled(origin, getHeading(letters, wrongMove), CELL_SIZE * 0.55)} />
      )}
    </g>
  );
}

function getHeading(letters: string, letter: string): Point {
  return getUnitVector(letters.indexOf(letter.toLowerCase()));
}

/** Relative path data for an arrowhead at the current point, along a unit vector. */
function formatArrowhead({ x, y }: Point): string {
  const formatOffset = (forward: number, side: number): string =>
    `${forward * x + side * y} ${forward * y + side * x}`;
  return `m${formatOffset(-7, 6)}l${formatOffset(7, -6)}l${formatOffset(-7, -6)}`;
}
