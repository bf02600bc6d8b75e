import { fromBase64url, toBase64url } from "@exodus/bytes/base64.js";
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";

/** The JSON of `value` as raw DEFLATE in URL-safe Base64. */
export function compressJson(value: unknown): string {
  return toBase64url(deflateSync(strToU8(JSON.stringify(value)), { level: 1 }));
}

export function decompressJson<Value>(text: string): Value {
  return JSON.parse(strFromU8(inflateSync(fromBase64url(text))));
}
