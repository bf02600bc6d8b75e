/** Obtains a file's outcomes, from the cache or the solver, and selects its permalink. */
import { MAX_PERMALINK_LENGTH } from "../../shared/core/limits.ts";
import type { Outcome } from "../../shared/core/outcome.ts";
import { computePuzzleId } from "../../shared/services/hash.ts";
import { createPortableLink, serializePuzzle } from "../../shared/services/link.ts";
import { addLinkQuery } from "../../shared/services/link-query.ts";
import type { PuzzleFile } from "../../shared/services/puzzle-file.ts";
import { getRootBudget, getSolverBudgetMs, solveWithinBudget } from "../http/budget.ts";
import { type AppContext, getBaseUrl } from "../http/context.ts";
import { readThroughCache } from "../storage/cache.ts";
import type { StoredRecord } from "../storage/records.ts";

/** For each character of the canonical text: serializing, hashing and compressing it, and formatting its answer. */
const WORK_PER_CHARACTER = 50;

export interface Answer {
  file: PuzzleFile;
  outcomes: Outcome[];
  /** Whether a larger budget would change no outcome. */
  isFinished: boolean;
  shouldStore: boolean;
  /** The parameters of the `Cache-Status` header. */
  cacheStatus: string;
  /** Without a query. */
  permalink?: string;
  isPuzzleStored: boolean;
  /** Lazy, because a text response that bypasses the cache needs no hash. */
  getId(): Promise<string>;
}

export interface SolveRequestOptions {
  shouldStore: boolean;
  /** When the puzzle is stored for a short link. `fallback` means only if its portable link is too long. */
  shortLink: "always" | "fallback" | "never";
  /** The response redirects to the permalink. */
  willRedirect?: boolean;
  /** The work that the request needs after the solver. */
  reservedWork?: number;
  /** The link that the request opened, which is then the permalink. */
  link?: string;
  /** The id and the record of `link`, if it is a short link. */
  id?: string;
  record?: StoredRecord;
}

/** The permalink is the short link if `shortLink` calls for it and KV has the puzzle, and else the portable link. */
export async function getAnswer(
  context: AppContext,
  file: PuzzleFile,
  { shouldStore, shortLink, willRedirect, reservedWork, link, id, record }: SolveRequestOptions,
): Promise<Answer> {
  const baseUrl = getBaseUrl(context);
  const serializedPuzzle = serializePuzzle(file);
  getRootBudget(context).consumeWork(serializedPuzzle.length * WORK_PER_CHARACTER);
  link ??= createPortableLink(baseUrl, serializedPuzzle, MAX_PERMALINK_LENGTH);
  const getId = async (): Promise<string> => (id ??= await computePuzzleId(serializedPuzzle));
  const budgetMs = getSolverBudgetMs(context, reservedWork);
  const isPermanent = shortLink === "always" || (shortLink === "fallback" && !link);
  const { outcomes, isFinished, cacheStatus, isPuzzleStored } = shouldStore
    ? await readThroughCache(context, {
        id: await getId(),
        objective: file.objective,
        budgetMs,
        record,
        permanentPuzzle: isPermanent ? serializedPuzzle : undefined,
        willRedirect,
        solve: (knownOutcomes) => solveWithinBudget(context, file, budgetMs, knownOutcomes),
      })
    : {
        ...(await solveWithinBudget(context, file, budgetMs)),
        cacheStatus: "fwd=bypass",
        isPuzzleStored: false,
      };
  const permalink = isPuzzleStored ? `${baseUrl}/s/${id}` : link;
  return { file, outcomes, isFinished, shouldStore, cacheStatus, permalink, isPuzzleStored, getId };
}

/** The permalink as it is returned to a client. It has the objective, and under `store=false`, opening it stores nothing either. */
export function getPermalinkUrl({ file, permalink, shouldStore }: Answer): string | undefined {
  return permalink && addLinkQuery(permalink, { objective: file.objective }, shouldStore);
}
