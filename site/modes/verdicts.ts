import { COLLECTION_MESSAGES } from "#messages/collection.ts";
import type { Verdict } from "../../shared/checker/verdict.ts";
import type { CaseVerdict, CheckReport } from "../../shared/services/check.ts";
import type { CaseListModel } from "../../shared/ui/components/case-list.tsx";
import type { ResultSummary, Tone } from "../../shared/ui/summary.ts";

const TONES: Record<Verdict, Tone> = {
  accepted: "good",
  wrong: "bad",
  malformed: "bad",
  undecided: "unsure",
};

export function summarizeVerdict({ verdict, reason }: CaseVerdict): ResultSummary {
  return { tone: TONES[verdict], headline: COLLECTION_MESSAGES.statuses[verdict], detail: reason };
}

export function createVerdictListModel({ cases }: CheckReport): CaseListModel {
  const statuses = cases.map(({ verdict }) => verdict);
  return { statuses, summarizeCase: (caseIndex) => summarizeVerdict(cases[caseIndex]) };
}
