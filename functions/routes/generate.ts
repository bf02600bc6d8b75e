import { createRoute } from "@hono/zod-openapi";
import { REQUEST_LIMITS } from "../../shared/core/limits.ts";
import { DEFAULT_CASE_COUNT, generateCases } from "../../shared/services/generate.ts";
import { serializeCases } from "../../shared/services/puzzle-file.ts";
import { getRootBudget, runRateLimited } from "../http/budget.ts";
import type { AppContext } from "../http/context.ts";
import { RequestError } from "../http/request-error.ts";
import { createTextResponse } from "../http/responses.ts";
import { validateQuery } from "../http/validation.ts";
import { toDescription } from "./descriptions.ts";
import { describeErrors, TEXT_CONTENT } from "./route.ts";
import { GenerateQuery } from "./schemas.ts";

export const generateRoute = createRoute({
  method: "get",
  path: "/api/generate",
  operationId: "generate",
  summary: toDescription({ id: "generateSummary" }),
  description: toDescription({ id: "generate" }),
  request: { query: GenerateQuery },
  responses: {
    200: { description: toDescription({ id: "generateResponse" }), content: TEXT_CONTENT },
    ...describeErrors(400, 413, 429),
  },
});

export async function handleGenerate(context: AppContext): Promise<Response> {
  const { kind, count = DEFAULT_CASE_COUNT, seed, size, style } = validateQuery(GenerateQuery, context);
  // Work that is charged to the root budget also counts against its child.
  const generator = generateCases(kind, { count, seed, size, style }, getRootBudget(context));
  const cases: unknown[] = [];
  let byteCount = 0;
  await runRateLimited(context, (budget) => {
    while (!budget.isExhausted) {
      const { done, value } = generator.next();
      if (done) return true;
      byteCount += serializeCases({ kind, cases: [value] }).length;
      if (byteCount > REQUEST_LIMITS.maxBytes) return true;
      cases.push(value);
    }
    return false;
  });
  if (cases.length === count) return createTextResponse(serializeCases({ kind, cases }));
  throw new RequestError("too-large", { id: "generatedTextTooLarge", caseCount: cases.length });
}
