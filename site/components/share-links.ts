import { addLinkQuery, type LinkQuery } from "../../shared/services/link-query.ts";
import { addLanguage, createShortLink } from "../state/api-client.ts";
import { getLinkPath, type PuzzleSession } from "../state/session.ts";
import type { PageProps } from "./props.ts";

/** Stores the puzzle, and replaces the session's link with the short one. */
export async function createShortUrl({ router, session }: PageProps, query: LinkQuery): Promise<string> {
  const link = await createShortLink(session.file);
  router.updateSession(session, { link });
  return addLinkQuery(link, query, session.shouldStore);
}

export function getPictureUrl({ link = "", shouldStore }: PuzzleSession, query: LinkQuery): string {
  return addLanguage(addLinkQuery(`${getLinkPath(link)}.svg`, query, shouldStore));
}
