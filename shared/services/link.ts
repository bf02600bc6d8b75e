/**
 * A portable link contains its puzzle. Format 1 is the digit 1, then the kind, a line break and the canonical text,
 * as raw DEFLATE in URL-safe Base64. Links never expire, so a new format takes a new digit.
 */
import { fromBase64url, toBase64url } from "@exodus/bytes/base64.js";
import { deflateSync, inflateSync } from "fflate";
import { deflateLiterals, MAX_HUFFMAN_INPUT_LENGTH } from "../algorithms/huffman-deflate.ts";
import type { Budget } from "../core/budget.ts";
import { DiagnosticError } from "../core/diagnostic.ts";
import { type InputLimits, MAX_URL_LENGTH, REQUEST_LIMITS } from "../core/limits.ts";
import { KINDS } from "../puzzles/definitions.ts";
import { decodeText } from "../text/decoding.ts";
import { parsePuzzle } from "./parse.ts";
import { type PuzzleFile, serializeCases } from "./puzzle-file.ts";

export const LOCAL_PORT = 8787;
export const LOCAL_BASE_URL = `http://127.0.0.1:${LOCAL_PORT}`;

const FORMAT_VERSION = "1";
const MAX_DEFLATE_RATIO = 1032;
const FIRST_PREFIX_LENGTH = 16_384;
/** Compressing a text this short saves a few dozen characters at most. */
const MAX_UNCOMPRESSED_LENGTH = 100;
const ENCODER = new TextEncoder();

/** The kind and the canonical text as one string: what a link contains and what the id is the hash of. */
export function serializePuzzle(file: PuzzleFile): string {
  return `${file.kind}\n${serializeCases(file)}`;
}

export function deserializePuzzle(
  serializedPuzzle: string,
  limits?: InputLimits,
  budget?: Budget,
): PuzzleFile {
  const kind = KINDS.find((candidate) => serializedPuzzle.startsWith(`${candidate}\n`)) ?? failAsCorrupt();
  return parsePuzzle(serializedPuzzle.slice(kind.length + 1), { kind, limits, budget });
}

/** Returns undefined if the link would be longer than `maxLength` characters. */
export function createPortableLink(
  baseUrl: string,
  serializedPuzzle: string,
  maxLength = MAX_URL_LENGTH,
): string | undefined {
  const bytes = ENCODER.encode(serializedPuzzle);
  if (bytes.length > REQUEST_LIMITS.maxBytes) return undefined;
  // Compressing growing prefixes shows early that a large text cannot fit.
  for (let length = FIRST_PREFIX_LENGTH; ; length *= 8) {
    const link = `${baseUrl}/p/${FORMAT_VERSION}${toBase64url(compressPayload(bytes.subarray(0, length)))}`;
    if (link.length > maxLength) return undefined;
    if (length >= bytes.length) return link;
  }
}

/** `payload` is the part of a portable link after `/p/`. Throws `DiagnosticError`. */
export function parsePortableLink(payload: string, budget?: Budget): PuzzleFile {
  if (!payload.startsWith(FORMAT_VERSION)) {
    throw new DiagnosticError({ code: "bad-link", message: { id: "unknownLinkFormat" } });
  }
  const { maxBytes } = REQUEST_LIMITS;
  const bytes = decompressPayload(payload.slice(FORMAT_VERSION.length), maxBytes + 1);
  if (bytes.length <= maxBytes) return deserializePuzzle(decodeText(bytes), REQUEST_LIMITS, budget);
  throw new DiagnosticError({ code: "too-large", message: { id: "linkTooLarge", maxBytes } });
}

function compressPayload(bytes: Uint8Array): Uint8Array {
  if (bytes.length <= MAX_UNCOMPRESSED_LENGTH) return deflateSync(bytes, { level: 0 });
  return bytes.length <= MAX_HUFFMAN_INPUT_LENGTH ? deflateLiterals(bytes) : deflateSync(bytes);
}

/** Inflates into a fixed buffer, which truncates the result to `maxBytes` before anything larger is allocated. */
function decompressPayload(base64: string, maxBytes: number): Uint8Array {
  try {
    const deflated = fromBase64url(base64.slice(0, MAX_URL_LENGTH));
    return inflateSync(deflated, {
      out: new Uint8Array(Math.min(maxBytes, deflated.length * MAX_DEFLATE_RATIO + 1)),
    });
  } catch {
    return failAsCorrupt();
  }
}

function failAsCorrupt(): never {
  throw new DiagnosticError({ code: "bad-link", message: { id: "corruptLink" } });
}
