import { createRoute, z } from "@hono/zod-openapi";
import { toDescription } from "./descriptions.ts";
import { ANSWER_RESPONSE, describeErrors } from "./route.ts";
import { LinkQuery } from "./schemas.ts";

/** Captures the path, the query that a permalink may have, and an extension after that query. */
const APPENDED_SUFFIX_PATTERN =
  /^([^?]*)\?((?:objective=\w+&)?store=false|objective=\w+)(?=[.?])(\.\w+)?(?:[?&]|$)/;
const LINK_RESPONSES = {
  200: {
    ...ANSWER_RESPONSE,
    content: {
      ...ANSWER_RESPONSE.content,
      "image/svg+xml": { schema: z.string() },
      "image/png": { schema: z.string().meta({ contentMediaType: "image/png" }) },
    },
  },
  302: {
    description: toDescription({ id: "pictureRedirect" }),
    headers: z.object({ Location: z.string() }),
  },
};

export const portableLinkRoute = createRoute({
  method: "get",
  path: "/p/{packed}",
  operationId: "openPortableLink",
  summary: toDescription({ id: "portableLinkSummary" }),
  description: toDescription({ id: "portableLink" }),
  request: { params: z.object({ packed: z.string() }), query: LinkQuery },
  responses: { ...LINK_RESPONSES, ...describeErrors(400, 413, 429) },
});

export const shortLinkRoute = createRoute({
  method: "get",
  path: "/s/{id}",
  operationId: "openShortLink",
  summary: toDescription({ id: "shortLinkSummary" }),
  description: toDescription({ id: "shortLink" }),
  request: { params: z.object({ id: z.string() }), query: LinkQuery },
  responses: { ...LINK_RESPONSES, ...describeErrors(400, 404, 413, 429, 500, 503) },
});

/** Moves an extension or a query that was appended to a permalink with its own query to where it belongs. */
export function normalizeLinkUrl(url: string): string {
  return url.replace(APPENDED_SUFFIX_PATTERN, "$1$3?$2&");
}
