import { toBase64url } from "@exodus/bytes/base64.js";

/** 144 bits are exactly 24 Base64 characters. */
const ID_BYTE_COUNT = 18;
const ENCODER = new TextEncoder();

export const PUZZLE_ID_PATTERN = /^[\w-]{24}$/;

/** The truncated, URL-safe SHA-256 of the result of `serializePuzzle`. */
export async function computePuzzleId(serializedPuzzle: string): Promise<string> {
  const digest = await crypto.subtle.digest("SHA-256", ENCODER.encode(serializedPuzzle));
  return toBase64url(new Uint8Array(digest, 0, ID_BYTE_COUNT));
}
