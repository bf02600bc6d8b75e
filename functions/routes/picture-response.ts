import type { Locale } from "../../shared/messages/locale.ts";
import type { LinkQuery } from "../../shared/services/link-query.ts";
import { chargeWork } from "../http/budget.ts";
import type { AppContext } from "../http/context.ts";
import type { HeaderMap } from "../http/headers.ts";
import { getLanguageHeaders } from "../http/language.ts";
import { createImageResponse } from "../http/responses.ts";
import { renderSvgImage } from "../pages/image.tsx";
import { getStaticPreviewPath, renderPreview } from "../pages/preview.tsx";
import type { Answer } from "./answer.ts";
import { getAnswerHeaders } from "./answer-response.ts";
import { estimatePngWork, MAX_RASTERIZED_LENGTH } from "./render-work.ts";

const FINISHED_MAX_AGE_SECONDS = 24 * 60 * 60;
/** For a result that a larger budget or a newer solver may improve. */
const UNFINISHED_MAX_AGE_SECONDS = 60;

export function createSvgResponse(answer: Answer, query: LinkQuery, locale: Locale): Response {
  const headers = { ...getPictureHeaders(answer), ...getLanguageHeaders(locale) };
  return createImageResponse(renderSvgImage({ ...answer, query, locale }), "svg+xml", headers);
}

/** If rasterizing would exceed the budget, as it always does on the Free plan, redirects to a static picture. */
export async function createPngResponse(
  context: AppContext,
  answer: Answer,
  query: LinkQuery,
): Promise<Response> {
  const svg = renderPreview({ ...answer, query });
  if (svg.length > MAX_RASTERIZED_LENGTH || !(await chargeWork(context, estimatePngWork(svg.length)))) {
    const headers = getPictureHeaders({ ...answer, isFinished: false });
    return new Response(null, {
      status: 302,
      headers: { ...headers, Location: getStaticPreviewPath(answer.file.kind) },
    });
  }
  // The import instantiates the WebAssembly module, which no other response needs.
  const { rasterizeSvg } = await import("../png/rasterizer.ts");
  return createImageResponse(rasterizeSvg(svg), "png", getPictureHeaders(answer));
}

/** Under `store=false`, the answer's own `Cache-Control` takes precedence. */
function getPictureHeaders(answer: Answer): HeaderMap {
  const isFinal = answer.isFinished && answer.outcomes.every(({ status }) => status !== "undecided");
  const maxAge = isFinal ? FINISHED_MAX_AGE_SECONDS : UNFINISHED_MAX_AGE_SECONDS;
  return { "Cache-Control": `public, max-age=${maxAge}`, ...getAnswerHeaders(answer) };
}
