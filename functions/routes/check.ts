import { createRoute, z } from "@hono/zod-openapi";
import { type CheckReport, checkOutput } from "../../shared/services/check.ts";
import { addFailureLinks, formatCheckReport } from "../../shared/services/check-report.ts";
import { getRootBudget, runRateLimited } from "../http/budget.ts";
import { type AppContext, getBaseUrl } from "../http/context.ts";
import { readFields } from "../http/fields.ts";
import { getLanguageHeaders, negotiateLocale } from "../http/language.ts";
import { negotiateFormat } from "../http/negotiation.ts";
import { createJsonResponse, createTextResponse } from "../http/responses.ts";
import { validateFields, validateQuery } from "../http/validation.ts";
import { CATALOGS } from "../messages.ts";
import { getAnswer, getPermalinkUrl } from "./answer.ts";
import { toDescription } from "./descriptions.ts";
import { isStorageAllowed, parseInput } from "./input.ts";
import { describeErrors, describeFields, describeForm, TEXT_CONTENT } from "./route.ts";
import { CheckBody, CheckQuery, CheckResponse } from "./schemas.ts";

export const checkRoute = createRoute({
  method: "post",
  path: "/api/check",
  operationId: "check",
  summary: toDescription({ id: "checkSummary" }),
  description: toDescription({ id: "check" }),
  request: {
    query: CheckQuery,
    body: { required: true, content: { ...describeFields(CheckBody), ...describeForm(CheckBody) } },
  },
  responses: {
    200: {
      description: toDescription({ id: "checkResponse" }),
      headers: z.object({
        "Content-Location": z
          .string()
          .optional()
          .describe(toDescription({ id: "shortLinkHeader" })),
      }),
      content: { ...TEXT_CONTENT, "application/json": { schema: CheckResponse } },
    },
    ...describeErrors(400, 413, 429),
  },
});

export async function handleCheck(context: AppContext): Promise<Response> {
  const query = validateQuery(CheckQuery, context);
  const options = validateFields(CheckBody, await readFields(context), query);
  const file = parseInput(context, options);
  const shouldStore = isStorageAllowed(options);
  const answer = await getAnswer(context, file, {
    shouldStore,
    shortLink: options.link ? "always" : "never",
    reservedWork: Infinity,
  });
  const { outcomes, permalink } = answer;
  const locale = negotiateLocale(context);
  const messages = CATALOGS[locale].checks;
  const settings = { outcomes, messages, hasStrictTies: options.ties === "strict" };
  let report!: CheckReport;
  await runRateLimited(context, (budget) => {
    report = checkOutput(file, options.output, { ...settings, budget });
    return !budget.isExhausted;
  });
  const budget = getRootBudget(context);
  report = addFailureLinks(report, file, getBaseUrl(context), { permalink, shouldStore, budget });
  const shortLink = answer.isPuzzleStored && getPermalinkUrl(answer);
  const headers = { ...getLanguageHeaders(locale), ...(shortLink && { "Content-Location": shortLink }) };
  return negotiateFormat(context) === "json"
    ? createJsonResponse(report, headers)
    : createTextResponse(formatCheckReport(report, messages, { shouldListAccepted: true }), headers);
}
