import { HTTPException } from "hono/http-exception";
import { routePath } from "hono/route";
import type { ServerCatalog } from "../../shared/messages/en/server-catalog.ts";
import { formatMessage } from "../../shared/messages/message.ts";
import { formatError, InputError } from "../../shared/services/input-error.ts";
import { CATALOGS } from "../messages.ts";
import { renderErrorPage } from "../pages/error.tsx";
import { drainBody } from "./body.ts";
import { RETRY_AFTER_SECONDS } from "./budget.ts";
import type { AppContext } from "./context.ts";
import type { HeaderMap } from "./headers.ts";
import { getLanguageHeaders, negotiateLocale } from "./language.ts";
import { logError } from "./logging.ts";
import { negotiateFormat } from "./negotiation.ts";
import { type ErrorStatus, RequestError } from "./request-error.ts";
import { createJsonResponse, createPageResponse, createTextResponse } from "./responses.ts";

/** The application's only error handler. Responds with a sentence, a page, or RFC 9457 problem details. */
export async function handleError(cause: unknown, context: AppContext): Promise<Response> {
  await drainBody(context.req.raw);
  const locale = negotiateLocale(context);
  const messages = CATALOGS[locale];
  const error = formatKnownError(cause, messages);
  if (!(error instanceof InputError || error instanceof HTTPException)) {
    logError(context, "unexpected-error", error, { method: context.req.method, route: routePath(context) });
    return handleError(new RequestError(500, { id: "internalError" }), context);
  }
  const status =
    error instanceof HTTPException ? (error.status as ErrorStatus) : error.code === "too-large" ? 413 : 400;
  // An error is never cached: a missing short link may exist a minute later.
  const headers: HeaderMap = { ...getLanguageHeaders(locale), "Cache-Control": "no-store" };
  if (status === 429 || status === 503) headers["Retry-After"] = String(RETRY_AFTER_SECONDS);
  const routePage = status !== 500 && context.get("renderErrorPage")?.(error);
  if (routePage) return createPageResponse(routePage, headers, status);

  const { message } = error;
  const title = messages.reasonPhrases[status];
  const format = context.req.path.endsWith(".json") ? "json" : negotiateFormat(context);
  if (format === "text") return createTextResponse(`${message}\n`, headers, status);
  if (format === "html") {
    const returnUrl = context.req.method === "GET" ? context.req.url : "/";
    return createPageResponse(
      renderErrorPage({ status, title, message, locale, returnUrl }),
      headers,
      status,
    );
  }
  const details = error instanceof InputError && { ...error, name: undefined };
  const problem = { type: "about:blank", title, status, detail: message, ...details };
  return createJsonResponse(problem, { ...headers, "Content-Type": "application/problem+json" }, status);
}

/** A `RequestError` or a `DiagnosticError` becomes an error with a formatted message. Any other is unchanged. */
function formatKnownError(error: unknown, { input, requests }: ServerCatalog): unknown {
  if (!(error instanceof RequestError)) return formatError(error, input);
  const { codeOrStatus, detail } = error;
  const message = formatMessage(requests, detail);
  return typeof codeOrStatus === "string"
    ? new InputError(codeOrStatus, message)
    : new HTTPException(codeOrStatus, { message });
}
