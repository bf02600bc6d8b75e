import { z } from "@hono/zod-openapi";
import { LOCALES } from "../../shared/messages/locale.ts";
import { type AppContext, getBaseUrl } from "../http/context.ts";
import { readFields } from "../http/fields.ts";
import { formatLanguageCookie, getLanguageHeaders } from "../http/language.ts";
import { createPageResponse } from "../http/responses.ts";
import { validateFields, validateQuery } from "../http/validation.ts";
import { renderHomePage } from "../pages/home.tsx";
import { getFormValues } from "./form.ts";
import { FormBody } from "./schemas.ts";

const SwitchQuery = z.object({ lang: z.enum(LOCALES) });
const SwitchBody = FormBody.extend({ next: z.string().optional() });

/**
 * Stores `lang` in the cookie, and redirects to the page at `next`. Without `next` the body is the home page's form,
 * which is returned in the new language with its values.
 */
export async function handleLanguageSwitch(context: AppContext): Promise<Response> {
  const { lang: locale } = validateQuery(SwitchQuery, context);
  const { next, ...form } = validateFields(SwitchBody, await readFields(context), {});
  const baseUrl = getBaseUrl(context);
  const cookie = { "Set-Cookie": formatLanguageCookie(locale) };
  if (next !== undefined) {
    const headers = { ...cookie, Location: baseUrl + getReturnPath(next, baseUrl) };
    return new Response(null, { status: 303, headers });
  }
  const page = renderHomePage({ ...getFormValues(form), input: form.input || form.file, baseUrl, locale });
  return createPageResponse(page, { ...cookie, ...getLanguageHeaders(locale), "Cache-Control": "no-store" });
}

/** The path and query of `url`, never its origin, and without a `lang` that would override the cookie. */
function getReturnPath(url: string, baseUrl: string): string {
  const parsedUrl = URL.parse(url, baseUrl);
  if (!parsedUrl?.pathname.startsWith("/")) return "/";
  parsedUrl.searchParams.delete("lang");
  return parsedUrl.pathname + parsedUrl.search;
}
