import { inflateRawSync } from "node:zlib";
import fc from "fast-check";
import { inflateSync } from "fflate";
import { expect, test } from "vitest";
import { deflateLiterals, MAX_HUFFMAN_INPUT_LENGTH } from "../../../shared/algorithms/huffman-deflate.ts";

function expectRoundTrip(bytes) {
  const deflated = deflateLiterals(bytes);
  expect(Buffer.from(inflateSync(deflated)).equals(bytes)).toBe(true);
  expect(inflateRawSync(deflated).equals(bytes)).toBe(true);
}

test("zlib and fflate decode any input", () => {
  const inputs = fc.uint8Array({ minLength: 1, maxLength: 40, size: "max" }).chain((alphabet) =>
    fc.array(fc.constantFrom(...alphabet), {
      minLength: 1,
      maxLength: MAX_HUFFMAN_INPUT_LENGTH,
      size: "max",
    }),
  );
  fc.assert(
    fc.property(inputs, (values) => expectRoundTrip(Uint8Array.from(values))),
    { seed: 1, numRuns: 300 },
  );
});

test("one symbol, every symbol, and the Fibonacci counts that give the longest codeword", () => {
  expectRoundTrip(new Uint8Array(1));
  expectRoundTrip(new Uint8Array(MAX_HUFFMAN_INPUT_LENGTH).fill(255));
  expectRoundTrip(Uint8Array.from({ length: MAX_HUFFMAN_INPUT_LENGTH }, (_, index) => index));
  const skewed = new Uint8Array(MAX_HUFFMAN_INPUT_LENGTH);
  for (let [symbol, start, count, nextCount] = [0, 0, 1, 2]; start + count <= skewed.length; symbol++) {
    skewed.fill(symbol, start);
    [start, count, nextCount] = [start + count, nextCount, count + nextCount];
  }
  expectRoundTrip(skewed);
});

test("a text of two frequent symbols takes under two bits for each", () => {
  const bytes = new TextEncoder().encode("..#.".repeat(250));
  expect(deflateLiterals(bytes).length).toBeLessThan(bytes.length / 4);
});
