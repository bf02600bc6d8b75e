import { createRoute, OpenAPIHono, type RouteConfig, z } from "@hono/zod-openapi";
import { license, version } from "../../package.json";
import type { Locale } from "../../shared/messages/locale.ts";
import type { AppContext } from "../http/context.ts";
import { getLanguageHeaders, negotiateLocale } from "../http/language.ts";
import { negotiateFormat } from "../http/negotiation.ts";
import { createJsonResponse, createTextResponse } from "../http/responses.ts";
import { validateQuery } from "../http/validation.ts";
import { CATALOGS } from "../messages.ts";
import { checkRoute, handleCheck } from "./check.ts";
import { formatDescriptions, toDescription } from "./descriptions.ts";
import { formRoute, handleForm } from "./form.ts";
import { generateRoute, handleGenerate } from "./generate.ts";
import { handleLink } from "./link-handler.ts";
import { portableLinkRoute, shortLinkRoute } from "./links.ts";
import { TEXT_CONTENT } from "./route.ts";
import { LanguageQuery } from "./schemas.ts";
import { handleSolve, solveRoute } from "./solve.ts";

type RouteHandler = (context: AppContext) => Response | Promise<Response>;

const healthRoute = createRoute({
  method: "get",
  path: "/api/health",
  operationId: "health",
  summary: toDescription({ id: "healthSummary" }),
  // Described but not validated, so that the health check never fails.
  parameters: [
    {
      name: "format",
      in: "query",
      description: toDescription({ id: "healthFormat" }),
      schema: { type: "string" },
    },
  ],
  responses: {
    200: {
      description: toDescription({ id: "healthResponse" }),
      content: { ...TEXT_CONTENT, "application/json": { schema: z.object({ status: z.literal("ok") }) } },
    },
  },
});

const openApiRoute = createRoute({
  method: "get",
  path: "/api/openapi.json",
  operationId: "describe",
  summary: toDescription({ id: "documentSummary" }),
  request: { query: LanguageQuery },
  responses: {
    200: {
      description: toDescription({ id: "documentResponse" }),
      content: { "application/json": { schema: z.looseObject({}) } },
    },
  },
});

export const ROUTES: readonly [RouteConfig & { getRoutingPath(): string }, RouteHandler][] = [
  [solveRoute, handleSolve],
  [checkRoute, handleCheck],
  [generateRoute, handleGenerate],
  [portableLinkRoute, handleLink],
  [shortLinkRoute, handleLink],
  [formRoute, handleForm],
  [healthRoute, handleHealth],
  [openApiRoute, handleOpenApi],
];

export function createOpenApiDocument(locale: Locale): object {
  const app = new OpenAPIHono();
  for (const [route] of ROUTES) app.openAPIRegistry.registerPath(route);
  const description = toDescription({ id: "service" });
  const info = { title: "Legwork", description, version, license: { name: license, identifier: license } };
  const document = app.getOpenAPI31Document({ openapi: "3.1.0", info, servers: [{ url: "/" }] });
  return formatDescriptions(document, CATALOGS[locale].api);
}

function handleOpenApi(context: AppContext): Response {
  const { lang: locale = negotiateLocale(context) } = validateQuery(LanguageQuery, context);
  return createJsonResponse(createOpenApiDocument(locale), getLanguageHeaders(locale));
}

function handleHealth(context: AppContext): Response {
  const isJson = negotiateFormat(context) === "json";
  return isJson ? createJsonResponse({ status: "ok" }) : createTextResponse("ok\n");
}
