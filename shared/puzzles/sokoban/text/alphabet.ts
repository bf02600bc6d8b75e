import { DiagnosticError } from "../../../core/diagnostic.ts";
import { joinStrings } from "../../../text/lines.ts";
import { normalizeCharacters } from "../../../text/normalization.ts";

/** Wall, floor, goal, box, box on goal, player, player on goal. */
const STANDARD_SYMBOLS = "# .$*@+";
/** Matches a character that has no meaning in a row of the standard or the `& B X` alphabet. */
export const NON_BOARD_SYMBOL = /[^#@+$*.pPbB&X_\-\s\d()|]/;
const VARIATION_SELECTOR = /\ufe0f/g;

/** Converts text to the standard alphabet, one code point at a time. */
export type Translator = (text: string) => string;

/** Returns undefined for the standard alphabet. Throws `DiagnosticError` unless `symbols` is a valid alphabet. */
export function createTranslator(symbols = STANDARD_SYMBOLS): Translator | undefined {
  if (symbols === STANDARD_SYMBOLS) return undefined;
  const characters = [...symbols.slice(0, 100).replace(VARIATION_SELECTOR, "")];
  const translations = new Map(characters.map((symbol, index) => [symbol, "#-.$*@+"[index]]));
  const counts = [characters.length, translations.size];
  if (counts.some((count) => count !== STANDARD_SYMBOLS.length) || /[\p{Cc}\p{Zl}\p{Zp}]/u.test(symbols))
    throw new DiagnosticError({ code: "bad-option", message: { id: "invalidSymbols", symbols } });
  if (characters[1] === " ") translations.set(" ", " ").set("\t", "\t");
  const translateOther = (character: string): string => {
    const normalized = normalizeCharacters(character).replace(VARIATION_SELECTOR, "");
    if (normalized.trim() === "") return translations.get(normalized) ?? "";
    // A character that is not in `symbols` must not acquire its standard meaning.
    const isInert = normalized.length <= 2 && [...normalized].every((part) => NON_BOARD_SYMBOL.test(part));
    return translations.get(normalized) ?? (isInert ? normalized : "?");
  };
  const cache = new Map(translations);
  function* translateCharacters(text: string): Iterable<string> {
    for (const character of text) {
      let translation = cache.get(character);
      if (translation === undefined) {
        translation = translateOther(character);
        cache.set(character, translation);
      }
      yield translation;
    }
  }
  return (text) => cache.get(text) ?? joinStrings(translateCharacters(text));
}

/** Converts the alphabet with `&` player, `B` box and `X` box on goal, unless `rows` have a standard piece. */
export function translateAmpersandAlphabet(rows: readonly string[]): readonly string[] {
  if (!rows.some((row) => row.includes("&")) || rows.some((row) => /[@+$*pPb]/.test(row))) return rows;
  return rows.map((row) => row.replaceAll("&", "@").replaceAll("B", "$").replaceAll("X", "*"));
}
