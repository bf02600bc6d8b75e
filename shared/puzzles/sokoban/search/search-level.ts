// The order of the searches, and the work that the exact search gets, by the number of box configurations.
import { type Budget, WORK_PER_MILLISECOND } from "../../../core/budget.ts";
import type { Objective, ParallelSearch } from "../../../core/outcome.ts";
import { searchExact } from "./exact/search-exact.ts";
import { shortenRoute } from "./optimizer/shorten-route.ts";
import { searchBoard } from "./search-board.ts";
import { SearchBudget } from "./search-budget.ts";
import { createSearchResult, type SearchResult } from "./search-result.ts";
import { searchSolvedStart } from "./solved-start.ts";
import type { Board } from "./state/board.ts";

/** The exact search takes about a millisecond on a tiny board, often ends on a small one, and rarely on a larger one. */
const MAX_CONFIGURATIONS = { tiny: 1e6, small: 1e9, medium: 1e12 } as const;
/** The work of the exact search in its quick attempt, and in its long one on a small and on a medium board. */
const EXACT_WORK = {
  quick: 20 * WORK_PER_MILLISECOND,
  small: 600 * WORK_PER_MILLISECOND,
  medium: 150 * WORK_PER_MILLISECOND,
} as const;
/** On a tiny board the quick attempt comes first, if this fraction of the budget is enough for a typical one. */
const EXACT_FIRST_FRACTION = 1 / 8;
const MIN_EXACT_FIRST_WORK = WORK_PER_MILLISECOND;

export interface LevelOptions {
  readonly objective: Objective;
  /** Whether every box is on a goal, and a route needs a push nevertheless. */
  readonly startsSolved: boolean;
  /** Whether to stop after `searchBoard`. */
  readonly isDraft: boolean;
  readonly parallel?: ParallelSearch;
}

/** Finds a route, and then spends a bounded amount of work on the best one. Releases the memory that it reserves. */
export function searchLevel(
  board: Board,
  { objective, startsSolved, isDraft, parallel }: LevelOptions,
  budget: Budget,
): SearchResult {
  const configurationCount = countConfigurations(board);
  const isSmall = configurationCount <= MAX_CONFIGURATIONS.small;
  const attemptExact = (known: SearchResult, maxWork: number) => {
    const exactBudget = new SearchBudget({ maxWork }, budget);
    const result = searchExact(board, objective, known, exactBudget);
    const meetsBound = result.lowerBounds.pushes === (result.pushes?.length ?? Infinity);
    return { result, isFinal: meetsBound && !exactBudget.isExhausted };
  };

  const firstWork = Math.min(EXACT_WORK.quick, budget.remainingWork * EXACT_FIRST_FRACTION);
  const isTiny = configurationCount <= MAX_CONFIGURATIONS.tiny && !board.isSolved(board.start.boxes);
  if (isTiny && !isDraft && firstWork >= MIN_EXACT_FIRST_WORK) {
    const { result, isFinal } = attemptExact(createSearchResult(0), firstWork);
    if (isFinal) return result;
  }

  const routeBudget = new SearchBudget({}, budget);
  // Where the fewest moves are within reach, they come before a proof of the fewest pushes.
  const draft = startsSolved
    ? searchSolvedStart(board, routeBudget)
    : searchBoard(board, routeBudget, objective === "pushes" || !isSmall, parallel);
  // On a very large board, the later searches would end before they have examined a few macro moves.
  if (isDraft || !draft.pushes || board.isVeryLarge) return draft;

  const { result, isFinal } = attemptExact(draft, EXACT_WORK.quick);
  if (isFinal || budget.isExhausted) return result;
  const { pushes = draft.pushes, pushBound } = result;
  const shortened = startsSolved
    ? result
    : { ...result, pushes: shortenRoute(board, objective, pushes, pushes.length === pushBound, budget) };
  if (configurationCount > MAX_CONFIGURATIONS.medium) return shortened;
  return attemptExact(shortened, isSmall ? EXACT_WORK.small : EXACT_WORK.medium).result;
}

/** The number of ways to put the boxes on the floor. */
function countConfigurations({ floor, goals }: Board): number {
  const floorCount = floor.reduce((count, isFloor) => count + isFloor, 0);
  return goals.reduce((count, _, index) => (count * (floorCount - index)) / (index + 1), 1);
}
