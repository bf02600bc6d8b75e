import { CHUNK_LENGTH, createTextStream, estimateJsonLength, iterateJson, iterateSlices } from "./chunks.ts";
import { CORS_HEADERS, type HeaderMap, IMAGE_HEADERS, PAGE_HEADERS } from "./headers.ts";

/** A longer body is streamed. A shorter one is cheaper to send whole, and keeps its `Content-Length`. */
const MAX_BUFFERED_LENGTH = 16 * CHUNK_LENGTH;
const PAGE_TYPE = "text/html; charset=utf-8";

function createResponse(body: BodyInit, type: string, headers?: HeaderMap, status = 200): Response {
  const isStreamed = typeof body === "string" && body.length > MAX_BUFFERED_LENGTH;
  const accessHeaders = type === PAGE_TYPE ? PAGE_HEADERS : CORS_HEADERS;
  return new Response(isStreamed ? createTextStream(iterateSlices(body)) : body, {
    status,
    headers: {
      "Content-Type": type,
      "X-Content-Type-Options": "nosniff",
      Vary: "Accept",
      ...accessHeaders,
      ...headers,
    },
  });
}

export function createTextResponse(text: string, headers?: HeaderMap, status?: number): Response {
  return createResponse(text, "text/plain; charset=utf-8", headers, status);
}

export function createJsonResponse(value: unknown, headers?: HeaderMap, status?: number): Response {
  const isStreamed = estimateJsonLength(value) > MAX_BUFFERED_LENGTH;
  const body = isStreamed ? createTextStream(iterateJsonLine(value)) : `${JSON.stringify(value)}\n`;
  return createResponse(body, "application/json", headers, status);
}

export function createPageResponse(html: string, headers?: HeaderMap, status?: number): Response {
  return createResponse(html, PAGE_TYPE, headers, status);
}

export function createImageResponse(
  image: BodyInit,
  subtype: "svg+xml" | "png",
  headers: HeaderMap,
): Response {
  return createResponse(image, `image/${subtype}`, { ...IMAGE_HEADERS, ...headers });
}

function* iterateJsonLine(value: unknown): Generator<string> {
  yield* iterateJson(value);
  yield "\n";
}
