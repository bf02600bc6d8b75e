/** Names the known bug that reproduces a program's answers. */
import { type Budget, WORK_PER_MILLISECOND } from "../core/budget.ts";
import type { Outcome, SolverOutcome } from "../core/outcome.ts";
import type { BugDescription } from "../messages/catalog.ts";
import type { Kind } from "../puzzles/definitions.ts";
import { getEngine } from "../puzzles/engines.ts";
import type { KnownBug } from "../puzzles/interfaces.ts";
import type { CaseVerdict } from "./check-verdicts.ts";
import { serializeCases } from "./puzzle-file.ts";

/** One wrong answer can match a bug by chance. */
const MIN_REPRODUCED_CASE_COUNT = 2;
const MAX_WORK_PER_BUG = 400 * WORK_PER_MILLISECOND;
const MAX_WORK_PER_CASE = 80 * WORK_PER_MILLISECOND;
const MIN_WORK_PER_CASE = 5_000;

/** A program's answer to one case. */
export interface Observation {
  puzzleCase: unknown;
  expected: Outcome;
  result: CaseVerdict;
}

/**
 * Returns the first known bug whose imitation gives the program's wrong answer on several distinct cases, and differs
 * from its answer on none that `budget` allows it to try. Malformed and undecided cases are no evidence.
 */
export function findLikelyCause(
  kind: Kind,
  observations: readonly Observation[],
  budget: Budget,
): BugDescription | undefined {
  const [wrong, accepted] = ["wrong", "accepted"].map((verdict) =>
    observations.filter(
      ({ expected: { status }, result }) =>
        result.verdict === verdict && (status === "solved" || status === "impossible"),
    ),
  );
  if (wrong.length < MIN_REPRODUCED_CASE_COUNT) return undefined;
  const isLikely = (bug: KnownBug): boolean => {
    const bugBudget = budget.createChild({ maxWork: MAX_WORK_PER_BUG });
    const wrongBudget = bugBudget.createChild({ maxWork: bugBudget.remainingWork / 2 });
    const reproduced = listReproduced(bug, wrong, wrongBudget) ?? [];
    const texts = new Set(reproduced.map(({ puzzleCase }) => serializeCases({ kind, cases: [puzzleCase] })));
    return texts.size >= MIN_REPRODUCED_CASE_COUNT && listReproduced(bug, accepted, bugBudget) !== undefined;
  };
  return getEngine(kind).checker.knownBugs?.find(isLikely)?.description;
}

/** The observations that `bug` reproduces within `budget`, or undefined if one contradicts it. */
function listReproduced(
  bug: KnownBug,
  observations: readonly Observation[],
  budget: Budget,
): Observation[] | undefined {
  const reproduced: Observation[] = [];
  for (const observation of observations) {
    if (!budget.consumeWork(MIN_WORK_PER_CASE)) break;
    const { puzzleCase, expected, result } = observation;
    const caseBudget = budget.createChild({ maxWork: MAX_WORK_PER_CASE });
    const answer = result.route ?? result.found ?? "";
    const isReproduced = bug.canProduce(puzzleCase, answer, expected as SolverOutcome, caseBudget);
    if (isReproduced === undefined || caseBudget.isExhausted) continue;
    if (!isReproduced) return undefined;
    reproduced.push(observation);
  }
  return reproduced;
}
