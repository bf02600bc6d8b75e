import type { Objective } from "../core/outcome.ts";
import type { LinkQuery } from "../services/link-query.ts";
import { getRenderer } from "./puzzles/renderers.ts";
import type { ReplayTimeline } from "./replay-timeline.ts";

/** The query that opens `timeline` at `step`. Parameters that equal their defaults are omitted. */
export function getLinkQuery(
  timeline: ReplayTimeline,
  caseIndex: number,
  step: number,
  objective?: Objective,
): LinkQuery {
  const hasRoute = timeline.submittedReplay !== undefined || getRenderer(timeline.kind).hasRouteInLink;
  return {
    case: caseIndex > 0 ? caseIndex + 1 : undefined,
    step: step === timeline.getInitialStep() ? undefined : step,
    route: (hasRoute && timeline.linkRoute) || undefined,
    objective,
  };
}
