/** The picture that chat previews show, as SVG for the rasterizer: the board, with the result beside it. */
import { raw } from "hono/html";
import { STATIC_PREVIEW_CAPTION } from "../../shared/messages/en/pages.ts";
import { truncateText } from "../../shared/messages/formatting.ts";
import type { Kind } from "../../shared/puzzles/definitions.ts";
import { parsePuzzle } from "../../shared/services/parse.ts";
import { ClippedSvg } from "../../shared/ui/components/board.tsx";
import { type Color, createDrawingCss, getColorClass } from "../../shared/ui/drawing/palette.ts";
import type { Drawing } from "../../shared/ui/interfaces.ts";
import { EXAMPLES } from "../../shared/ui/puzzles/examples.ts";
import { describeCase, renderCase } from "../../shared/ui/puzzles/renderers.ts";
import { ReplayTimeline } from "../../shared/ui/replay-timeline.ts";
import { formatCaseName } from "../../shared/ui/summary.ts";
import { CATALOGS } from "../messages.ts";
import { type AnswerProps, selectPosition } from "./position.ts";

export const PREVIEW_SIZE = { width: 1200, height: 630 };

const BOARD_BOUNDS = { x: 40, y: 40, width: 660, height: 550 };
const TEXT_BOUNDS = { x: 740, y: 110, width: 430 };
/** The advance of a glyph and the height of a line, as multiples of the font size. */
const GLYPH_WIDTH = 0.6;
const LINE_HEIGHT = 1.3;
const PARAGRAPH_GAP = 22;
const MAX_LINE_COUNT = 3;
/** The bundled font covers Latin-1 and common punctuation, so the picture is in English for every reader. */
const LOCALE = "en";
const { view, pages } = CATALOGS[LOCALE];
const UNSUPPORTED_CHARACTER = /[^\n -~\u00a0-\u00ff\u2013\u2014\u2018\u2019\u201c\u201d\u2026]/gu;

type Paragraph = { text: string; fontSize: number; color: Color; isBold?: boolean };

export function renderPreview(props: Omit<AnswerProps, "locale">): string {
  const { file } = props;
  const { timeline, caseIndex, step, summary } = selectPosition({ ...props, locale: LOCALE });
  const caseName = formatCaseName(file, caseIndex, view);
  const name = caseName.match(UNSUPPORTED_CHARACTER) ? view.puzzleNames[file.kind] : caseName;
  const size = describeCase(file.kind, timeline.start, view);
  return renderCard(renderCase(file.kind, timeline.getRenderState(step), view), [
    { text: name, fontSize: 32, color: "ink" },
    { text: summary.headline, fontSize: 52, color: summary.tone === "bad" ? "alarm" : "ink", isBold: true },
    ...(summary.proof ? [{ text: summary.proof, fontSize: 24, color: "ink" } as const] : []),
    {
      text: step > 0 && timeline.route ? pages.answer.afterMove(size, step) : size,
      fontSize: 24,
      color: "faint",
    },
  ]);
}

/** The picture for any puzzle of `kind`, which the build rasterizes. Its board is an example. */
export function renderStaticPreview(kind: Kind): string {
  const [example] = parsePuzzle(EXAMPLES[kind][0].text, { kind }).cases;
  return renderCard(renderCase(kind, new ReplayTimeline(kind, example).getRenderState(0), view), [
    { text: view.puzzleNames[kind], fontSize: 52, color: "ink", isBold: true },
    { text: STATIC_PREVIEW_CAPTION, fontSize: 24, color: "faint" },
  ]);
}

export function getStaticPreviewPath(kind: Kind): string {
  return `/preview-${kind}.png`;
}

function renderCard({ viewBox, shapes }: Drawing, paragraphs: Paragraph[]): string {
  let baseline = TEXT_BOUNDS.y;
  const textLines = paragraphs.flatMap(({ text, fontSize, color, isBold }) => {
    baseline += PARAGRAPH_GAP;
    return wrapText(text, Math.floor(TEXT_BOUNDS.width / fontSize / GLYPH_WIDTH)).map((line) => {
      baseline += Math.round(fontSize * LINE_HEIGHT);
      const font = { "font-size": fontSize, "font-weight": isBold ? 700 : 400 };
      return (
        <text class={getColorClass(color)} x={TEXT_BOUNDS.x} y={baseline} {...font}>
          {line}
        </text>
      );
    });
  });
  const scale = Math.min(BOARD_BOUNDS.width / viewBox.width, BOARD_BOUNDS.height / viewBox.height);
  const [width, height] = [Math.ceil(viewBox.width * scale), Math.ceil(viewBox.height * scale)];
  const x = BOARD_BOUNDS.x + (BOARD_BOUNDS.width - width) / 2;
  const y = BOARD_BOUNDS.y + (BOARD_BOUNDS.height - height) / 2;
  const svg = String(
    <svg xmlns="http://www.w3.org/2000/svg" class="drawing" {...PREVIEW_SIZE}>
      <title>Legwork</title>
      <style>{raw(createDrawingCss())}</style>
      <rect class={getColorClass("paper")} {...PREVIEW_SIZE} />
      <ClippedSvg viewBox={viewBox} viewport={{ x, y, width, height }}>
        {shapes}
      </ClippedSvg>
      <text
        class={getColorClass("hero")}
        x={TEXT_BOUNDS.x}
        y={TEXT_BOUNDS.y}
        font-size="32"
        font-weight="700"
      >
        Legwork
      </text>
      {textLines}
    </svg>,
  );
  // The text of an invalid case, or a letter of a route, can be any character.
  return svg.replace(UNSUPPORTED_CHARACTER, "?");
}

/** At most `MAX_LINE_COUNT` lines of `columnCount` characters, broken after a comma or else at a space. */
function wrapText(text: string, columnCount: number): string[] {
  const linePattern = new RegExp(
    `\\S.{0,${columnCount - 2}}(?:.?$|,(?= ))|\\S.{0,${columnCount - 1}}(?= )|\\S{${columnCount}}`,
    "g",
  );
  const lines = text.slice(0, 2 * MAX_LINE_COUNT * columnCount).match(linePattern) ?? [];
  const lastLine = truncateText(lines.slice(MAX_LINE_COUNT - 1).join(" "), columnCount - 1);
  return [...lines.slice(0, MAX_LINE_COUNT - 1), lastLine].filter(Boolean);
}
