import { createDecoder, isCharsetKnown, type Text } from "./decoding.ts";
import { removeByteOrderMark } from "./normalization.ts";

const MAX_ASCII_CODE = 127;
/** A carriage return at the end may be the first half of CRLF. */
const COMPLETE_LINES = /^.*(\r(?!$)|[\u2028\u2029])/s;

/** Decodes a file in chunks, as `decodeText` decodes it whole, and holds back each line until it is complete. */
export class LineDecoder {
  private decoder?: InstanceType<typeof TextDecoder>;
  private pendingBytes: Uint8Array = new Uint8Array(0);
  private pendingText = "";
  private isAtStart = true;

  /** Returns the lines that `chunk` completes, or if `isLast` the rest of the text. */
  decodeLines(chunk: Text, isLast: boolean): string {
    const text =
      typeof chunk === "string"
        ? this.decodeBytes(new Uint8Array(0), isLast) + chunk
        : this.decodeBytes(chunk, isLast);
    if (isLast) return this.pendingText + text;
    const lastLineStart = text.lastIndexOf("\n") + 1;
    const end = lastLineStart + (COMPLETE_LINES.exec(text.slice(lastLineStart))?.[0].length ?? 0);
    const lines = end > 0 ? this.pendingText + text.slice(0, end) : "";
    this.pendingText = (end > 0 ? "" : this.pendingText) + text.slice(end);
    return lines;
  }

  private decodeBytes(chunk: Uint8Array, isLast: boolean): string {
    const bytes = this.pendingBytes.length > 0 ? concatenateBytes(this.pendingBytes, chunk) : chunk;
    if (isLast || isCharsetKnown(bytes)) this.decoder ??= createDecoder(bytes);
    // A decoder is several times faster without `stream`, so UTF-8 is cut after an ASCII character instead.
    const isUtf8 = this.decoder?.encoding === "utf-8";
    let end = this.decoder ? bytes.length : 0;
    if (isUtf8 && !isLast) end = bytes.findLastIndex((byte) => byte <= MAX_ASCII_CODE) + 1;
    this.pendingBytes = new Uint8Array(bytes.subarray(end));
    const text = this.decoder?.decode(bytes.subarray(0, end), { stream: !isUtf8 && !isLast }) ?? "";
    if (!this.isAtStart || text === "") return text;
    this.isAtStart = false;
    return removeByteOrderMark(text);
  }
}

function concatenateBytes(first: Uint8Array, second: Uint8Array): Uint8Array {
  const bytes = new Uint8Array(first.length + second.length);
  bytes.set(first);
  bytes.set(second, first.length);
  return bytes;
}
