import { ANSWER_MESSAGES } from "#messages/answer.ts";
import { getInitialOutcome, type Objective } from "../../shared/core/outcome.ts";
import { applyObjective } from "../../shared/services/puzzle-file.ts";
import { ReplayTimeline } from "../../shared/ui/replay-timeline.ts";
import { restoreAnnotations } from "../storage/annotations.ts";
import { fetchOutcomes } from "./api-client.ts";
import type { HistoryRouter } from "./history-router.ts";
import type { PuzzleSession } from "./session.ts";

/**
 * Opens the current position with `objective` as a new history entry, unless the user has left `session` by the time
 * that the server answers. If the request fails, the cases are undecided, so the browser solves them.
 */
export async function switchObjective(
  router: HistoryRouter,
  session: PuzzleSession,
  objective: Objective,
): Promise<void> {
  const { link, shouldStore } = session;
  const file = applyObjective(restoreAnnotations(router.storage, session), objective);
  const newSession: PuzzleSession = { file, shouldStore, link, outcomes: file.cases.map(getInitialOutcome) };
  try {
    newSession.outcomes = await fetchOutcomes(newSession);
  } catch (error) {
    newSession.fallbackNotice = ANSWER_MESSAGES.localFallback((error as Error).message, false);
  }
  if (router.entry?.session !== session) return;
  const { mode, caseIndex, route, playedRoute, step } = router.entry.navigation;
  const timeline = ReplayTimeline.fromLink(
    file.kind,
    file.cases[caseIndex],
    session.outcomes[caseIndex],
    route,
  );
  // The solver's route is replaced, and any other route stays, as does a game.
  const position = {
    route: timeline.submittedReplay && route,
    ...(mode === "play" && { playedRoute, step }),
  };
  router.pushEntry({ mode, caseIndex, ...position }, { ...newSession, submission: session.submission });
}
