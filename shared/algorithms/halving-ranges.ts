/** Splits [0, `count`) into halves, then quarters, and so on down to single indexes, as delta debugging does. */
export function* listHalvingRanges(count: number): Iterable<{ start: number; length: number }> {
  for (let length = Math.max(1, count >> 1); length > 0; length >>= 1) {
    for (let start = 0; start + length <= count; start += length) yield { start, length };
  }
}
