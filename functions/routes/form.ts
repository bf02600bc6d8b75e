import { createRoute, z } from "@hono/zod-openapi";
import { MAX_PERMALINK_LENGTH } from "../../shared/core/limits.ts";
import { createPortableLink, serializePuzzle } from "../../shared/services/link.ts";
import { addLinkQuery } from "../../shared/services/link-query.ts";
import { type AppContext, getBaseUrl } from "../http/context.ts";
import { readFields } from "../http/fields.ts";
import { negotiateLocale } from "../http/language.ts";
import { RequestError } from "../http/request-error.ts";
import { validateFields, validateQuery } from "../http/validation.ts";
import { CATALOGS } from "../messages.ts";
import { type FormValues, renderHomePage } from "../pages/home.tsx";
import { getAnswer, getPermalinkUrl } from "./answer.ts";
import { createAnswerResponse } from "./answer-response.ts";
import { toDescription } from "./descriptions.ts";
import { isStorageAllowed, parseInput } from "./input.ts";
import { ANSWER_RESPONSE, describeErrors, describeFields, describeForm } from "./route.ts";
import { FormBody, SolveQuery } from "./schemas.ts";

export const formRoute = createRoute({
  method: "post",
  path: "/solve",
  operationId: "submitForm",
  summary: toDescription({ id: "formSummary" }),
  description: toDescription({ id: "form" }),
  request: {
    query: SolveQuery,
    body: { required: true, content: { ...describeForm(FormBody), ...describeFields(FormBody) } },
  },
  responses: {
    200: { ...ANSWER_RESPONSE, description: toDescription({ id: "formResponse" }) },
    303: { description: toDescription({ id: "formRedirect" }), headers: z.object({ Location: z.string() }) },
    ...describeErrors(400, 413, 429),
  },
});

export async function handleForm(context: AppContext): Promise<Response> {
  const query = validateQuery(SolveQuery, context);
  const form = validateFields(FormBody, await readFields(context), query);
  const { format = "html" } = form;
  const values = getFormValues(form);
  const { shouldStore, shouldShortenLink } = values;
  const baseUrl = getBaseUrl(context);
  const locale = negotiateLocale(context);
  if (format === "html")
    context.set("renderErrorPage", (error) => renderHomePage({ ...values, baseUrl, locale }, error));
  if (shouldShortenLink && !shouldStore)
    throw new RequestError("bad-option", { id: "conflictingStorageOptions" });
  const file = parseInput(context, values);
  // Opening a portable link solves its puzzle, so the redirect needs no search.
  const link = !shouldShortenLink && createPortableLink(baseUrl, serializePuzzle(file), MAX_PERMALINK_LENGTH);
  if (link) return context.redirect(addLinkQuery(link, { objective: file.objective }, shouldStore), 303);
  const answer = await getAnswer(context, file, { shouldStore, shortLink: "always", willRedirect: true });
  const shortLink = answer.isPuzzleStored && getPermalinkUrl(answer);
  if (shortLink) return context.redirect(shortLink, 303);
  const notice = shouldStore ? CATALOGS[locale].view.shortLinkRefused : undefined;
  return createAnswerResponse(answer, format, locale, { notice });
}

export function getFormValues(form: z.output<typeof FormBody>): FormValues {
  const { kind, symbols, objective } = form;
  const storage = { shouldStore: isStorageAllowed(form), shouldShortenLink: form.link === "short" };
  return { input: form.file || form.input || "", kind, symbols, objective, ...storage };
}
