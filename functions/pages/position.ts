import { isInvalidCase } from "../../shared/core/diagnostic.ts";
import type { Outcome } from "../../shared/core/outcome.ts";
import type { Locale } from "../../shared/messages/locale.ts";
import type { LinkQuery } from "../../shared/services/link-query.ts";
import type { PuzzleFile } from "../../shared/services/puzzle-file.ts";
import { summarizeInvalidCase } from "../../shared/ui/invalid-summary.ts";
import { ReplayTimeline } from "../../shared/ui/replay-timeline.ts";
import { type ResultSummary, summarizeTimeline } from "../../shared/ui/summary.ts";
import { CATALOGS } from "../messages.ts";

export type AnswerProps = { file: PuzzleFile; outcomes: Outcome[]; query: LinkQuery; locale: Locale };
type Position = { timeline: ReplayTimeline; caseIndex: number; step: number; summary: ResultSummary };

/** The case and the step that `query` selects. */
export function selectPosition({
  file: { kind, cases, objective },
  outcomes,
  query,
  locale,
}: AnswerProps): Position {
  const messages = CATALOGS[locale];
  const caseIndex = (query.case ?? 1) - 1;
  const timeline = ReplayTimeline.fromLink(kind, cases[caseIndex], outcomes[caseIndex], query.route);
  const step = timeline.getInitialStep(query.step);
  const { start } = timeline;
  const summary = isInvalidCase(start)
    ? summarizeInvalidCase(start, messages)
    : summarizeTimeline(timeline, objective, messages.view);
  return { timeline, caseIndex, step, summary };
}
