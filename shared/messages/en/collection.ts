import { formatInteger } from "../formatting.ts";
import type { Cost } from "../parameters.ts";
import { formatCost } from "./phrases.ts";

/** The collection browser. */
export const COLLECTION_MESSAGES = {
  /** The statuses and verdicts of a case, and the filters that combine them. */
  statuses: {
    all: "All",
    unsolved: "Unsolved",
    solved: "Solved",
    impossible: "Impossible",
    undecided: "Undecided",
    invalid: "Invalid",
    accepted: "Accepted",
    wrong: "Wrong",
    malformed: "Malformed",
    "in progress": "In progress",
    "not yet played": "Not yet played",
  },
  filter: "Filter",
  filterButton: (name: string, count: number) => `${name} (${formatInteger(count)})`,
  search: "Search by title or number",
  noMatch: "No case matches.",
  pageRange: (first: number, last: number, total: number) =>
    `${formatInteger(first)} to ${formatInteger(last)} of ${formatInteger(total)}`,
  copySolution: (caseNumber: number, _kind: string) => `Copy the solution of case ${caseNumber}`,

  // The player's progress
  solvedCount: (solvedCount: number, playableCount: number) =>
    `You have solved ${formatInteger(solvedCount)} of ${formatInteger(playableCount)}`,
  personalBest: (cost: Cost) => `Your best: ${formatCost(cost)}`,
  par: (cost: Cost) => `Par: ${formatCost(cost)}`,
  noPar: "No par yet",
  /** `order` is negative if the player's cost is below par. */
  parComparison: (order: number, parCost: Cost) =>
    `${order < 0 ? "Under" : order > 0 ? "Over" : "At"} par (${formatCost(parCost)})`,
  parProof: (proofLabel: string) => `Par: ${proofLabel.toLowerCase()}`,
};
