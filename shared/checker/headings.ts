/** Finds the headings of an output, and assigns each to a case. */
import type { OutputContext } from "./submission.ts";

/** Bounds the candidates in an output that consists of headings. */
const MAX_HEADINGS_PER_CASE = 4;

export interface Heading {
  lineIndex: number;
  /** The case number that the line states. */
  number: number;
  /** Whether the line is exactly "`heading` #`number`". */
  isExact: boolean;
}

/**
 * Returns the heading of each case that has one. A heading's number selects its case, unless there is one heading
 * for each case and their numbers are wrong. A candidate that gets no case is an ordinary line.
 */
export function assignHeadings(context: OutputContext): (Heading | undefined)[] {
  const { caseCount } = context;
  const candidates = findCandidates(context);
  const firstNumber = candidates[0]?.number === 0 ? 0 : 1;
  const headings = new Array<Heading | undefined>(caseCount).fill(undefined);
  for (const candidate of candidates) {
    const caseIndex = candidate.number - firstNumber;
    if (caseIndex < 0 || caseIndex >= caseCount) continue;
    const assigned = headings[caseIndex];
    if (!assigned || (candidate.isExact && !assigned.isExact)) headings[caseIndex] = candidate;
  }
  if (candidates.length === caseCount && headings.includes(undefined)) return candidates;
  // A heading with a repeated or impossible number takes the next case, if that is free.
  let nextIndex = 0;
  for (const candidate of candidates) {
    const caseIndex = candidate.number - firstNumber;
    if (headings[caseIndex] === candidate) nextIndex = caseIndex + 1;
    else if (nextIndex < caseCount && !headings[nextIndex]) headings[nextIndex++] = candidate;
  }
  return headings;
}

/** A candidate starts like a heading, or ends in one, as after a prompt without a line break. */
function findCandidates({ lines, heading, caseCount }: OutputContext): Heading[] {
  if (heading === undefined) return [];
  const pattern = new RegExp(`^(?:${heading}|case)[\\s#:]*(\\d+)|${heading} #(\\d+)$`, "i");
  const candidates: Heading[] = [];
  const maxCount = MAX_HEADINGS_PER_CASE * caseCount;
  for (let lineIndex = 0; lineIndex < lines.count && candidates.length < maxCount; lineIndex++) {
    const match = pattern.exec(lines.getText(lineIndex));
    if (!match) continue;
    const number = Number(match[1] ?? match[2]);
    candidates.push({ lineIndex, number, isExact: lines.getRawText(lineIndex) === `${heading} #${number}` });
  }
  return candidates;
}
