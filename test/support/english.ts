import { KINDS } from "../../shared/puzzles/definitions.ts";
import { listStyleNames } from "../../shared/services/generate.ts";

/** Proper names, keys, commands and option values, which are the same in every language. */
const UNTRANSLATED_WORDS = new Set([
  ..."Legwork English AcWing UVa UVALive Kattis Hydro testlib OpenAPI Cookie shell curl multipart".split(" "),
  ..."Ctrl Home End Maze Impossible".split(" "),
  ..."legwork solve optimize check generate stress validate grade package link serve help".split(" "),
  ..."pushes moves any strict kattis hydro symbols".split(" "),
  ...KINDS,
  ...KINDS.flatMap(listStyleNames),
]);
/** A URL, a flag, a placeholder, a code span, a path or a file name. */
const CODE =
  /https?:\/\/[!-~]+|(?<![\w-])--?[a-z][\w-]*|<[\w.]+>|\[[\w.]+\]|`.*?`|[\w.*-]*[./][\w*{][\w./{}+-]*/g;
/** A route, or a constant such as `JSON`. */
const NOT_A_WORD = /^([nsewNSEW]+|[lurdLURD]+|[A-Z]+)$/;

/** The English words of three or more letters in `text`, apart from `allowedWords`. */
export function findEnglishWords(text, allowedWords = []) {
  const words = text.replace(CODE, " ").match(/[A-Za-z]{3,}/g) ?? [];
  return words.filter(
    (word) => !UNTRANSLATED_WORDS.has(word) && !NOT_A_WORD.test(word) && !allowedWords.includes(word),
  );
}

export const HAN = /\p{sc=Han}/u;
