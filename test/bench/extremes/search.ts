import { type AnnealingOptions, maximizeScore } from "../../../shared/algorithms/annealing.ts";
import type { Random } from "../../../shared/algorithms/random.ts";
import type { Format } from "../../../shared/puzzles/interfaces.ts";
import { parseStoredCases } from "../../../shared/puzzles/suite-groups.ts";

/** Yields input files of one case. `initial` is a size, or a stored case to continue from. */
export type Search = (
  random: Random,
  iterationCount: number,
  initial?: string,
) => Iterable<{ text: string; score: number }>;

interface SearchSpace<Case> extends Pick<AnnealingOptions<Case>, "mutateState"> {
  format: Format<Case, never>;
  defaultSize: number;
  createCase(random: Random, size: number): Case;
}

export function createAnnealingSearch<Case>(
  { format, defaultSize, createCase, mutateState }: SearchSpace<Case>,
  temperature: number,
  getScore: (puzzleCase: Case) => number,
): Search {
  return (random, iterationCount, initial = String(defaultSize)) => {
    const [initialCase] = initial.includes("/")
      ? parseStoredCases(format, [initial])
      : [createCase(random, Number(initial))];
    const best = maximizeScore(random, initialCase, { mutateState, getScore, iterationCount, temperature });
    return [{ text: format.serializeCases([best]), score: getScore(best) }];
  };
}
