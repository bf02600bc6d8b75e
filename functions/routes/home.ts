/** The home pages are static assets, one for each language. */
import type { Locale } from "../../shared/messages/locale.ts";
import { type AppContext, getBaseUrl } from "../http/context.ts";
import { type HeaderMap, PAGE_HEADERS } from "../http/headers.ts";
import { formatLanguageCookie, getLanguageHeaders, negotiateLocale } from "../http/language.ts";

export const HOME_PATHS: Record<Locale, string> = { en: "/", zh: "/zh/" };

export function handleHome(context: AppContext): Promise<Response> {
  return fetchHomePage(context, negotiateLocale(context));
}

/** Selects `locale` as the switch does, so that the pages that follow are in the same language. */
export function handleLocalizedHome(context: AppContext, locale: Locale): Promise<Response> {
  return fetchHomePage(context, locale, { "Set-Cookie": formatLanguageCookie(locale) });
}

/** Forwards the request's headers, so that the asset's own ETag can give a 304. */
async function fetchHomePage(context: AppContext, locale: Locale, headers?: HeaderMap): Promise<Response> {
  const { env, req } = context;
  const asset = await env.ASSETS.fetch(new Request(getBaseUrl(context) + HOME_PATHS[locale], req.raw));
  const response = new Response(asset.body, asset);
  for (const [name, value] of Object.entries({ ...PAGE_HEADERS, ...getLanguageHeaders(locale), ...headers }))
    response.headers.set(name, value);
  return response;
}
