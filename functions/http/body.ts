import { normalizeEncoding } from "@exodus/bytes/encoding-browser.js";
import { REQUEST_LIMITS } from "../../shared/core/limits.ts";
import { decodeText } from "../../shared/text/decoding.ts";
import { RequestError } from "./request-error.ts";

const DRAIN_TIMEOUT_MS = 500;
const BODY_TYPES = ["application/json", "multipart/form-data", "application/x-www-form-urlencoded"] as const;
const PARAMETER_PATTERNS = {
  boundary: createParameterPattern("boundary"),
  charset: createParameterPattern("charset"),
};

function createParameterPattern(name: string): RegExp {
  return new RegExp(`;\\s*${name}=(?:"([^"]*)"|([^;\\s]*))`, "i");
}

export function getBodyType({ headers }: Request): (typeof BODY_TYPES)[number] | undefined {
  const contentType = headers.get("Content-Type")?.toLowerCase();
  return BODY_TYPES.find((type) => contentType?.startsWith(type));
}

/** The value of the parameter `name` in a `Content-Type` header. */
export function getTypeParameter(
  contentType: string | null,
  name: keyof typeof PARAMETER_PATTERNS,
): string | undefined {
  const match = contentType?.match(PARAMETER_PATTERNS[name]);
  return match?.[1] ?? match?.[2];
}

/** Decodes `bytes` by the `charset` of `contentType`. A label that names no encoding, such as `binary`, is ignored. */
export function decodeBody(bytes: Uint8Array, contentType: string | null): string {
  const label = getTypeParameter(contentType, "charset");
  const charset = label && normalizeEncoding(label);
  return decodeText(bytes, charset && charset !== "replacement" ? charset : undefined);
}

/** Rejects an oversized body without buffering it. Unlike `hono/body-limit`, unlocks the stream for `drainBody`. */
export async function readBody(request: Request): Promise<Uint8Array<ArrayBuffer>> {
  const contentLength = request.headers.get("Content-Length");
  assertWithinSizeLimit(Number(contentLength));
  try {
    return new Uint8Array(await (contentLength === null ? readChunks(request) : request.arrayBuffer()));
  } catch (error) {
    if (error instanceof RequestError) throw error;
    throw new RequestError("bad-option", { id: "incompleteBody" });
  }
}

/** workerd closes a connection with an unread body, which would fail the client's next request on it. */
export async function drainBody({ body }: Request): Promise<void> {
  if (!body || body.locked) return;
  const drained = body.pipeTo(new WritableStream()).catch(() => {});
  await Promise.race([drained, new Promise((resolve) => setTimeout(resolve, DRAIN_TIMEOUT_MS))]);
}

async function readChunks({ body }: Request): Promise<ArrayBuffer> {
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let byteCount = 0;
  for await (const chunk of body?.values({ preventCancel: true }) ?? []) {
    byteCount += chunk.length;
    assertWithinSizeLimit(byteCount);
    chunks.push(chunk);
  }
  return new Blob(chunks).arrayBuffer();
}

function assertWithinSizeLimit(byteCount: number): void {
  const { maxBytes } = REQUEST_LIMITS;
  if (byteCount > maxBytes) throw new RequestError("too-large", { id: "bodyTooLarge", maxBytes });
}
