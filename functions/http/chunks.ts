/** Serializes a large body in chunks, so that no second copy of it is in memory at once. */
export const CHUNK_LENGTH = 65_536;
/** The assumed length of a key and a scalar, with their punctuation. */
const MEMBER_LENGTH = 16;
const MAX_CODE_UNIT = 0xffff;
const ENCODER = new TextEncoder();

/** Approximates the length of `JSON.stringify(value)`, and allocates no string. */
export function estimateJsonLength(value: unknown): number {
  if (typeof value === "string") return value.length;
  if (typeof value !== "object" || value === null) return 0;
  let length = 0;
  for (const member of Object.values(value)) length += MEMBER_LENGTH + estimateJsonLength(member);
  return length;
}

/** Yields `text` in slices that split no surrogate pair. */
export function* iterateSlices(text: string): Generator<string> {
  for (let start = 0, end = 0; start < text.length; start = end) {
    end = start + CHUNK_LENGTH;
    if ((text.codePointAt(end - 1) ?? 0) > MAX_CODE_UNIT) end++;
    yield text.slice(start, end);
  }
}

/** Yields `JSON.stringify(value)` in parts. `value` is plain data, and no array in it contains undefined. */
export function* iterateJson(value: unknown): Generator<string> {
  if (estimateJsonLength(value) <= CHUNK_LENGTH) {
    yield JSON.stringify(value);
  } else if (typeof value === "string") {
    yield '"';
    for (const slice of iterateSlices(value)) yield JSON.stringify(slice).slice(1, -1);
    yield '"';
  } else {
    const isArray = Array.isArray(value);
    let separator = isArray ? "[" : "{";
    for (const [key, member] of Object.entries(value as object)) {
      if (member === undefined) continue;
      yield isArray ? separator : `${separator}${JSON.stringify(key)}:`;
      yield* iterateJson(member);
      separator = ",";
    }
    yield isArray ? "]" : "}";
  }
}

/** The UTF-8 stream of `parts`, which are read only as the client receives them. */
export function createTextStream(parts: Iterator<string>): ReadableStream<Uint8Array> {
  return new ReadableStream({
    pull(controller) {
      let chunk = "";
      let isDone = false;
      while (!isDone && chunk.length < CHUNK_LENGTH) {
        const { done = false, value = "" } = parts.next();
        chunk += value;
        isDone = done;
      }
      if (chunk) controller.enqueue(ENCODER.encode(chunk));
      if (isDone) controller.close();
    },
  });
}
