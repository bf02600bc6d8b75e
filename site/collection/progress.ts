/** The player's own progress through a file, from the games and personal bests in browser storage. */
import { useLayoutEffect, useMemo, useState } from "hono/jsx/dom";
import { COLLECTION_MESSAGES } from "#messages/collection.ts";
import { VIEW_MESSAGES } from "#messages/view.ts";
import { getRoute, type Objective, type Outcome } from "../../shared/core/outcome.ts";
import { compareCosts } from "../../shared/core/rules.ts";
import type { PlayerStatus } from "../../shared/messages/parameters.ts";
import { getDefinition } from "../../shared/puzzles/definitions.ts";
import type { CaseListModel, CaseSummary } from "../../shared/ui/components/case-list.tsx";
import { getBounds, getProof, getRankedRules, type Ranking } from "../../shared/ui/proof.ts";
import type { PageProps } from "../components/props.ts";
import type { BrowserStorage } from "../storage/browser-storage.ts";
import { getCaseKey, getObjectiveKey } from "../storage/keys.ts";

export interface CaseProgress {
  status: PlayerStatus;
  /** The personal best. */
  bestRoute?: string;
}

/**
 * The progress of each case, or undefined if the puzzle cannot be played. Storage is read once for each case, and
 * after that only for the open case, which is the only one that a move can change.
 */
export function useProgress({
  storage,
  session: { file },
  navigation,
}: PageProps): CaseProgress[] | undefined {
  // Keyed by case, since an edit makes a new file that shares all its other cases.
  const cache = useMemo(() => new WeakMap<object, CaseProgress>(), [file.objective]);
  const [revision, setRevision] = useState(0);
  const cases = file.cases as readonly object[];
  function loadProgress(puzzleCase: object): CaseProgress {
    const progress = readProgress(storage, getCaseKey(file.kind, puzzleCase), file.objective);
    cache.set(puzzleCase, progress);
    return progress;
  }
  useLayoutEffect(() => {
    if (navigation.mode !== "play") return;
    const puzzleCase = cases[navigation.caseIndex];
    const [previous, current] = [cache.get(puzzleCase), loadProgress(puzzleCase)];
    if (previous?.status !== current.status || previous.bestRoute !== current.bestRoute)
      setRevision((count) => count + 1);
  }, [navigation]);
  return useMemo(
    () =>
      getDefinition(file.kind).rules &&
      cases.map((puzzleCase) => cache.get(puzzleCase) ?? loadProgress(puzzleCase)),
    [file, revision],
  );
}

function readProgress(storage: BrowserStorage, key: string, objective?: Objective): CaseProgress {
  const bestRoute = storage.read("best", getObjectiveKey(key, objective));
  if (bestRoute !== undefined) return { status: "solved", bestRoute };
  return { status: storage.read("game", key)?.route ? "in progress" : "not yet played" };
}

/** The statuses are the player's. The solver's outcomes give only the par. */
export function createProgressModel(
  ranking: Ranking,
  progress: readonly CaseProgress[],
  outcomes: readonly Outcome[],
): CaseListModel {
  return {
    statuses: progress.map(({ status }, index) =>
      outcomes[index].status === "invalid" ? "invalid" : status,
    ),
    summarizeCase: (caseIndex) => summarizeProgress(ranking, progress[caseIndex], outcomes[caseIndex]),
  };
}

function summarizeProgress(
  ranking: Ranking,
  { status, bestRoute }: CaseProgress,
  outcome: Outcome,
): CaseSummary {
  const rules = getRankedRules(ranking);
  const { statuses, par, noPar, personalBest, parComparison, parProof } = COLLECTION_MESSAGES;
  if (outcome.status === "invalid") return { tone: "bad", headline: statuses.invalid };
  const parRoute = getRoute(outcome);
  const parCost = parRoute === undefined ? undefined : rules.getCost(parRoute);
  const missingParNote = outcome.status === "impossible" ? statuses.impossible : noPar;
  const note = parCost ? par(parCost) : missingParNote;
  const proof = formatProofLabel(ranking, outcome);
  if (bestRoute === undefined)
    return { tone: status === "in progress" ? "unsure" : "turn", headline: statuses[status], note, proof };
  const cost = rules.getCost(bestRoute);
  return {
    tone: "good",
    headline: personalBest(cost),
    note: parCost ? parComparison(compareCosts(cost, parCost), parCost) : note,
    proof: proof && parProof(proof),
  };
}

function formatProofLabel(ranking: Ranking, outcome: Outcome): string | undefined {
  const route = getRoute(outcome);
  if (route === undefined) {
    const bounds = getBounds(ranking, outcome);
    return bounds && VIEW_MESSAGES.boundsLabel(bounds);
  }
  const proof = getProof(ranking, route, outcome);
  return proof && VIEW_MESSAGES.proofLabel(proof);
}
