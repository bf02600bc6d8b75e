import type { Locale } from "../../shared/messages/locale.ts";
import type { LinkQuery } from "../../shared/services/link-query.ts";
import { createApiReport, formatOutput } from "../../shared/services/report.ts";
import type { HeaderMap } from "../http/headers.ts";
import { getLanguageHeaders } from "../http/language.ts";
import type { ResponseFormat } from "../http/negotiation.ts";
import { createJsonResponse, createPageResponse, createTextResponse } from "../http/responses.ts";
import { CATALOGS } from "../messages.ts";
import { renderAnswerPage } from "../pages/answer.tsx";
import { type Answer, getPermalinkUrl } from "./answer.ts";

export function getAnswerHeaders(answer: Answer): HeaderMap {
  const headers: HeaderMap = { "Cache-Status": `legwork; ${answer.cacheStatus}` };
  const permalink = getPermalinkUrl(answer);
  if (permalink) headers["Content-Location"] = permalink;
  if (!answer.shouldStore) headers["Cache-Control"] = "no-store";
  return headers;
}

/** `query` and `notice` apply to a page. The judge's output has no language. */
export async function createAnswerResponse(
  answer: Answer,
  format: ResponseFormat,
  locale: Locale,
  { query = {}, notice }: { query?: LinkQuery; notice?: string } = {},
): Promise<Response> {
  const { file, outcomes, cacheStatus } = answer;
  if (format === "text") return createTextResponse(formatOutput(file, outcomes), getAnswerHeaders(answer));
  const headers = { ...getAnswerHeaders(answer), ...getLanguageHeaders(locale) };
  if (format === "html")
    return createPageResponse(renderAnswerPage({ ...answer, query, notice, locale }), headers);
  const metadata = {
    id: await answer.getId(),
    permalink: getPermalinkUrl(answer),
    isCached: cacheStatus === "hit",
  };
  return createJsonResponse(createApiReport(file, outcomes, metadata, CATALOGS[locale].input), headers);
}
