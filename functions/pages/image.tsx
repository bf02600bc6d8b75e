import { raw } from "hono/html";
import { escapeControlCharacters } from "../../shared/messages/formatting.ts";
import { LANGUAGE_TAGS } from "../../shared/messages/locale.ts";
import { truncateToWidth } from "../../shared/messages/text-width.ts";
import { ClippedSvg } from "../../shared/ui/components/board.tsx";
import { roundToTenths } from "../../shared/ui/drawing/geometry.ts";
import { createDrawingCss, getColorClass } from "../../shared/ui/drawing/palette.ts";
import { renderCase } from "../../shared/ui/puzzles/renderers.ts";
import { formatCaseName, formatPageTitle } from "../../shared/ui/summary.ts";
import { CATALOGS } from "../messages.ts";
import { type AnswerProps, selectPosition } from "./position.ts";

const WIDTH = 560;
const PADDING = 20;
const LINE_HEIGHT = 22;
const MAX_SCALE = 1.6;
/** In columns, of which an ideograph takes two. */
const MAX_LINE_WIDTH = 60;

/** A self-contained SVG document: the board, with the result below it. */
export function renderSvgImage(props: AnswerProps): string {
  const { file, locale } = props;
  const { view, pages } = CATALOGS[locale];
  const { timeline, caseIndex, step, summary } = selectPosition(props);
  const { viewBox, shapes, caption } = renderCase(file.kind, timeline.getRenderState(step), view);
  const scale = Math.min(MAX_SCALE, (WIDTH - 2 * PADDING) / Math.max(viewBox.width, viewBox.height));
  const [width, height] = [roundToTenths(viewBox.width * scale), roundToTenths(viewBox.height * scale)];
  const caseName = formatCaseName(file, caseIndex, view);
  const lines = [
    summary.proof ?? "",
    step > 0 && timeline.route ? pages.answer.afterMove(caseName, step) : caseName,
    timeline.route,
    caption ?? "",
  ].filter(Boolean);
  const headlineY = height + 2 * PADDING + 10;
  const size = { width: WIDTH, height: Math.ceil(headlineY + lines.length * LINE_HEIGHT + PADDING) };
  const bounds = { viewBox: `0 0 ${WIDTH} ${size.height}`, ...size };
  const textLines = lines.map((line, index) => {
    const fontFamily = line === timeline.route ? "monospace" : undefined;
    return (
      <text x={WIDTH / 2} y={headlineY + (index + 1) * LINE_HEIGHT} font-family={fontFamily}>
        {escapeControlCharacters(truncateToWidth(line, MAX_LINE_WIDTH))}
      </text>
    );
  });
  return String(
    <svg
      xmlns="http://www.w3.org/2000/svg"
      class="drawing"
      role="img"
      xml:lang={LANGUAGE_TAGS[locale]}
      {...bounds}
    >
      <title>{escapeControlCharacters(formatPageTitle(file, caseIndex, summary, view))}</title>
      <style>{raw(createDrawingCss())}</style>
      <desc>{escapeControlCharacters(summary.detail)}</desc>
      <rect class={getColorClass("paper")} {...size} rx="12" />
      <ClippedSvg viewBox={viewBox} viewport={{ x: (WIDTH - width) / 2, y: PADDING, width, height }}>
        {shapes}
      </ClippedSvg>
      <g text-anchor="middle" font-size="14" class={getColorClass("faint")}>
        <text class={getColorClass("ink")} x={WIDTH / 2} y={headlineY} font-size="20" font-weight="700">
          {summary.headline}
        </text>
        {textLines}
      </g>
    </svg>,
  );
}
