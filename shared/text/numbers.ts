import type { InputMessage } from "../messages/catalog.ts";
import type { IntegerField } from "../messages/parameters.ts";
import type { Source } from "./source.ts";

const ZERO = 48;
const SPACE = 32;
const TAB = 9;

export function isSpace(charCode: number): boolean {
  return charCode === SPACE || charCode === TAB;
}

/** Reads a line that contains exactly one integer for each of `fields`, each within its range. */
export function readIntegers(source: Source, fields: readonly IntegerField[]): number[] {
  if (!source.skipBlankLines()) source.failAtEnd({ id: "missingIntegerLine", field: fields[0] });
  const { charCodes, text } = source;
  const lineStart = source.getLineStart(source.cursor);
  const lineEnd = source.getLineStart(++source.cursor) - 1;
  const values: number[] = new Array(fields.length);
  let offset = lineStart;
  for (let index = 0; index < fields.length; index++) {
    const field = fields[index];
    const start = skipSpaces(charCodes, offset, lineEnd);
    let value = 0;
    for (offset = start; offset < lineEnd; offset++) {
      const charCode = charCodes[offset];
      if (isSpace(charCode)) break;
      value = charCode >= ZERO && charCode <= ZERO + 9 ? value * 10 + charCode - ZERO : Number.NaN;
    }
    if (offset === start) source.failInLine(start - lineStart, { id: "missingInteger", field });
    if (!(value >= field.minimum && value <= field.maximum)) {
      source.failInLine(start - lineStart, { id: "invalidInteger", text: text.slice(start, offset), field });
    }
    values[index] = value | 0;
  }
  offset = skipSpaces(charCodes, offset, lineEnd);
  if (offset === lineEnd) return values;
  source.failInLine(offset - lineStart, {
    id: "textAfterIntegers",
    text: text.slice(offset, lineEnd),
    field: fields[fields.length - 1],
  });
}

/** Fails at a token of the line that was read last, for a constraint that the field's range cannot express. */
export function failAtToken(
  source: Source,
  tokenIndex: number,
  createMessage: (text: string) => InputMessage,
): never {
  const token = getToken(source.getLine(source.cursor - 1), tokenIndex);
  source.failInLine(token.index, createMessage(token[0]));
}

export function getToken(line: string, tokenIndex: number): RegExpExecArray {
  return [...line.matchAll(/\S+/g)][tokenIndex];
}

/** Whether the line at the cursor starts with a digit other than 0. */
export function startsWithPositiveInteger(source: Source): boolean {
  const charCode = source.charCodes[source.getLineStart(source.cursor)];
  return charCode > ZERO && charCode <= ZERO + 9;
}

/** The number of integers, up to four, that `line` starts with. */
export function countLeadingIntegers(line: string): number {
  const tokens = line.trim().split(/\s+/, 4);
  const nonIntegerIndex = tokens.findIndex((token) => !/^-?\d+$/.test(token));
  return nonIntegerIndex < 0 ? tokens.length : nonIntegerIndex;
}

function skipSpaces(charCodes: Uint8Array, start: number, end: number): number {
  let offset = start;
  while (offset < end && isSpace(charCodes[offset])) offset++;
  return offset;
}
