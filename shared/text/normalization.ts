/** Removes the differences that editors, web pages and input methods introduce into a text. */

// A chunk starts at a character that is not ASCII, and ends with its line. It is bounded because normalizing a run of
// combining marks takes quadratic time, and it excludes the ligatures that NFKC expands to as many as 18 characters.
const NORMALIZABLE_CHUNK =
  /[\cZ\x80-\u31ff\u3400-\ufdf9\ufdfd-\u{10ffff}][^\n\u3200-\u33ff\ufdfa-\ufdfc]{0,63}/gu;
// Zero-width characters from web pages, the byte-order marks of joined files, and the DOS end-of-file mark.
const INVISIBLE_CHARACTER = /[\u200b-\u200f\u2060\ufeff\cZ]/g;
const FOREIGN_LINE_BREAK = /\r\n?|[\u2028\u2029]/;
// A replacement holds tens of bytes for each match until it ends, so it is done in chunks that keep CRLF together.
const LINE_CHUNK = /.{1,4096}\n?/gs;
const ENCODER = new TextEncoder();

export function removeByteOrderMark(text: string): string {
  return text.replace(/^\ufeff/, "");
}

/** Applies NFKC and removes invisible characters, for text from web pages and Chinese keyboards. */
export function normalizeCharacters(text: string): string {
  return text.replace(NORMALIZABLE_CHUNK, (chunk) =>
    chunk.replace(INVISIBLE_CHARACTER, "").normalize("NFKC"),
  );
}

export function normalizeLineBreaks(text: string): string {
  // Three searches for a character are several times faster than one for a pattern.
  if (!text.includes("\r") && !text.includes("\u2028") && !text.includes("\u2029")) return text;
  return text.replace(LINE_CHUNK, (chunk) => chunk.split(FOREIGN_LINE_BREAK).join("\n"));
}

/** The bytes of `text` if it is ASCII that `normalizeCharacters` would not change, and otherwise undefined. */
export function encodePlainText(text: string): Uint8Array | undefined {
  const bytes = new Uint8Array(text.length);
  const isAscii = ENCODER.encodeInto(text, bytes).read === text.length;
  return isAscii && !text.includes("\x1a") ? bytes : undefined;
}
