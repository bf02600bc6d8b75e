import { MAX_URL_LENGTH } from "../core/limits.ts";
import type { Objective } from "../core/outcome.ts";

/** The position that a link opens at. `case` counts from 1; `step` is the number of moves made. */
export interface LinkQuery {
  case?: number;
  step?: number;
  route?: string;
  /** `PuzzleFile.objective`, so absent for the default. */
  objective?: Objective;
}

/**
 * Unless `shouldStore`, adds `store=false`, so that opening the URL stores nothing. If the URL would exceed
 * `MAX_URL_LENGTH`, omits the route and its step.
 */
export function addLinkQuery(link: string, query: LinkQuery, shouldStore = true): string {
  // `URLSearchParams` is slow in a Worker, and only the route can need escaping.
  const parameters = Object.entries(query)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => (name === "route" ? new URLSearchParams({ route: value }) : `${name}=${value}`));
  if (!shouldStore) parameters.push("store=false");
  const url = parameters.length > 0 ? `${link}?${parameters.join("&")}` : link;
  return url.length <= MAX_URL_LENGTH || query.route === undefined
    ? url
    : addLinkQuery(link, { case: query.case, objective: query.objective }, shouldStore);
}
