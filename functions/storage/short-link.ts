import { PUZZLE_ID_PATTERN } from "../../shared/services/hash.ts";
import { deserializePuzzle } from "../../shared/services/link.ts";
import type { PuzzleFile } from "../../shared/services/puzzle-file.ts";
import { getRootBudget } from "../http/budget.ts";
import type { AppContext } from "../http/context.ts";
import { RequestError } from "../http/request-error.ts";
import { getPuzzleKey, loadRecord, type StoredRecord } from "./records.ts";

/** By the status of a record that has no intact puzzle. */
const ERRORS = {
  missing: [404, "missingRecord"],
  unavailable: [503, "storeUnavailable"],
  found: [500, "corruptRecord"],
} as const;

/** Throws `RequestError` unless the record of `id` contains an intact puzzle. */
export async function resolveShortLink(
  context: AppContext,
  id: string,
): Promise<{ file: PuzzleFile; id: string; record: StoredRecord }> {
  const record = PUZZLE_ID_PATTERN.test(id) ? await loadRecord(context, getPuzzleKey(id)) : undefined;
  if (record?.serializedPuzzle) {
    return {
      file: deserializePuzzle(record.serializedPuzzle, undefined, getRootBudget(context)),
      id,
      record,
    };
  }
  const [status, messageId] = ERRORS[record?.status ?? "missing"];
  throw new RequestError(status, { id: messageId });
}
