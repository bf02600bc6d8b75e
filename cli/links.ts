import { DiagnosticError } from "../shared/core/diagnostic.ts";
import { REQUEST_LIMITS } from "../shared/core/limits.ts";
import type { Objective } from "../shared/core/outcome.ts";
import { createPortableLink, deserializePuzzle } from "../shared/services/link.ts";
import { addLinkQuery } from "../shared/services/link-query.ts";

/** The command has no request limits, so it gives a portable link only if a server would open it. */
export function createServableLink(
  baseUrl: string,
  serializedPuzzle: string,
  maxLength?: number,
  objective?: Objective,
): string | undefined {
  const link = createPortableLink(baseUrl, serializedPuzzle, maxLength);
  try {
    if (link) deserializePuzzle(serializedPuzzle, REQUEST_LIMITS);
    return link && addLinkQuery(link, { objective });
  } catch (error) {
    if (!(error instanceof DiagnosticError)) throw error;
  }
}
