/** Divides an output at its headings, so that a layout error affects one case. */
import type { CheckMessage } from "../messages/catalog.ts";
import type { Heading } from "./headings.ts";
import {
  createSubmission,
  describeExtraLines,
  type ExtraLines,
  type OutputContext,
  type Submission,
} from "./submission.ts";

interface OutputSection {
  heading?: Heading;
  answerRange?: [firstIndex: number, lastIndex: number];
  /** The extra lines before the section's first line, before its answer, and after its answer. */
  leadingLines?: ExtraLines;
  innerLines?: ExtraLines;
  trailingLines?: ExtraLines;
  /** The case whose section precedes this one in the output although its number is higher. */
  misplacedAfterIndex?: number;
  /** The index of the next section's first line, if no empty line precedes it. */
  unseparatedIndex?: number;
}

export function splitByHeadings(
  context: OutputContext,
  headings: readonly (Heading | undefined)[],
): Submission[] {
  return readSections(context, headings).map((section, caseIndex) => {
    const { lines, hasFreeLayout } = context;
    const { heading, innerLines } = section;
    // Under a heading with no line that resembles an answer, the first line is a malformed answer.
    if (!section.answerRange && innerLines) {
      section.answerRange = [innerLines.firstIndex, innerLines.firstIndex];
      innerLines.firstIndex++;
      innerLines.count--;
    }
    const layoutErrors = [...listLayoutErrors(context, section, caseIndex)];
    if (section.answerRange) {
      const submission = createSubmission(context, ...section.answerRange);
      return { ...submission, layoutErrors: [...layoutErrors, ...submission.layoutErrors] };
    }
    if (!heading) return { layoutErrors };
    const line = lines.getLineNumber(heading.lineIndex);
    return { answer: hasFreeLayout ? "" : undefined, line, layoutErrors };
  });
}

/** One pass over the lines. Extra lines belong to the current case until an empty line follows its answer. */
function readSections(context: OutputContext, headings: readonly (Heading | undefined)[]): OutputSection[] {
  const { lines, hasFreeLayout, isAnswerLike } = context;
  const sections = headings.map((heading): OutputSection => ({ heading }));
  const caseIndexByLine = new Map(headings.map((heading, caseIndex) => [heading?.lineIndex, caseIndex]));
  let caseIndex = -1;
  let isClosed = true;
  let pendingLines: ExtraLines | undefined;
  const isUnused = (section?: OutputSection): boolean =>
    section !== undefined && !section.answerRange && !section.heading;

  for (let lineIndex = 0; lineIndex < lines.count; lineIndex++) {
    const current: OutputSection | undefined = sections[caseIndex];
    const hasAnswer = current?.answerRange !== undefined;
    isClosed ||= hasAnswer && lines.followsEmptyLine(lineIndex);
    const headingCaseIndex = caseIndexByLine.get(lineIndex);
    const isAnswer = headingCaseIndex === undefined && isAnswerLike(lineIndex);
    if (isAnswer && current && (!hasAnswer || hasFreeLayout)) {
      current.answerRange = [current.answerRange?.[0] ?? lineIndex, lineIndex];
    } else if (headingCaseIndex !== undefined || (isAnswer && isUnused(sections[caseIndex + 1]))) {
      const nextIndex = headingCaseIndex ?? caseIndex + 1;
      const next = sections[nextIndex];
      if (hasAnswer && !isClosed) current.unseparatedIndex = lineIndex;
      if (nextIndex < caseIndex) next.misplacedAfterIndex = caseIndex;
      if (isAnswer) next.answerRange = [lineIndex, lineIndex];
      next.leadingLines = pendingLines;
      [caseIndex, isClosed, pendingLines] = [nextIndex, false, undefined];
    } else if (isClosed || !current) {
      pendingLines = addLine(pendingLines, lineIndex);
    } else {
      const field = hasAnswer ? "trailingLines" : "innerLines";
      current[field] = addLine(current[field], lineIndex);
    }
  }
  const last = sections[Math.max(caseIndex, 0)];
  if (pendingLines && caseIndex < 0) last.innerLines = pendingLines;
  else if (pendingLines && last.trailingLines) last.trailingLines.count += pendingLines.count;
  else last.trailingLines ??= pendingLines;
  return sections;
}

function addLine(extraLines: ExtraLines | undefined, lineIndex: number): ExtraLines {
  return { firstIndex: extraLines?.firstIndex ?? lineIndex, count: (extraLines?.count ?? 0) + 1 };
}

function* listLayoutErrors(
  { lines, heading: word, hasFreeLayout, caseCount }: OutputContext,
  section: OutputSection,
  caseIndex: number,
): Iterable<CheckMessage> {
  const { heading, answerRange, leadingLines, innerLines, trailingLines } = section;
  const { misplacedAfterIndex, unseparatedIndex } = section;
  const expected = `${word} #${caseIndex + 1}`;
  if (leadingLines) yield describeExtraLines("extraLines", lines, leadingLines);
  if (heading) {
    const line = lines.getLineNumber(heading.lineIndex);
    if (heading.number !== caseIndex + 1 || !(heading.isExact || hasFreeLayout)) {
      yield { id: "wrongHeading", line, found: lines.getRawText(heading.lineIndex), expected };
    } else if (misplacedAfterIndex !== undefined && !hasFreeLayout) {
      yield { id: "misplacedHeading", line, previousCaseNumber: misplacedAfterIndex + 1 };
    }
  } else if (answerRange && !hasFreeLayout) {
    yield { id: "missingHeading", line: lines.getLineNumber(answerRange[0]), expected };
  }
  if (innerLines?.count) yield describeExtraLines("extraLines", lines, innerLines);
  if (trailingLines) {
    const isLastCase = caseIndex === caseCount - 1;
    yield describeExtraLines(isLastCase ? "trailingOutput" : "extraLines", lines, trailingLines);
  }
  if (unseparatedIndex !== undefined && !hasFreeLayout) {
    yield { id: "missingEmptyLine", line: lines.getLineNumber(unseparatedIndex) };
  }
}
