import type { Child, PropsWithChildren } from "hono/jsx";
import { isInvalidCase } from "../../core/diagnostic.ts";
import type { BoardMessages } from "../../messages/en/board.ts";
import type { Kind } from "../../puzzles/definitions.ts";
import { formatPoint, roundToTenths } from "../drawing/geometry.ts";
import type { Drawing, Rectangle, RenderState } from "../interfaces.ts";
import { describeNamedCase, getRenderer } from "../puzzles/renderers.ts";
import { Excerpt } from "./text.tsx";

const MAX_PIXELS_PER_UNIT = 2;

type BoardProps = { kind: Kind; state: RenderState; overlay?: Child; messages: BoardMessages };
type ClippedSvgProps = PropsWithChildren<{ viewBox: Rectangle; viewport?: Rectangle }>;

/** For an invalid case, its text, which can be selected and copied. `overlay` is drawn above the pieces. */
export function Board({ kind, state, overlay, messages }: BoardProps) {
  if (isInvalidCase(state.start))
    return <Excerpt label={messages.invalidCaseText} text={state.start.text} messages={messages} />;
  const drawing = getRenderer(kind).render(state, messages);
  return (
    <figure class="board">
      <SvgImage
        drawing={{ ...drawing, shapes: [drawing.shapes, overlay] }}
        label={describeNamedCase(kind, state.start, messages)}
      />
      {drawing.caption && <figcaption>{drawing.caption}</figcaption>}
    </figure>
  );
}

export function SvgImage({ drawing: { viewBox, shapes }, label }: { drawing: Drawing; label: string }) {
  const [width, height] = [viewBox.width, viewBox.height].map((size) =>
    roundToTenths(size * MAX_PIXELS_PER_UNIT),
  );
  return (
    <svg
      class="drawing"
      viewBox={formatViewBox(viewBox)}
      {...{ width, height }}
      role="img"
      aria-label={label}
    >
      <ClippedSvg viewBox={viewBox}>{shapes}</ClippedSvg>
    </svg>
  );
}

/** An outer `svg` that is wider than its view box shows the shapes beside the view box; a nested one clips them. */
export function ClippedSvg({ viewBox, viewport = viewBox, children }: ClippedSvgProps) {
  const { x, y, width, height } = viewport;
  const bounds = { x: roundToTenths(x), y: roundToTenths(y), width, height };
  return (
    <svg {...bounds} viewBox={formatViewBox(viewBox)} role="presentation">
      {children}
    </svg>
  );
}

function formatViewBox(viewBox: Rectangle): string {
  return `${formatPoint(viewBox)} ${viewBox.width} ${viewBox.height}`;
}
