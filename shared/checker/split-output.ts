import type { Budget } from "../core/budget.ts";
import type { OutputFormat } from "../core/output.ts";
import { type AnswerMatcher, alignByAnswers, alignByPosition, NO_LINE } from "./align-lines.ts";
import { assignHeadings } from "./headings.ts";
import { splitByHeadings } from "./split-by-headings.ts";
import {
  createOutputContext,
  createSubmission,
  describeExtraLines,
  type OutputContext,
  type Submission,
} from "./submission.ts";

export interface SplitOutput {
  submissions: Submission[];
  /** Present where no heading marks the cases: splits again, given the correct answers, to detect a shift. */
  realignAnswers?(matcher: AnswerMatcher, budget: Budget): Submission[];
}

/** Splits `output` without a puzzle's checker, as a page does to see which cases it answers. */
export function splitOutput(format: OutputFormat, output: string, caseCount: number): Submission[] {
  return splitLines(createOutputContext(format, output, caseCount)).submissions;
}

/** Returns one submission for each case, and continues after layout errors. */
export function splitLines(context: OutputContext): SplitOutput {
  const headings = assignHeadings(context);
  const isOneWrappedRoute = context.hasFreeLayout && context.caseCount === 1;
  if (isOneWrappedRoute || headings.some(Boolean)) return { submissions: splitByHeadings(context, headings) };
  const alignment = alignByPosition(context);
  return {
    submissions: splitByAlignment(context, alignment),
    realignAnswers(matcher, budget) {
      const countMismatches = (lineIndexes: readonly number[]): number =>
        lineIndexes.filter(
          (lineIndex, caseIndex) =>
            lineIndex !== NO_LINE && !matcher.isCorrect(caseIndex, context.lines.getText(lineIndex)),
        ).length;
      // Where few answers are correct, a shift gains some matches by chance. A real one halves the mismatches.
      const shifted = alignByAnswers(context, matcher, budget) ?? alignment;
      const isShiftReal = 2 * countMismatches(shifted) <= countMismatches(alignment);
      return splitByAlignment(context, isShiftReal ? shifted : alignment);
    },
  };
}

/** An extra line is an error of the next case that has an answer, or else of the last case. */
function splitByAlignment(context: OutputContext, alignment: readonly number[]): Submission[] {
  const { lines, heading, hasFreeLayout } = context;
  let nextIndex = 0;
  const submissions = alignment.map((lineIndex, caseIndex): Submission => {
    if (lineIndex === NO_LINE) {
      if (nextIndex === lines.count) return { layoutErrors: [] };
      return { layoutErrors: [{ id: "shiftingOmission", line: lines.getLineNumber(nextIndex) }] };
    }
    const submission = createSubmission(context, lineIndex);
    if (lineIndex > nextIndex) {
      const extraLines = { firstIndex: nextIndex, count: lineIndex - nextIndex };
      submission.layoutErrors.unshift(describeExtraLines("shiftingLines", lines, extraLines));
    }
    if (heading !== undefined && !hasFreeLayout) {
      const expected = `${heading} #${caseIndex + 1}`;
      submission.layoutErrors.push({ id: "missingHeading", line: lines.getLineNumber(lineIndex), expected });
    }
    nextIndex = lineIndex + 1;
    return submission;
  });
  if (nextIndex < lines.count) {
    const extraLines = { firstIndex: nextIndex, count: lines.count - nextIndex };
    submissions.at(-1)?.layoutErrors.push(describeExtraLines("trailingOutput", lines, extraLines));
  }
  return submissions;
}
