import type { Outcome } from "../../core/outcome.ts";
import type { ViewMessages } from "../../messages/en/view.ts";
import { truncateText } from "../../messages/formatting.ts";
import type { CaseStatus } from "../../messages/parameters.ts";
import type { PuzzleFile } from "../../services/puzzle-file.ts";
import { getCaseTitle, summarizeOutcome, type Tone } from "../summary.ts";
import { Icon } from "./icon.tsx";

export const PAGE_SIZE = 10;
/** Far above any real title; it bounds the page's markup. */
const MAX_TITLE_LENGTH = 300;

export interface CaseSummary {
  tone: Tone;
  headline: string;
  /** A second line. */
  note?: string;
  /** What is proved about the solver's counts. */
  proof?: string;
}

export interface CaseListModel {
  /** One for each case, by which the cases are counted. */
  statuses: readonly CaseStatus[];
  summarizeCase(caseIndex: number): CaseSummary;
}

export function createCaseListModel(
  file: PuzzleFile,
  outcomes: readonly Outcome[],
  messages: ViewMessages,
): CaseListModel {
  return {
    statuses: outcomes.map(({ status }) => status),
    summarizeCase: (caseIndex) =>
      summarizeOutcome(file, file.cases[caseIndex], outcomes[caseIndex], messages),
  };
}

/** A case's number, title and status. */
export function CaseLabel({
  file,
  caseIndex,
  summary,
}: {
  file: PuzzleFile;
  caseIndex: number;
  summary: CaseSummary;
}) {
  const { tone, headline, note, proof } = summary;
  const title = getCaseTitle(file, caseIndex) ?? "";
  const isTitleNumber = Number(/^#?(\d+)\.?$/.exec(title)?.[1]) === caseIndex + 1;
  return (
    <span class="case-label">
      <span>
        <span class="number">{caseIndex + 1}</span>{" "}
        <span class="title">{isTitleNumber ? "" : truncateText(title, MAX_TITLE_LENGTH)}</span>
      </span>
      <span class={`status ${tone}`}>
        <Icon name={tone} />
        {headline}
      </span>
      {note && <span class="note">{note}</span>}
      {proof && <span class="note proof">{proof}</span>}
    </span>
  );
}
