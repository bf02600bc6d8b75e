const MEGABYTE = 1024 * 1024;

export type IntegerRange = readonly [minimum: number, maximum: number];

export interface InputLimits {
  /** Also bounds what a compressed notation may expand to. */
  readonly maxBytes: number;
  readonly maxCaseCount: number;
}

/** The limits of one HTTP request. The command and the module have none. */
export const REQUEST_LIMITS: InputLimits = { maxBytes: 2 * MEGABYTE, maxCaseCount: 10_000 };

/** The longest portable link that is given as a permalink: chat clients and proxies truncate longer ones. */
export const MAX_PERMALINK_LENGTH = 2_000;
/** The longest URL that the platform accepts. */
export const MAX_URL_LENGTH = 16_000;

/** A search's working memory. At the edge this leaves room for the request and the response within 64 MB. */
export const MEMORY_LIMITS = {
  edge: 56 * MEGABYTE,
  browser: 512 * MEGABYTE,
  local: 2048 * MEGABYTE,
} as const;

/** The default search time of the command and the module. */
export const DEFAULT_TIME_LIMIT_SECONDS = 60;
