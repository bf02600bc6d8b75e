/** An invalid case has no board, so its text is shown instead. */
import type { InvalidCase } from "../../core/diagnostic.ts";
import { escapeControlCharacters, truncateText } from "../../messages/formatting.ts";
import type { Drawing } from "../interfaces.ts";
import { getColorClass } from "./palette.ts";

const MAX_LINE_COUNT = 40;
const MAX_LINE_LENGTH = 80;
const MIN_COLUMN_COUNT = 16;
const FONT_SIZE = 14;
/** An upper bound on the advance of a monospace glyph at `FONT_SIZE`. */
const COLUMN_WIDTH = 9;
const LINE_HEIGHT = 16;

/** The first lines of the case's text, each truncated, so that the drawing's size is bounded. */
export function renderInvalidCase({ text }: InvalidCase): Drawing {
  const lines = text
    .trimEnd()
    .split(/\r?\n/, MAX_LINE_COUNT + 1)
    .map((line, index) => (index < MAX_LINE_COUNT ? line.slice(0, MAX_LINE_LENGTH + 1) : "…"))
    // SVG collapses ordinary spaces, but not no-break spaces.
    .map((line) => truncateText(escapeControlCharacters(line.replace(/\s/g, "\u00a0")), MAX_LINE_LENGTH));
  const width = Math.max(MIN_COLUMN_COUNT, ...lines.map(({ length }) => length)) * COLUMN_WIDTH;
  const shapes = (
    <g class={getColorClass("ink")} font-family="monospace" font-size={FONT_SIZE}>
      {lines.map((line, index) => (
        <text y={(index + 1) * LINE_HEIGHT}>{line}</text>
      ))}
    </g>
  );
  return { viewBox: { x: 0, y: 0, width, height: (lines.length + 0.5) * LINE_HEIGHT }, shapes };
}
