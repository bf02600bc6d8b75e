import { REQUEST_LIMITS } from "../../shared/core/limits.ts";
import { type ParseOptions, parsePuzzle } from "../../shared/services/parse.ts";
import type { PuzzleFile } from "../../shared/services/puzzle-file.ts";
import { getRootBudget } from "../http/budget.ts";
import type { AppContext } from "../http/context.ts";

/** Parses a request's puzzle within the request limits, and charges the work to its budget. */
export function parseInput(
  context: AppContext,
  {
    input,
    kind,
    symbols,
    objective,
  }: Pick<ParseOptions, "kind" | "symbols" | "objective"> & { input: string },
  sourceOptions: Pick<ParseOptions, "mayHaveLostLineBreaks"> = { mayHaveLostLineBreaks: false },
): PuzzleFile {
  const budget = getRootBudget(context);
  return parsePuzzle(input, { kind, symbols, objective, ...sourceOptions, limits: REQUEST_LIMITS, budget });
}

/** The `store` option is a string in a query or a form, and may be a boolean in JSON. */
export function isStorageAllowed({ store }: { store?: string | boolean }): boolean {
  return String(store) !== "false";
}
