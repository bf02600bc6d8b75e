/** The labelled rows in which `stress` and `grade` explain a result. */
import type { CommandCatalog } from "../../shared/messages/en/command-catalog.ts";
import { truncateText } from "../../shared/messages/formatting.ts";
import { padToWidth } from "../../shared/messages/text-width.ts";
import { getMessages } from "../messages.ts";
import { escapeLines } from "../terminal.ts";
import type { Diagnosis, FailureDescription } from "./diagnosis.ts";

const LABEL_WIDTH = 10;
const MAX_EXCERPT_LINE_LENGTH = 300;
const MAX_EXCERPT_LINE_COUNT = 12;

/** The texts of a report by label, in order. A row with no text is omitted. */
export type Rows = Partial<CommandCatalog["stress"]["labels"]>;

/** Escapes the control characters in every text. */
export function formatRows(rows: Rows, styleLabel = (label: string): string => label): string {
  const { labels } = getMessages().stress;
  const lines = Object.entries(rows).map(([name, text]) => {
    if (!text) return "";
    const indentedText = escapeLines(text).replace(/\n(?=.)/g, `\n${" ".repeat(LABEL_WIDTH)}`);
    return `${styleLabel(padToWidth(labels[name as keyof Rows], LABEL_WIDTH))}${indentedText}\n`;
  });
  return lines.join("");
}

export function createFailureRows(failure: Partial<FailureDescription> & Diagnosis): Rows {
  return {
    sequence: failure.sequence,
    case: failure.caseNumber?.toString(),
    output:
      failure.output === undefined
        ? undefined
        : formatExcerpt(failure.output) || getMessages().stress.emptyOutput,
    expected: formatExcerpt(failure.expected),
    reason: failure.reason,
    stderr: formatExcerpt(failure.stderr),
    cause: failure.cause,
    advice: failure.advice,
    link: failure.link,
  };
}

/** The first and the last lines of `text`, each truncated. */
export function formatExcerpt(text = ""): string {
  const lines = text.trimEnd().split(/\r?\n/);
  const omittedCount = lines.length - MAX_EXCERPT_LINE_COUNT;
  if (omittedCount > 1)
    lines.splice(MAX_EXCERPT_LINE_COUNT / 2, omittedCount, getMessages().stress.omittedLines(omittedCount));
  return lines.map((line) => truncateText(line, MAX_EXCERPT_LINE_LENGTH)).join("\n");
}
