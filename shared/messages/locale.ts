/** The values of the `lang` option. The first is the default. */
export const LOCALES = ["en", "zh"] as const;

export type Locale = (typeof LOCALES)[number];

/** BCP 47, for `<html lang>` and `Content-Language`. */
export const LANGUAGE_TAGS: Record<Locale, string> = { en: "en", zh: "zh-CN" };

/** Undefined unless `value` is exactly a value of the `lang` option. */
export function findLocale(value: unknown): Locale | undefined {
  return LOCALES.find((locale) => locale === value);
}

/** The locale for the language of a BCP 47 tag or a POSIX locale name, such as `zh-TW` or `zh_CN.UTF-8`. */
export function matchLocale(name: string): Locale | undefined {
  return findLocale(name.split(/[-_.@]/, 1)[0].toLowerCase());
}
