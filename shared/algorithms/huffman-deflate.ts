/**
 * A DEFLATE (RFC 1951) encoder that writes one block of Huffman-coded literals and searches for no matches. On a short
 * text in a small alphabet it compresses about as well as a general encoder, and needs none of its large tables.
 */

/** A Huffman code for this many bytes has no codeword of over 15 bits, the limit of the format. */
export const MAX_HUFFMAN_INPUT_LENGTH = 1024;

const MAX_CODE_LENGTH = 15;
const END_OF_BLOCK = 256;
/** Final block, dynamic codes, 257 literal codes, 1 distance code and 19 code-length codes. */
const BLOCK_HEADER = { value: 0b1111_00000_00000_10_1, bitCount: 17 };
/** The code-length alphabet in the order of the header, and a fixed, complete code for it. */
const LENGTH_SYMBOL_ORDER = [16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15];
const LENGTH_CODE_LENGTHS = [4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 5, 5, 5, 5, 5, 5, 4, 4];
const LENGTH_CODES = assignCodes([...LENGTH_CODE_LENGTHS.keys()], LENGTH_CODE_LENGTHS);
/** The code-length symbols for a run of zeros, with the size of the field that holds its length. */
const SHORT_RUN = { symbol: 17, minLength: 3, bitCount: 3 };
const LONG_RUN = { symbol: 18, minLength: 11, bitCount: 7 };

/** Packs fields into bytes, least significant bit first. */
class BitWriter {
  private readonly bytes: number[] = [];
  private pendingBits = 0;
  private pendingBitCount = 0;

  writeBits(value: number, bitCount: number): void {
    this.pendingBits |= value << this.pendingBitCount;
    for (this.pendingBitCount += bitCount; this.pendingBitCount >= 8; this.pendingBitCount -= 8) {
      this.bytes.push(this.pendingBits & 255);
      this.pendingBits >>= 8;
    }
  }

  /** `code` is an element of the result of `assignCodes`. */
  writeCode(code: number): void {
    this.writeBits(code >> 4, code & 15);
  }

  /** Pads the last byte with zeros. */
  finishBytes(): Uint8Array {
    this.writeBits(0, 7);
    return new Uint8Array(this.bytes);
  }
}

/** `bytes` has from 1 to `MAX_HUFFMAN_INPUT_LENGTH` elements. */
export function deflateLiterals(bytes: Uint8Array): Uint8Array {
  const counts: number[] = new Array(END_OF_BLOCK + 1).fill(0);
  for (let index = 0; index < bytes.length; index++) counts[bytes[index]]++;
  counts[END_OF_BLOCK] = 1;
  const symbols: number[] = [];
  for (let symbol = 0; symbol <= END_OF_BLOCK; symbol++) if (counts[symbol] > 0) symbols.push(symbol);
  const codes = assignCodes(symbols, computeCodeLengths(symbols, counts));

  const writer = new BitWriter();
  writeHeader(writer, symbols, codes);
  for (let index = 0; index < bytes.length; index++) writer.writeCode(codes[bytes[index]]);
  writer.writeCode(codes[END_OF_BLOCK]);
  return writer.finishBytes();
}

/** Huffman's algorithm with two queues, the sorted leaves and the merged nodes. The result is indexed by symbol. */
function computeCodeLengths(symbols: readonly number[], counts: readonly number[]): number[] {
  const leaves = symbols.toSorted((first, second) => counts[first] - counts[second]);
  const weights = leaves.map((symbol) => counts[symbol]);
  const parents: number[] = new Array(2 * leaves.length - 2);
  let nextLeaf = 0;
  let nextMerged = leaves.length;
  const takeLightestWeight = (): number => {
    const hasMerged = nextMerged < weights.length;
    const isLeaf = nextLeaf < leaves.length && (!hasMerged || weights[nextLeaf] <= weights[nextMerged]);
    const node = isLeaf ? nextLeaf++ : nextMerged++;
    parents[node] = weights.length;
    return weights[node];
  };
  while (weights.length <= parents.length) weights.push(takeLightestWeight() + takeLightestWeight());
  const lengths: number[] = new Array(counts.length).fill(0);
  leaves.forEach((symbol, leaf) => {
    for (let node = leaf; node < parents.length; node = parents[node]) lengths[symbol]++;
  });
  return lengths;
}

/** The canonical code for the ascending `symbols`: at each symbol, 16 times its bit-reversed codeword plus its length. */
function assignCodes(symbols: readonly number[], lengths: readonly number[]): number[] {
  const codes: number[] = new Array(lengths.length);
  for (let length = 1, codeword = 0; length <= MAX_CODE_LENGTH; length++, codeword *= 2) {
    for (const symbol of symbols) {
      if (lengths[symbol] !== length) continue;
      let reversed = 0;
      for (let bit = 0; bit < length; bit++) reversed = 2 * reversed + ((codeword >> bit) & 1);
      codes[symbol] = 16 * reversed + length;
      codeword++;
    }
  }
  return codes;
}

function writeHeader(writer: BitWriter, symbols: readonly number[], codes: readonly number[]): void {
  writer.writeBits(BLOCK_HEADER.value, BLOCK_HEADER.bitCount);
  for (const symbol of LENGTH_SYMBOL_ORDER) writer.writeBits(LENGTH_CODE_LENGTHS[symbol], 3);
  let previousSymbol = -1;
  for (const symbol of symbols) {
    writeZeroLengths(writer, symbol - previousSymbol - 1);
    writer.writeCode(LENGTH_CODES[codes[symbol] & 15]);
    previousSymbol = symbol;
  }
  // The one distance code is unused.
  writeZeroLengths(writer, 1);
}

function writeZeroLengths(writer: BitWriter, zeroCount: number): void {
  let remainingCount = zeroCount;
  while (remainingCount >= SHORT_RUN.minLength) {
    const { symbol, minLength, bitCount } = remainingCount >= LONG_RUN.minLength ? LONG_RUN : SHORT_RUN;
    const extraLength = Math.min(remainingCount - minLength, (1 << bitCount) - 1);
    writer.writeCode(LENGTH_CODES[symbol]);
    writer.writeBits(extraLength, bitCount);
    remainingCount -= minLength + extraLength;
  }
  for (; remainingCount > 0; remainingCount--) writer.writeCode(LENGTH_CODES[0]);
}
