import { DiagnosticError } from "../core/diagnostic.ts";
import { removeByteOrderMark } from "./normalization.ts";

/** A file's bytes, or text that is already decoded. */
export type Text = string | Uint8Array;

// A declaration that is legible as ASCII is not in UTF-16, whatever it says.
const XML_ENCODING = /^\s*<\?xml[^>]*\sencoding\s*=\s*["'](?!utf-?16)([^"']+)/i;
const MAX_XML_DECLARATION_LENGTH = 200;
const BYTE_ORDER_MARKS = { "utf-8": "\xef\xbb\xbf", "utf-16le": "\xff\xfe", "utf-16be": "\xfe\xff" };

export function decodeText(text: Text, charset?: string): string {
  return typeof text === "string" ? text : removeByteOrderMark(createDecoder(text, charset).decode(text));
}

/**
 * A decoder for the file that starts with `bytes`: by the byte-order mark, which it keeps, else for `charset`, else
 * by the XML declaration, else for UTF-8.
 */
export function createDecoder(bytes: Uint8Array, charset?: string): InstanceType<typeof TextDecoder> {
  const prolog = getProlog(bytes);
  const markedCharset = Object.entries(BYTE_ORDER_MARKS).find(([, mark]) => prolog.startsWith(mark))?.[0];
  const label = markedCharset ?? charset ?? XML_ENCODING.exec(prolog)?.[1] ?? "utf-8";
  try {
    return new TextDecoder(label, { fatal: false, ignoreBOM: true });
  } catch {
    throw new DiagnosticError({ code: "bad-text", message: { id: "unknownCharset", charset: label } });
  }
}

/** Whether the first `bytes` of a file determine its charset. */
export function isCharsetKnown(bytes: Uint8Array): boolean {
  if (bytes.length >= MAX_XML_DECLARATION_LENGTH) return true;
  return bytes.length >= BYTE_ORDER_MARKS["utf-8"].length && /^\s*[^\s<]/.test(getProlog(bytes));
}

function getProlog(bytes: Uint8Array): string {
  // A spread would use the array's iterator, which is ten times slower.
  return Reflect.apply(String.fromCharCode, null, bytes.subarray(0, MAX_XML_DECLARATION_LENGTH));
}
