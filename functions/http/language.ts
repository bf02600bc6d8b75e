/** The language of a response. No link and no KV record has one, so a link opens in the language of its reader. */
import { generateCookie, getCookie } from "hono/cookie";
import { type DetectorOptions, detectFromHeader } from "hono/language";
import { findLocale, LANGUAGE_TAGS, LOCALES, type Locale } from "../../shared/messages/locale.ts";
import type { AppContext } from "./context.ts";
import type { HeaderMap } from "./headers.ts";

/** The cookie's value is that of the `lang` option. Browsers keep it across releases. */
const COOKIE_NAME = "lang";
const COOKIE_OPTIONS = { maxAge: 365 * 24 * 60 * 60, httpOnly: true, sameSite: "Lax" } as const;
const HEADER_OPTIONS = {
  lookupFromHeaderKey: "Accept-Language",
  supportedLanguages: [...LOCALES],
  ignoreCase: true,
} as DetectorOptions;

/** The `lang` option, in the body or else the query, overrides the cookie, which overrides `Accept-Language`. */
export function negotiateLocale(context: AppContext): Locale {
  return (
    findLocale(context.get("bodyFields")?.lang) ??
    findLocale(context.req.query("lang")) ??
    findLocale(getCookie(context, COOKIE_NAME)) ??
    findLocale(detectFromHeader(context, HEADER_OPTIONS)) ??
    LOCALES[0]
  );
}

/** For a response that has text in the negotiated `locale`. */
export function getLanguageHeaders(locale: Locale): HeaderMap {
  return { "Content-Language": LANGUAGE_TAGS[locale], Vary: "Accept, Accept-Language, Cookie" };
}

/** The value of a `Set-Cookie` header that selects `locale` for the browser's later requests. */
export function formatLanguageCookie(locale: Locale): string {
  return generateCookie(COOKIE_NAME, locale, COOKIE_OPTIONS);
}
