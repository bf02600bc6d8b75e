/** Selects a file's cases by status and by a search query. Each function is linear in the number of cases. */
import type { Outcome } from "../../shared/core/outcome.ts";
import type { CaseStatus } from "../../shared/messages/parameters.ts";
import type { PuzzleFile } from "../../shared/services/puzzle-file.ts";
import { getCaseTitle } from "../../shared/ui/summary.ts";
import type { CaseProgress } from "./progress.ts";

export const ALL_CASES = "all";

export type FilterName = CaseStatus | typeof ALL_CASES | "unsolved";
type Predicate = (index: number) => boolean;

interface FilterSources {
  outcomes: readonly Outcome[];
  /** The statuses that the list shows: the solver's, the player's or a check's. */
  statuses: readonly CaseStatus[];
  progress?: readonly CaseProgress[];
}

/**
 * The indexes of the cases that pass each filter, by its name. `unsolved` is every valid case that is not shown as
 * solved or accepted. Each status that occurs is a filter too.
 */
export function createFilters({ outcomes, statuses, progress }: FilterSources): Map<FilterName, number[]> {
  const isValid = (index: number): boolean => outcomes[index].status !== "invalid";
  const predicates: Partial<Record<FilterName, Predicate>> = {
    [ALL_CASES]: () => true,
    unsolved: (index) => isValid(index) && statuses[index] !== "solved" && statuses[index] !== "accepted",
    undecided: (index) => outcomes[index].status === "undecided" || statuses[index] === "undecided",
    invalid: (index) => !isValid(index),
  };
  if (progress)
    predicates["not yet played"] = (index) => isValid(index) && progress[index].status === "not yet played";
  for (const status of new Set(statuses)) predicates[status] ??= (index) => statuses[index] === status;
  const indexes = [...statuses.keys()];
  return new Map(
    Object.entries(predicates).map(([name, predicate]) => [name as FilterName, indexes.filter(predicate)]),
  );
}

/** Each case's title, in the form that `searchCases` compares. */
export function createSearchIndex(file: PuzzleFile): string[] {
  return file.cases.map((_, caseIndex) => foldText(getCaseTitle(file, caseIndex) ?? ""));
}

/** Those of `indexes` whose title contains every word of `query`, after the one whose number is `query`. */
export function searchCases(searchIndex: readonly string[], indexes: number[], query: string): number[] {
  const foldedQuery = foldText(query).trim();
  const words = foldedQuery.split(/\s+/);
  const numberIndex = Number(/^#?([\d,]+)$/.exec(foldedQuery)?.[1].replaceAll(",", "")) - 1;
  const titleMatches = indexes.filter(
    (index) => index !== numberIndex && words.every((word) => searchIndex[index].includes(word)),
  );
  return indexes.includes(numberIndex) ? [numberIndex, ...titleMatches] : titleMatches;
}

/** Removes differences of case, accents and character width. */
function foldText(text: string): string {
  return text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
}
