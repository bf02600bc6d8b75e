import { type RouteConfig, z } from "@hono/zod-openapi";
import { toDescription } from "./descriptions.ts";
import { Problem, SolveResponse } from "./schemas.ts";

export const TEXT_CONTENT = { "text/plain": { schema: z.string() } };

const PAGE_CONTENT = { "text/html": { schema: z.string() } };

export const ANSWER_RESPONSE = {
  description: toDescription({ id: "answerResponse" }),
  headers: z.object({
    "Content-Location": z
      .string()
      .optional()
      .describe(toDescription({ id: "permalinkHeader" })),
    "Cache-Status": z
      .string()
      .optional()
      .describe(toDescription({ id: "cacheStatusHeader" })),
  }),
  content: { ...TEXT_CONTENT, "application/json": { schema: SolveResponse }, ...PAGE_CONTENT },
};

const ERRORS = {
  400: "badRequest",
  404: "notFound",
  413: "tooLarge",
  429: "rateLimited",
  500: "corruptRecord",
  503: "storeUnavailable",
} as const;

export function describeErrors(...statuses: (keyof typeof ERRORS)[]): RouteConfig["responses"] {
  const content = { ...TEXT_CONTENT, "application/problem+json": { schema: Problem }, ...PAGE_CONTENT };
  return Object.fromEntries(
    statuses.map((status) => [status, { description: toDescription({ id: ERRORS[status] }), content }]),
  );
}

export function describeFields(schema: z.ZodType): Record<string, { schema: z.ZodType }> {
  return { "application/json": { schema }, "multipart/form-data": { schema } };
}

export function describeForm(schema: z.ZodType): Record<string, { schema: z.ZodType }> {
  return { "multipart/form-data": { schema }, "application/x-www-form-urlencoded": { schema } };
}
