/** Writes a file of cases with their solutions: whole, or as a header followed by any records. */
import type { Kind } from "../puzzles/definitions.ts";
import { getSolutionFormat } from "../puzzles/solution-formats.ts";
import type { PuzzleFile } from "./puzzle-file.ts";
import { listStoredRoutes } from "./stored-routes.ts";

export { hasSolutionFormat } from "../puzzles/solution-formats.ts";

/** Throws `DiagnosticError` unless `kind` has a format for solutions, as does every function below. */
export function assertSolutionFormat(kind: Kind): void {
  getSolutionFormat(kind);
}

/** The empty string unless `firstCase` is a file's first case, parsed with `shouldKeepAnnotations`. */
export function formatSolutionHeader(kind: Kind, firstCase: unknown): string {
  return getSolutionFormat(kind).formatHeader(firstCase);
}

/** Adds `route`, in plain letters, unless the case stores it already. */
export function formatSolutionRecord(kind: Kind, puzzleCase: unknown, route: string | undefined): string {
  const isStored = route !== undefined && listStoredRoutes(kind, puzzleCase, true).includes(route);
  return getSolutionFormat(kind).formatRecord(puzzleCase, isStored ? undefined : route);
}

export function formatSolutionFile(
  { kind, cases }: PuzzleFile,
  routes: readonly (string | undefined)[],
): string {
  const records = cases.map((puzzleCase, index) => formatSolutionRecord(kind, puzzleCase, routes[index]));
  return formatSolutionHeader(kind, cases[0]) + records.join("");
}
