import { expect, test } from "vitest";
import { decodeText } from "../../../shared/text/decoding.ts";
import { getOriginalLine } from "../../../shared/text/lines.ts";
import { normalizeCharacters, normalizeLineBreaks } from "../../../shared/text/normalization.ts";

const createXml = (encoding) => `<?xml version="1.0" encoding="${encoding}"?><a>ç</a>`;

test.each([
  ["ISO-8859-1", "latin1", undefined],
  ["ISO-8859-1", "utf8", "utf-8"],
  ["UTF-8", "latin1", "windows-1252"],
  ["UTF-16", "utf8", undefined],
])("XML that declares %s, in %s, is decoded with the charset %s", (declared, actual, charset) => {
  expect(decodeText(Buffer.from(createXml(declared), actual), charset)).toBe(createXml(declared));
});

test("an unknown encoding is an error", () => {
  expect(() => decodeText(Buffer.from(createXml("klingon")))).toThrow("unknownCharset");
});

test("normalization does not expand ligatures", () => {
  expect(normalizeCharacters("\ufdfa＃…\u3316\u200b")).toBe("\ufdfa#...\u3316");
});

test("CRLF is one line break at any offset", () => {
  for (const prefix of ["", "a"]) {
    const text = `${prefix}${"\r\n".repeat(5000)}end`;
    expect(normalizeLineBreaks(text)).toBe(`${prefix}${"\n".repeat(5000)}end`);
    expect(getOriginalLine(text, 5000)).toBe("end");
  }
});
