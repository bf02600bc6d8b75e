/** The language of this thread, which its entry point selects once. */
import * as english from "../shared/messages/en/command-catalog.ts";
import { findLocale, LOCALES, type Locale, matchLocale } from "../shared/messages/locale.ts";
import * as chinese from "../shared/messages/zh/command-catalog.ts";

/** The build defers the evaluation of each module to the first use of its export. */
const CATALOG_LOADERS: Record<Locale, () => english.CommandCatalog> = {
  en: () => english.COMMAND_CATALOG,
  zh: () => chinese.COMMAND_CATALOG,
};

let currentLocale: Locale = LOCALES[0];

export function selectLocale(locale: Locale): void {
  currentLocale = locale;
}

export function getLocale(): Locale {
  return currentLocale;
}

export function getMessages(locale = currentLocale): english.CommandCatalog {
  return CATALOG_LOADERS[locale]();
}

/**
 * The last `--lang` in `commandArguments`, or else the locale of `environment` by POSIX precedence, where an empty
 * variable counts as unset. It runs before the arguments are parsed, since the parser needs its help text and errors.
 */
export function detectLocale(commandArguments: readonly string[], environment: NodeJS.ProcessEnv): Locale {
  let value: string | undefined;
  for (const [index, word] of commandArguments.entries()) {
    if (word === "--") break;
    if (word === "--lang") value = commandArguments[index + 1];
    else if (word.startsWith("--lang=")) value = word.slice("--lang=".length);
  }
  const { LC_ALL, LC_MESSAGES, LANG } = environment;
  return findLocale(value) ?? matchLocale(LC_ALL || LC_MESSAGES || LANG || "") ?? LOCALES[0];
}
