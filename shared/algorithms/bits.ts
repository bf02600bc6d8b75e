/** The index of the lowest set bit. `bits &= bits - 1` then clears it. */
export function getLowestBitIndex(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

/** The smallest power of two that is at least `value`, for `value` from 1 to 2^30. */
export function roundUpToPowerOfTwo(value: number): number {
  return 1 << (32 - Math.clz32(value - 1));
}

/** The MurmurHash3 finalizer: every input bit affects every output bit. */
export function mixBits(value: number): number {
  const first = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const second = Math.imul(first ^ (first >>> 13), 0xc2b2ae35);
  return second ^ (second >>> 16);
}

/** The number of set bits. */
export function countBits(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}
