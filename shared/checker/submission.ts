import type { OutputFormat } from "../core/output.ts";
import type { CheckMessage } from "../messages/catalog.ts";
import { joinStrings } from "../text/lines.ts";
import { OutputLines } from "./output-lines.ts";

export const STATUS_PATTERN = /^(impossible|undecided|invalid)\W?$/i;

/** A program's output, and what is needed to divide it among the cases. */
export interface OutputContext extends Pick<OutputFormat, "heading" | "hasFreeLayout"> {
  lines: OutputLines;
  caseCount: number;
  /** Whether a line resembles an answer, right or wrong, rather than a prompt or a debug line. */
  isAnswerLike(lineIndex: number): boolean;
}

/** One case's part of a program's output. */
export interface Submission {
  /** Undefined if the output has no answer for this case. */
  answer?: string;
  /** The number of the answer's first output line. */
  line?: number;
  layoutErrors: CheckMessage[];
}

/** Consecutive or not, the lines of a case that are neither its heading nor its answer. */
export interface ExtraLines {
  firstIndex: number;
  count: number;
}

/** By default, the reading is lenient and every line resembles an answer. */
export function createOutputContext(
  { heading, hasFreeLayout }: OutputFormat,
  output: string,
  caseCount: number,
  { isStrict = false, answerPattern = /./ } = {},
): OutputContext {
  const lines = new OutputLines(output, isStrict);
  const isAnswerLike = (lineIndex: number): boolean => {
    const text = lines.getText(lineIndex);
    return answerPattern.test(text) || STATUS_PATTERN.test(text);
  };
  return { lines, heading, hasFreeLayout, caseCount, isAnswerLike };
}

/** A wrapped route continues on each line up to `lastIndex` that resembles an answer. */
export function createSubmission(
  context: OutputContext,
  firstIndex: number,
  lastIndex = firstIndex,
): Submission {
  const { lines, hasFreeLayout } = context;
  const answer = joinStrings(iterateAnswerLines(context, firstIndex, lastIndex));
  const line = lines.getLineNumber(firstIndex);
  const isIndented = !hasFreeLayout && lines.getRawText(firstIndex) !== answer;
  return { answer, line, layoutErrors: isIndented ? [{ id: "indentedAnswer", line }] : [] };
}

function* iterateAnswerLines(
  { lines, isAnswerLike }: OutputContext,
  firstIndex: number,
  lastIndex: number,
): Iterable<string> {
  for (let lineIndex = firstIndex; lineIndex <= lastIndex; lineIndex++) {
    if (lineIndex === firstIndex || isAnswerLike(lineIndex)) yield lines.getText(lineIndex);
  }
}

export function describeExtraLines(
  id: "extraLines" | "shiftingLines" | "trailingOutput",
  lines: OutputLines,
  { firstIndex, count }: ExtraLines,
): CheckMessage {
  return { id, line: lines.getLineNumber(firstIndex), text: lines.getText(firstIndex), count };
}
