/** The titles and summaries of a case's result. */
import { isInvalidCase } from "../core/diagnostic.ts";
import { getRoute, type Objective, type Outcome, UNDECIDED } from "../core/outcome.ts";
import type { ViewMessages } from "../messages/en/view.ts";
import { escapeControlCharacters } from "../messages/formatting.ts";
import { getDefinition } from "../puzzles/definitions.ts";
import type { PuzzleFile } from "../services/puzzle-file.ts";
import { getBounds, getProof, getRankedRules, type Ranking } from "./proof.ts";
import { getRenderer } from "./puzzles/renderers.ts";
import type { ReplayTimeline } from "./replay-timeline.ts";

/** Both a CSS class and an icon name. `turn` means that user input is awaited. */
export type Tone = "good" | "bad" | "unsure" | "turn";

export interface ResultSummary {
  tone: Tone;
  headline: string;
  detail: string;
  /** What `detail` says is proved, in a few words. Present where the solver may be suboptimal. */
  proof?: string;
}

/** For an invalid case, `summarizeInvalidCase` also states the error. */
export function summarizeOutcome(
  ranking: Ranking,
  puzzleCase: unknown,
  outcome: Outcome,
  messages: ViewMessages,
): ResultSummary {
  if (isInvalidCase(puzzleCase)) return { tone: "bad", ...messages.invalid };
  if (outcome.status === "impossible") return { tone: "bad", ...messages.impossible };
  if (outcome.status !== "solved") return summarizeUndecided(ranking, outcome, messages.undecided, messages);
  const summary = getRenderer(ranking.kind).summarizeSolution?.(outcome, puzzleCase, messages);
  return summary
    ? { tone: "good", ...summary }
    : summarizeRoute(ranking, getRoute(outcome) ?? "", outcome, messages);
}

/** Adds the lower bounds of `outcome`, if it has any, to `detail`. */
export function summarizeUndecided(
  ranking: Ranking,
  outcome: Outcome,
  { headline, detail }: Pick<ResultSummary, "headline" | "detail">,
  messages: ViewMessages,
): ResultSummary {
  const bounds = getBounds(ranking, outcome);
  return {
    tone: "unsure",
    headline,
    detail: messages.sentences(detail, bounds && messages.bounds(bounds)),
    proof: bounds && messages.boundsLabel(bounds),
  };
}

/** The cost of `route`, a solution, and what the lower bounds of `outcome` prove about it. */
function summarizeRoute(
  ranking: Ranking,
  route: string,
  outcome: Outcome,
  messages: ViewMessages,
): ResultSummary {
  const proof = getProof(ranking, route, outcome);
  return {
    tone: "good",
    headline: messages.cost(getRankedRules(ranking).getCost(route)),
    detail: proof ? messages.proof(proof) : "",
    proof: proof && messages.proofLabel(proof),
  };
}

export function summarizeTimeline(
  timeline: ReplayTimeline,
  objective: Objective | undefined,
  messages: ViewMessages,
): ResultSummary {
  const { kind, start, outcome = UNDECIDED, submittedReplay, route } = timeline;
  const summary = summarizeOutcome({ kind, objective }, start, outcome, messages);
  if (!submittedReplay) return summary;
  const answer = outcome.status === "undecided" ? "" : messages.solverAnswer(summary.headline, summary.proof);
  if (submittedReplay.illegalMove) {
    const { step, cause } = submittedReplay.illegalMove;
    const headline = messages.illegalRouteHeadline(step, escapeControlCharacters(route[step - 1]));
    return { tone: "bad", headline, detail: messages.sentences(messages.illegalRoute(cause), answer) };
  }
  if (!timeline.isSolved) {
    const headline = messages.incompleteRouteHeadline(route.length);
    return { tone: "unsure", headline, detail: messages.sentences(messages.incompleteRoute, answer) };
  }
  const routeSummary = summarizeRoute({ kind, objective }, route, outcome, messages);
  return { ...routeSummary, detail: messages.sentences(messages.validRoute, routeSummary.detail, answer) };
}

export function getCaseTitle({ kind, cases }: PuzzleFile, caseIndex: number): string | undefined {
  const puzzleCase = cases[caseIndex];
  return isInvalidCase(puzzleCase) ? puzzleCase.title : getDefinition(kind).format.getTitle?.(puzzleCase);
}

/** The case's title, or else the puzzle's name and the case's number. */
export function formatCaseName(file: PuzzleFile, caseIndex: number, messages: ViewMessages): string {
  const { kind, cases } = file;
  const name = messages.puzzleNames[kind];
  return (
    getCaseTitle(file, caseIndex) ??
    (cases.length > 1 ? messages.caseName(name, caseIndex + 1, cases.length, kind) : name)
  );
}

export function formatPageTitle(
  file: PuzzleFile,
  caseIndex: number,
  { headline }: ResultSummary,
  messages: ViewMessages,
): string {
  return messages.pageTitle(formatCaseName(file, caseIndex, messages), headline);
}
