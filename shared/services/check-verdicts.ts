/** The documented report of a check. */
import type { AnswerCheck, Verdict } from "../checker/verdict.ts";
import type { Catalog, CheckMessage } from "../messages/catalog.ts";
import { formatMessage } from "../messages/message.ts";

export interface CaseVerdict extends Pick<AnswerCheck, "verdict" | "route" | "step" | "continuation"> {
  reason: string;
  /** The submitted answer, where the output has one: truncated, and with its control characters escaped. */
  found?: string;
  /** The output line of the answer, from 1. */
  line?: number;
  /** Legwork's answer, as in the judge's output. */
  expected: string;
  /** The answer is legal and refutes Legwork's. */
  ourFailure?: true;
  /** Opens the case at the failure. */
  link?: string;
}

export interface CheckReport {
  verdict: Verdict;
  cases: CaseVerdict[];
  /** The known bug that reproduces the wrong answers, as a sentence. */
  cause?: string;
}

export function formatReason(reasons: readonly CheckMessage[], messages: Catalog["checks"]): string {
  return messages.reason({ sentences: reasons.map((reason) => formatMessage(messages, reason)) });
}
