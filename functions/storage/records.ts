/**
 * The KV records. `result:{id}` expires. `puzzle:{id}` backs a short link: it also contains the puzzle and never
 * expires. The keys differ so that no expiring write can replace a short link, even in a race or after a failed read.
 * Both hold the results of the default objective; those of another are in `result:{id}:{objective}`, which expires.
 * A value is two lines of JSON, the header and the outcomes, followed by the serialized puzzle if it has one.
 */
import { mixBits } from "../../shared/algorithms/bits.ts";
import type { Objective, Outcome } from "../../shared/core/outcome.ts";
import { computePuzzleId } from "../../shared/services/hash.ts";
import { estimateJsonLength } from "../http/chunks.ts";
import type { AppContext } from "../http/context.ts";
import { logError } from "../http/logging.ts";

const FORMAT_VERSION = 1;
const RESULT_TTL_SECONDS = 30 * 24 * 60 * 60;
/** A write holds three copies of the outcomes in memory: their JSON, the whole value, and its encoding. */
const MAX_OUTCOMES_LENGTH = 4 * 1024 * 1024;

export interface SolveResults {
  solverVersion: number;
  budgetMs: number;
  /** Whether a larger budget would change no outcome. */
  isFinished: boolean;
  outcomes: Outcome[];
}

interface RecordContents {
  results?: SolveResults;
  serializedPuzzle?: string;
}

/** A part that fails its integrity check is undefined. */
export interface StoredRecord extends RecordContents {
  status: "found" | "missing" | "unavailable";
}

export function getPuzzleKey(id: string): string {
  return `puzzle:${id}`;
}

export function getResultKey(id: string, objective?: Objective): string {
  return objective ? `result:${id}:${objective}` : `result:${id}`;
}

export async function loadRecord(context: AppContext, key: string): Promise<StoredRecord> {
  let value: string | null;
  try {
    value = await context.env.STORE.get(key);
  } catch (error) {
    logError(context, "kv-read-failed", error);
    return { status: "unavailable" };
  }
  if (value === null) return { status: "missing" };
  const [header, outcomesJson = ""] = value.split("\n", 2);
  const puzzleText = value.slice(header.length + outcomesJson.length + 2);
  const isIntact = puzzleText !== "" && getPuzzleKey(await computePuzzleId(puzzleText)) === key;
  return {
    status: "found",
    results: parseResults(header, outcomesJson),
    serializedPuzzle: isIntact ? puzzleText : undefined,
  };
}

export function canStoreOutcomes(outcomes: readonly Outcome[]): boolean {
  return estimateJsonLength(outcomes) <= MAX_OUTCOMES_LENGTH;
}

/** Returns whether KV accepted the write. Only a record with `serializedPuzzle` is permanent. */
export async function saveRecord(context: AppContext, key: string, record: RecordContents): Promise<boolean> {
  const options = record.serializedPuzzle ? undefined : { expirationTtl: RESULT_TTL_SECONDS };
  const value = serializeRecord(record);
  try {
    await context.env.STORE.put(key, value, options);
    return true;
  } catch (error) {
    logError(context, "kv-write-failed", error);
    return false;
  }
}

/** Omits outcomes that are too long to store. */
export function serializeRecord({ results, serializedPuzzle }: RecordContents): string {
  const outcomesJson = results && canStoreOutcomes(results.outcomes) ? JSON.stringify(results.outcomes) : "";
  const header = JSON.stringify({
    format: FORMAT_VERSION,
    solver: results?.solverVersion,
    budget: results?.budgetMs,
    finished: results?.isFinished,
    checksum: computeChecksum(outcomesJson),
  });
  return `${header}\n${outcomesJson}${serializedPuzzle ? `\n${serializedPuzzle}` : ""}`;
}

function parseResults(header: string, outcomesJson: string): SolveResults | undefined {
  try {
    const { format, solver: solverVersion, budget: budgetMs, finished, checksum } = JSON.parse(header);
    if (format !== FORMAT_VERSION || checksum !== computeChecksum(outcomesJson)) return undefined;
    return { solverVersion, budgetMs, isFinished: finished, outcomes: JSON.parse(outcomesJson) };
  } catch {
    return undefined;
  }
}

/** Detects corrupt outcomes, at a fraction of the cost that a second SHA-256 would add to each cache hit. */
function computeChecksum(text: string): number {
  let checksum = text.length;
  for (let index = 0; index < text.length; index++) checksum = mixBits(checksum ^ text.charCodeAt(index));
  return checksum >>> 0;
}
