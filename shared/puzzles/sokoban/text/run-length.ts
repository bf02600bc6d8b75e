type DecodeResult = { ok: true; value: string } | { ok: false; error: "malformed" | "too-long" };

const MALFORMED: DecodeResult = { ok: false, error: "malformed" };
const TOO_LONG: DecodeResult = { ok: false, error: "too-long" };

/** A count repeats the next character or parenthesized group. Builds no string longer than `maxLength`. */
export function decodeRunLengths(text: string, maxLength: number): DecodeResult {
  if (/\d(\)|$)/.test(text)) return MALFORMED;
  const openGroups: { prefix: string; count: number }[] = [];
  let totalPrefixLength = 0;
  let decoded = "";
  for (const [, digits, symbol] of text.matchAll(/(\d*)(\D)/g)) {
    let count = digits === "" ? 1 : Math.min(Number(digits), maxLength + 1);
    let unit = symbol;
    if (symbol === "(") {
      if (openGroups.push({ prefix: decoded, count }) > maxLength) return TOO_LONG;
      totalPrefixLength += decoded.length;
      decoded = "";
      continue;
    }
    if (symbol === ")") {
      const group = openGroups.pop();
      if (!group) return MALFORMED;
      [unit, count, decoded] = [decoded, group.count, group.prefix];
      totalPrefixLength -= decoded.length;
    }
    if (totalPrefixLength + decoded.length + unit.length * count > maxLength) return TOO_LONG;
    decoded += unit.repeat(count);
  }
  return openGroups.length === 0 ? { ok: true, value: decoded } : MALFORMED;
}
