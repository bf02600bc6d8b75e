import type { KVNamespace, RateLimit } from "@cloudflare/workers-types/index.ts";
import type { Context } from "hono";
import type { Budget } from "../../shared/core/budget.ts";

export interface AppEnv {
  /** The bindings of `wrangler.toml`. `legwork serve` omits the rate limiters. */
  Bindings: {
    STORE: KVNamespace;
    ASSETS: { fetch(request: Request): Promise<Response> };
    WORK_BUDGET: number | string;
    LONG_SEARCHES?: RateLimit;
    LASTING_WRITES?: RateLimit;
  };
  Variables: {
    rootBudget?: Budget;
    isLongSearchAllowed?: boolean;
    /** The fields of the body that also apply to an error response. They are not yet validated. */
    bodyFields?: { format?: unknown; lang?: unknown };
    /** Set by a route that reports errors in a page of its own. */
    renderErrorPage?: (error: Error) => string;
  };
}

export type AppContext = Context<AppEnv>;

export function getBaseUrl({ req: { url } }: AppContext): string {
  return url.slice(0, url.indexOf("/", "https://".length));
}
