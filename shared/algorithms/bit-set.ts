/** A set of small non-negative integers, 32 in each word. */
export type BitSet = Int32Array;

// A shift uses only the low five bits of its count, which are the bit's index within its word.
export function hasBit(set: BitSet, index: number): boolean {
  return (set[index >> 5] & (1 << index)) !== 0;
}

export function setBit(set: BitSet, index: number): void {
  set[index >> 5] |= 1 << index;
}

export function clearBit(set: BitSet, index: number): void {
  set[index >> 5] &= ~(1 << index);
}

// For a small `wordCount`, a loop is several times faster than the built-in `fill` and `set`.
export function clearWords(set: BitSet, wordCount: number): void {
  for (let word = 0; word < wordCount; word++) set[word] = 0;
}

export function copyWords(target: BitSet, source: BitSet, wordCount: number): void {
  for (let word = 0; word < wordCount; word++) target[word] = source[word];
}
