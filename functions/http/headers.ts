import { cors } from "hono/cors";

export type HeaderMap = Record<string, string>;

export const PAGE_HEADERS: HeaderMap = {
  "Content-Security-Policy": [
    "default-src 'none'",
    ...["script", "style", "img", "connect", "worker"].map((resource) => `${resource}-src 'self'`),
    "form-action 'self'",
    "base-uri 'none'",
    "frame-ancestors 'none'",
  ].join("; "),
  // A portable link's URL contains the puzzle.
  "Referrer-Policy": "no-referrer",
  "X-Content-Type-Options": "nosniff",
};

/** An image can be embedded by any origin. An SVG has an inline style sheet, and runs no script. */
export const IMAGE_HEADERS: HeaderMap = {
  "Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'",
  "Cross-Origin-Resource-Policy": "cross-origin",
};

/** For every response but a page. Setting them afterwards, as the `cors` middleware does, is slower. */
export const CORS_HEADERS: HeaderMap = {
  "Access-Control-Allow-Origin": "*",
  "Access-Control-Expose-Headers": "Content-Location,Cache-Status,Retry-After",
};

export const handlePreflight = cors({ maxAge: 86_400 });
