/** The cache policy: which record is read, when its results are fresh, and when a record is written. */
import type { Objective, Outcome } from "../../shared/core/outcome.ts";
import { SOLVER_VERSION } from "../../shared/puzzles/engines.ts";
import { isWithinRateLimit } from "../http/budget.ts";
import type { AppContext } from "../http/context.ts";
import {
  canStoreOutcomes,
  getPuzzleKey,
  getResultKey,
  loadRecord,
  type SolveResults,
  type StoredRecord,
  saveRecord,
} from "./records.ts";

interface CacheRequest {
  id: string;
  objective?: Objective;
  /** The solver's budget. Unfinished results from a smaller one are stale. */
  budgetMs: number;
  /** The short link's record, if the request has already read it. */
  record?: StoredRecord;
  /** The serialized puzzle, if it is to be stored permanently for a short link. */
  permanentPuzzle?: string;
  /** The response redirects to the short link, so its key is not read before it is written: KV caches a miss. */
  willRedirect?: boolean;
  solve(knownOutcomes?: Outcome[]): Promise<Pick<SolveResults, "outcomes" | "isFinished">>;
}

type CacheResult = Pick<SolveResults, "outcomes" | "isFinished"> & {
  cacheStatus: string;
  isPuzzleStored: boolean;
};

/**
 * A read-through cache; a failure of KV is not an error. For the default objective it makes at most one write, and
 * one read unless a short link is refused. With another objective, a short link's record is read or written besides.
 */
export async function readThroughCache(context: AppContext, request: CacheRequest): Promise<CacheResult> {
  const { id, objective, budgetMs, permanentPuzzle, willRedirect, solve } = request;
  const puzzleKey = getPuzzleKey(id);
  const { puzzleRecord, serializedPuzzle, isNewPuzzle } = await selectPuzzleRecord(context, request);
  const isCombined = serializedPuzzle !== undefined && objective === undefined;
  const resultKey = getResultKey(id, objective);
  const record = (isCombined && puzzleRecord) || (await loadRecord(context, resultKey));
  const cached = record.results?.solverVersion === SOLVER_VERSION ? record.results : undefined;
  const isHit = cached !== undefined && (cached.isFinished || cached.budgetMs >= budgetMs);
  const results = isHit
    ? cached
    : { ...(await solve(cached?.outcomes)), solverVersion: SOLVER_VERSION, budgetMs };

  const hasNewResults = !isHit && canStoreOutcomes(results.outcomes);
  const isWritten = isCombined
    ? (isNewPuzzle || hasNewResults) && (await saveRecord(context, puzzleKey, { results, serializedPuzzle }))
    : hasNewResults && (await saveRecord(context, resultKey, { results }));
  let isPuzzleStored = serializedPuzzle !== undefined;
  if (isNewPuzzle)
    isPuzzleStored = isCombined ? isWritten : await saveRecord(context, puzzleKey, { serializedPuzzle });
  if (permanentPuzzle && willRedirect && !isPuzzleStored) {
    // An earlier or a concurrent request may have stored the puzzle.
    isPuzzleStored = (await loadRecord(context, puzzleKey)).serializedPuzzle !== undefined;
  }
  const missStatus = `fwd=${record.status === "found" ? "stale" : "miss"}${isWritten ? "; stored" : ""}`;
  return { ...results, cacheStatus: isHit ? "hit" : missStatus, isPuzzleStored };
}

/**
 * The short link's record if it was read, and its text if it exists or this request is allowed to create it. `id` is
 * the hash of the stored text, so a rewrite keeps that text.
 */
async function selectPuzzleRecord(
  context: AppContext,
  { id, record: puzzleRecord, permanentPuzzle, willRedirect }: CacheRequest,
): Promise<{ puzzleRecord?: StoredRecord; serializedPuzzle?: string; isNewPuzzle: boolean }> {
  if (permanentPuzzle && !willRedirect) puzzleRecord ??= await loadRecord(context, getPuzzleKey(id));
  const storedPuzzle = puzzleRecord?.serializedPuzzle;
  const isNewPuzzle =
    !storedPuzzle && permanentPuzzle !== undefined && (await isWithinRateLimit(context, "LASTING_WRITES"));
  return { puzzleRecord, serializedPuzzle: isNewPuzzle ? permanentPuzzle : storedPuzzle, isNewPuzzle };
}
