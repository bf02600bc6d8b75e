import type { CaseTotal } from "../../shared/messages/en/command.ts";
import { formatInteger } from "../../shared/messages/formatting.ts";
import type { Status } from "../../shared/messages/parameters.ts";
import { getMessages } from "../messages.ts";
import type { Records } from "./tasks.ts";

/** "1,200 of about 500,000 cases, 850 a second, 9 min 47 s left". */
export function formatProgress(
  finishedCount: number,
  total: CaseTotal | undefined,
  elapsedMs: number,
): string {
  const { command } = getMessages();
  if (finishedCount === 0) return command.progressWithoutRate(finishedCount, total, elapsedMs);
  const rate = (1000 * finishedCount) / elapsedMs;
  const rateText = rate < 10 ? rate.toPrecision(2) : formatInteger(Math.round(rate));
  if (!total) return command.progressWithoutTotal(finishedCount, rateText);
  const remainingMs = (1000 * Math.max(0, total.count - finishedCount)) / rate;
  return command.progress(finishedCount, total, rateText, remainingMs);
}

/** "155 cases in 3.2 s: 150 solved, 5 undecided." */
export function formatSummary({ caseCount, statusCounts }: Records, elapsedMs: number): string {
  const counts = Object.entries(statusCounts).filter(([, count]) => count > 0) as [Status, number][];
  return getMessages().command.batchSummary(caseCount, elapsedMs, counts);
}
