import type { Child } from "hono/jsx";
import type { ReplayTimeline } from "../../shared/ui/replay-timeline.ts";
import type { ResultSummary } from "../../shared/ui/summary.ts";
import type { HistoryRouter } from "../state/history-router.ts";
import type { HistoryEntry } from "../state/navigation.ts";
import type { PageServices } from "../state/services.ts";

export interface PageProps extends HistoryEntry, PageServices {
  router: HistoryRouter;
}

export interface ModeProps extends PageProps {
  /** Of the solver's solution, or of the route in the link. */
  timeline: ReplayTimeline;
  summary: ResultSummary;
  searchStatus: Child;
  /** The editor's text, while it is not a valid puzzle. The session then has the last valid version. */
  unfinishedText?: string;
}
