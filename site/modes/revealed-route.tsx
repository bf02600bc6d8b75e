import { addScaled, CELL_SIZE, formatPoint, ORIGIN } from "../../shared/ui/drawing/geometry.ts";
import { Stroke } from "../../shared/ui/drawing/shapes.tsx";
import type { Drawing } from "../../shared/ui/interfaces.ts";
import { getRenderer } from "../../shared/ui/puzzles/renderers.ts";
import type { Game } from "./game.ts";
import { getDisplacement } from "./walks.ts";

/** The player's whole path along `route`. Each distinct straight run is drawn once, so the grid bounds the size. */
export function renderRevealedRoute({ rules, timeline, position }: Game, route: string): Drawing["shapes"] {
  let from = getRenderer(timeline.kind).getPlayerCenter?.(position) ?? ORIGIN;
  const segments = new Set<string>();
  for (const [run, letter] of route.matchAll(/(.)\1*/gi)) {
    const to = addScaled(from, getDisplacement(rules, letter), run.length * CELL_SIZE);
    segments.add(`M${formatPoint(from)}L${formatPoint(to)}`);
    from = to;
  }
  return (
    <g class="revealed-route">
      <Stroke color="hero" d={[...segments].join("")} width={3} opacity={0.35} />
    </g>
  );
}
