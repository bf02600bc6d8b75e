import type { Child } from "hono/jsx";
import { useLayoutEffect } from "hono/jsx/dom";
import { ANSWER_MESSAGES } from "#messages/answer.ts";
import type { Outcome } from "../../shared/core/outcome.ts";
import { mergeOutcomes } from "../state/outcomes.ts";
import { Button } from "./button.tsx";
import { useJob } from "./job-status.tsx";
import type { PageProps } from "./props.ts";

/**
 * Solves the session's undecided cases in a Web Worker, the current case first. Starts automatically, unless only
 * the current case is undecided and its link contains a solution (`isCurrentCaseSolved`).
 */
export function useLocalSearch(
  { router, jobRunner, session, navigation: { caseIndex } }: PageProps,
  isCurrentCaseSolved: boolean,
): { isSearching: boolean; searchStatus: Child } {
  const { file, outcomes, fallbackNotice } = session;
  const undecidedIndexes = [...outcomes.keys()].filter((index) => outcomes[index].status === "undecided");
  const remainingCount = outcomes.length > 1 ? undecidedIndexes.length : undefined;
  const job = useJob(jobRunner, ANSWER_MESSAGES.searching(remainingCount, file.kind));
  function startSearch(): void {
    const indexes = undecidedIndexes.toSorted(
      (left, right) => +(right === caseIndex) - +(left === caseIndex),
    );
    const applyResults = (results: Outcome[]): void => {
      const merged = [...session.outcomes];
      indexes.forEach((index, resultIndex) => {
        merged[index] = mergeOutcomes(file, merged[index], results[resultIndex]);
      });
      router.updateSession(session, { outcomes: merged });
    };
    const cases = indexes.map((index) => file.cases[index]);
    job.startJob((remote, onProgress) => remote.solveFile({ ...file, cases }, onProgress), applyResults);
  }
  useLayoutEffect(() => {
    if (undecidedIndexes.some((index) => index !== caseIndex || !isCurrentCaseSolved)) startSearch();
    else job.cancelJob();
  }, [session]);

  const canSearch = undecidedIndexes.length > 0 && !job.isRunning;
  const searchStatus = (
    <>
      {fallbackNotice && <p class="quiet">{fallbackNotice}</p>}
      {job.status}
      {canSearch && job.durationMs !== undefined && (
        <p class="quiet" role="status">
          {ANSWER_MESSAGES.searchExhausted(job.durationMs)}
        </p>
      )}
      {canSearch && <Button label={ANSWER_MESSAGES.search} onClick={startSearch} />}
    </>
  );
  return { isSearching: job.isRunning, searchStatus };
}
