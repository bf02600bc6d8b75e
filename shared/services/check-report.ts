/** The presentation of a check: its links, and its plain text. */
import { Budget } from "../core/budget.ts";
import { isInvalidCase } from "../core/diagnostic.ts";
import { MAX_PERMALINK_LENGTH, MAX_URL_LENGTH } from "../core/limits.ts";
import type { Catalog } from "../messages/catalog.ts";
import type { CaseVerdict, CheckReport } from "./check-verdicts.ts";
import { createPortableLink, serializePuzzle } from "./link.ts";
import { addLinkQuery } from "./link-query.ts";
import type { PuzzleFile } from "./puzzle-file.ts";

/** Above this total length, repeating the whole file's link costs more than a link for each case. */
const MAX_REPEATED_LINK_LENGTH = 200_000;
const MAX_LINK_COUNT = 1_000;
const MAX_TOTAL_LINK_LENGTH = 1_000_000;
/** This many failures get a link even if the search has exhausted the budget. */
const MIN_LINK_COUNT = 10;
const WORK_PER_LINK = 150_000;
const WORK_PER_CHARACTER = 100;
/** A report that lists more cases than this ends with a summary. */
const MAX_SHORT_REPORT_CASE_COUNT = 4;

interface LinkableReport extends Pick<CheckReport, "verdict"> {
  cases: Pick<CaseVerdict, "verdict" | "route" | "step" | "link">[];
}

export interface LinkOptions {
  /** The file's link, if it has one already. */
  permalink?: string;
  /** False adds `store=false` to every link. */
  shouldStore?: boolean;
  budget?: Budget;
  createLink?: typeof createPortableLink;
}

/** Links the first failures to their case and step: in the file's permalink, or else in a link to that case alone. */
export function addFailureLinks<Report extends LinkableReport>(
  report: Report,
  file: PuzzleFile,
  baseUrl: string,
  { permalink, shouldStore, budget = new Budget(), createLink = createPortableLink }: LinkOptions = {},
): Report {
  if (report.verdict === "accepted") return report;
  const linkCases = (cases: PuzzleFile["cases"], maxLength?: number): string | undefined => {
    const text = serializePuzzle({ ...file, cases });
    budget.consumeWork(WORK_PER_LINK + text.length * WORK_PER_CHARACTER);
    return createLink(baseUrl, text, maxLength);
  };
  const failureIndexes = [...report.cases.keys()]
    .filter((index) => report.cases[index].verdict !== "accepted" && !isInvalidCase(file.cases[index]))
    .slice(0, MAX_LINK_COUNT);
  const fileLink = permalink ?? linkCases(file.cases, MAX_PERMALINK_LENGTH);
  const isShared =
    fileLink !== undefined && fileLink.length * failureIndexes.length <= MAX_REPEATED_LINK_LENGTH;
  const cases = [...report.cases];
  let totalLength = 0;
  for (const [rank, index] of failureIndexes.entries()) {
    if (totalLength >= MAX_TOTAL_LINK_LENGTH || (rank >= MIN_LINK_COUNT && budget.isExhausted)) break;
    const caseLink = isShared ? fileLink : linkCases([file.cases[index]]);
    if (caseLink === undefined) continue;
    const { route, step = 0 } = cases[index];
    const replay = route && route.length < MAX_URL_LENGTH && { step: Math.min(step, route.length), route };
    const query = { case: isShared ? index + 1 : 1, ...replay, objective: file.objective };
    const link = addLinkQuery(caseLink, query, shouldStore);
    cases[index] = { ...cases[index], link };
    totalLength += link.length;
  }
  return { ...report, cases };
}

export interface TextOptions {
  /** By default an accepted case is listed only if it is the only case. */
  shouldListAccepted?: boolean;
  maxListedCaseCount?: number;
}

/** The verdict, the cases with their reasons and links, the likely cause and, after many cases, a summary. */
export function formatCheckReport(
  report: CheckReport,
  messages: Catalog["checks"],
  { shouldListAccepted = report.cases.length === 1, maxListedCaseCount }: TextOptions = {},
): string {
  const { verdict, cases, cause } = report;
  const counts = { accepted: 0, wrong: 0, malformed: 0, undecided: 0 };
  for (const result of cases) counts[result.verdict]++;
  const summary = { acceptedCount: counts.accepted, caseCount: cases.length };
  const listedCases = [...cases.entries()]
    .filter(([, result]) => shouldListAccepted || result.verdict !== "accepted")
    .slice(0, maxListedCaseCount);
  const lines = [messages.summary({ ...summary, verdict })];
  for (const [index, result] of listedCases) {
    lines.push(messages.caseVerdict({ ...result, caseNumber: index + 1 }));
    if (result.link) lines.push(`  ${result.link}`);
  }
  if (cause) lines.push(messages.causeLine({ cause }));
  if (listedCases.length > MAX_SHORT_REPORT_CASE_COUNT) {
    const firstFailureNumber = cases.findIndex((result) => result.verdict !== "accepted") + 1 || undefined;
    lines.push(messages.closingSummary({ ...summary, counts, firstFailureNumber }));
  }
  return `${lines.join("\n")}\n`;
}
