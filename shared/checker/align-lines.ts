/**
 * Aligns the lines of an output without headings with the cases. An alignment gives the line index of each case's
 * answer, in ascending order, or `NO_LINE`.
 */
import type { Budget } from "../core/budget.ts";
import type { OutputContext } from "./submission.ts";

export const NO_LINE = -1;

/** Two gaps cost as much as five mismatches, so that chance matches among wrong answers do not indicate a shift. */
const MISMATCH_COST = 2;
const GAP_COST = 5;
/** For skipping a line that does not resemble an answer. */
const NOISE_COST = 1;
/** The number of gaps that may cancel each other out. */
const BAND_MARGIN = 2;
const MAX_CELL_COUNT = 2_000_000;
const MAX_LINE_COUNT = 50_000;
const WORK_PER_CELL = 40;
const [PAIR, SKIP_LINE, SKIP_CASE] = [0, 1, 2];

export interface AnswerMatcher {
  isCorrect(caseIndex: number, text: string): boolean;
  /** Whether the case needs no answer. */
  isOptional(caseIndex: number): boolean;
}

/** Takes the lines in order. While there are more lines than cases, skips those that do not resemble an answer. */
export function alignByPosition({ lines, caseCount, isAnswerLike }: OutputContext): number[] {
  let lineIndex = 0;
  return Array.from({ length: caseCount }, (_, caseIndex) => {
    const firstIndex = lineIndex;
    while (lines.count - lineIndex > caseCount - caseIndex && !isAnswerLike(lineIndex)) lineIndex++;
    if (lineIndex > firstIndex && !isAnswerLike(lineIndex)) lineIndex = firstIndex;
    return lineIndex < lines.count ? lineIndex++ : NO_LINE;
  });
}

/**
 * Banded edit distance between the lines and the correct answers. Of equal alignments it takes the one with the
 * latest gaps. Returns undefined if the table would exceed `MAX_CELL_COUNT`.
 */
export function alignByAnswers(
  { lines, caseCount, isAnswerLike }: OutputContext,
  { isCorrect, isOptional }: AnswerMatcher,
  budget: Budget,
): number[] | undefined {
  // The cell (caseIndex, diagonal) aligns the cases from `caseIndex` with the lines from `getLineIndex`.
  const minShift = Math.min(0, lines.count - caseCount) - BAND_MARGIN;
  const width = Math.abs(lines.count - caseCount) + 2 * BAND_MARGIN + 1;
  const getLineIndex = (caseIndex: number, diagonal: number): number => caseIndex + minShift + diagonal;
  const cellCount = (caseCount + 1) * width;
  if (cellCount > MAX_CELL_COUNT || lines.count > MAX_LINE_COUNT) return undefined;
  budget.consumeWork(cellCount * WORK_PER_CELL);
  const texts = Array.from({ length: lines.count }, (_, lineIndex) => lines.getText(lineIndex));
  const skipCosts = texts.map((_, lineIndex) => (isAnswerLike(lineIndex) ? GAP_COST : NOISE_COST));
  const choices = new Uint8Array(cellCount);
  let [costs, nextCosts] = [new Float64Array(width), new Float64Array(width)];
  for (let caseIndex = caseCount; caseIndex >= 0; caseIndex--) {
    [costs, nextCosts] = [nextCosts.fill(Infinity), costs];
    const hasCase = caseIndex < caseCount;
    const omissionCost = hasCase && isOptional(caseIndex) ? 0 : GAP_COST;
    for (let diagonal = width - 1; diagonal >= 0; diagonal--) {
      const lineIndex = getLineIndex(caseIndex, diagonal);
      if (lineIndex < 0 || lineIndex > lines.count) continue;
      const hasLine = lineIndex < lines.count;
      const pairCost =
        hasCase && hasLine
          ? nextCosts[diagonal] + (isCorrect(caseIndex, texts[lineIndex]) ? 0 : MISMATCH_COST)
          : Infinity;
      const skipLineCost =
        hasLine && diagonal + 1 < width ? costs[diagonal + 1] + skipCosts[lineIndex] : Infinity;
      const skipCaseCost = hasCase && diagonal > 0 ? nextCosts[diagonal - 1] + omissionCost : Infinity;
      const cost = hasCase || hasLine ? Math.min(pairCost, skipLineCost, skipCaseCost) : 0;
      costs[diagonal] = cost;
      choices[caseIndex * width + diagonal] =
        cost === pairCost ? PAIR : cost === skipLineCost ? SKIP_LINE : SKIP_CASE;
    }
  }
  let diagonal = -minShift;
  return Array.from({ length: caseCount }, (_, caseIndex) => {
    while (choices[caseIndex * width + diagonal] === SKIP_LINE) diagonal++;
    if (choices[caseIndex * width + diagonal] === PAIR) return getLineIndex(caseIndex, diagonal);
    diagonal--;
    return NO_LINE;
  });
}
