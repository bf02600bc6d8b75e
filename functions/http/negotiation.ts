import { accepts } from "hono/accepts";
import type { AppContext } from "./context.ts";

export type ResponseFormat = "text" | "json" | "html";

const FORMATS: Record<string, ResponseFormat> = {
  "text/plain": "text",
  "application/json": "json",
  "application/problem+json": "json",
  "text/html": "html",
};
const ACCEPT_OPTIONS = { header: "Accept", supports: Object.keys(FORMATS), default: "text/plain" } as const;

/** The `format` option, in the body or else the query, overrides the `Accept` header. */
export function negotiateFormat(context: AppContext): ResponseFormat {
  const format = context.get("bodyFields")?.format || context.req.query("format");
  if (format === "text" || format === "json" || format === "html") return format;
  return FORMATS[accepts(context, ACCEPT_OPTIONS)];
}
