import { deflateRawSync } from "node:zlib";
import { expect, test } from "vitest";
import { generate } from "../../../shared/index.ts";
import { ENGLISH } from "../../../shared/messages/catalog.ts";
import { formatError } from "../../../shared/services/input-error.ts";
import { createPortableLink, parsePortableLink, serializePuzzle } from "../../../shared/services/link.ts";
import { addLinkQuery } from "../../../shared/services/link-query.ts";
import { parsePuzzle } from "../../../shared/services/parse.ts";

const createPayload = (text) => `1${deflateRawSync(text).toString("base64url")}`;
const createLink = (text, maxLength) =>
  createPortableLink("https://legwork.test", serializePuzzle(parsePuzzle(text)), maxLength);

function parsePayload(payload) {
  try {
    return parsePortableLink(payload);
  } catch (error) {
    throw formatError(error, ENGLISH.input);
  }
}

test("judge-size cases fit in a permalink", () => {
  expect(createLink(generate("boxes", { count: 1, style: "largest" })).length).toBeLessThan(250);
  expect(createLink(generate("mountain", { count: 1, style: "largest" })).length).toBeLessThan(1500);
});

test("a large text has a link only if it compresses to maxLength", () => {
  expect(createLink(generate("boxes", { count: 200, style: "largest" }), 2000)).toBeUndefined();
  const repeated = "1 3\nSBT\n".repeat(9000);
  expect(parsePayload(createLink(repeated, 2000).split("/").at(-1)).cases).toHaveLength(9000);
});

test("the format is plain DEFLATE, which other programs can produce", () => {
  expect(parsePayload(createPayload("boxes\n1 3\nSBT\n0 0\n")).cases).toEqual(parsePuzzle("SBT").cases);
});

test("a link that inflates past the limit is rejected", () => {
  expect(() => parsePayload(createPayload(`boxes\n${"\n".repeat(10_000_000)}1 3\nSBT`))).toThrow(
    /more than the limit/,
  );
});

test("every truncation of a link is rejected", () => {
  const text = generate("boxes", { count: 5, style: "tiny" });
  const payload = createLink(text).split("/").at(-1);
  for (let length = 0; length < payload.length; length++) {
    expect(() => parsePayload(payload.slice(0, length))).toThrow(/This link/);
  }
});

test("a link with an unknown format version or kind is rejected", () => {
  expect(() => parsePayload("2abcd")).toThrow(/not in a format/);
  expect(() => parsePayload(createPayload("chess\n"))).toThrow(/damaged/);
});

test("a route that would exceed the URL length limit is omitted", () => {
  expect(addLinkQuery("/p/1", { case: 2, step: 1, route: "eE" })).toBe("/p/1?case=2&step=1&route=eE");
  expect(addLinkQuery("/p/1", { case: 2, step: 1, route: "e".repeat(20_000) })).toBe("/p/1?case=2");
});
