import type { Locale } from "../../shared/messages/locale.ts";
import { getEngine } from "../../shared/puzzles/engines.ts";
import { parsePortableLink } from "../../shared/services/link.ts";
import type { LinkQuery } from "../../shared/services/link-query.ts";
import { applyObjective, serializeCases } from "../../shared/services/puzzle-file.ts";
import { getRootBudget } from "../http/budget.ts";
import { type AppContext, getBaseUrl } from "../http/context.ts";
import { negotiateLocale } from "../http/language.ts";
import { negotiateFormat, type ResponseFormat } from "../http/negotiation.ts";
import { RequestError } from "../http/request-error.ts";
import { createTextResponse } from "../http/responses.ts";
import { validateQuery } from "../http/validation.ts";
import { resolveShortLink } from "../storage/short-link.ts";
import { type Answer, getAnswer } from "./answer.ts";
import { createAnswerResponse } from "./answer-response.ts";
import { isStorageAllowed } from "./input.ts";
import { createPngResponse, createSvgResponse } from "./picture-response.ts";
import { chargeReplay, estimateRenderWork } from "./render-work.ts";
import { LinkQuery as LinkQuerySchema } from "./schemas.ts";

type LinkFormat = ResponseFormat | "svg" | "png";

const EXTENSION_PATTERN = /\.(in|out|json|svg|png)$/;
const EXTENSION_FORMATS: Record<string, LinkFormat> = { out: "text", json: "json", svg: "svg", png: "png" };
/** The crawlers that generate link previews in chat clients need HTML, but do not request it in `Accept`. */
const PREVIEW_USER_AGENT = /bot\b|facebookexternalhit|whatsapp|preview|mastodon/i;

/** Handles both portable and short links. */
export async function handleLink(context: AppContext): Promise<Response> {
  const {
    store,
    format: formatOverride,
    objective,
    lang,
    ...query
  } = validateQuery(LinkQuerySchema, context);
  const { packed, id }: Record<string, string> = context.req.param();
  const [name, extension] = (packed ?? id).split(EXTENSION_PATTERN);
  const { file: linkedFile, ...stored } = id
    ? await resolveShortLink(context, name)
    : { file: parsePortableLink(name, getRootBudget(context)) };
  const file = applyObjective(linkedFile, objective);
  const [caseNumber, caseCount] = [query.case ?? 1, file.cases.length];
  if (caseNumber > caseCount)
    throw new RequestError("bad-option", { id: "caseOutOfRange", caseNumber, caseCount });
  if (extension === "in") return createTextResponse(serializeCases(file));

  const explicitFormat = EXTENSION_FORMATS[extension] ?? formatOverride;
  const format = explicitFormat ?? negotiateLinkFormat(context);
  const answer = await getAnswer(context, file, {
    shouldStore: isStorageAllowed({ store }),
    shortLink: "never",
    reservedWork: estimateRenderWork(query, format === "png"),
    link: `${getBaseUrl(context)}/${id ? "s" : "p"}/${name}`,
    ...stored,
  });
  const response = await createLinkResponse(context, answer, format, query, lang ?? negotiateLocale(context));
  if (!explicitFormat) response.headers.append("Vary", "User-Agent");
  return response;
}

function negotiateLinkFormat(context: AppContext): ResponseFormat {
  return PREVIEW_USER_AGENT.test(context.req.header("User-Agent") ?? "") ? "html" : negotiateFormat(context);
}

async function createLinkResponse(
  context: AppContext,
  answer: Answer,
  format: LinkFormat,
  query: LinkQuery,
  locale: Locale,
): Promise<Response> {
  if (format === "text" || format === "json")
    return createAnswerResponse(applyLinkRoute(context, answer, query), format, locale);
  // A page or an image replays the submitted route itself, and also needs the solver's outcome.
  await chargeReplay(context, answer, query);
  if (format === "html") return createAnswerResponse(answer, format, locale, { query });
  return format === "svg"
    ? createSvgResponse(answer, query, locale)
    : createPngResponse(context, answer, query);
}

function applyLinkRoute(
  context: AppContext,
  answer: Answer,
  { case: caseNumber = 1, route }: LinkQuery,
): Answer {
  const { file, outcomes } = answer;
  const index = caseNumber - 1;
  const { checker } = getEngine(file.kind);
  const solverOutcome = outcomes[index];
  if (!route || solverOutcome.status === "invalid") return answer;
  const outcome = checker.applySubmittedRoute?.(
    file.cases[index],
    route,
    solverOutcome,
    getRootBudget(context),
    file.objective,
  );
  return outcome ? { ...answer, outcomes: outcomes.with(index, outcome) } : answer;
}
