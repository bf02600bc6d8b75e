import type { Objective, Outcome } from "../core/outcome.ts";
import type { Kind } from "../puzzles/definitions.ts";

/** What the server's answer page embeds for its script. `cases` and `outcomes` are omitted when long. */
export interface HydrationData {
  kind: Kind;
  objective?: Objective;
  /** Without a query. */
  link?: string;
  store: boolean;
  cases?: readonly unknown[];
  outcomes?: Outcome[];
}

/** JSON, in which a `Uint8Array` is `{ bytes }`. */
export function serializeHydrationData(data: HydrationData): string {
  return JSON.stringify(data, (_, value) => (value instanceof Uint8Array ? { bytes: [...value] } : value));
}

export function parseHydrationData(json: string): HydrationData {
  return JSON.parse(json, (_, value) => (value?.bytes ? Uint8Array.from(value.bytes) : value));
}
