/** The structure that the contest formats share: cases that start with a line of integers, then a line of zeros. */
import { DiagnosticError } from "../core/diagnostic.ts";
import { classifyBoilerplate, isProse } from "./boilerplate.ts";
import { countLeadingIntegers, startsWithPositiveInteger } from "./numbers.ts";
import type { SectionCut, SectionCutter } from "./sections.ts";
import type { Source } from "./source.ts";

const TERMINATOR = /^\s*0(\s+0){0,2}\s*$/;
const STARTS_WITH_DIGIT = /^\s*\d/;
const MAX_PROSE_LINE_COUNT = 3;
const MAX_HEADING_LINE_COUNT = 100;

/** How the cases of one contest format are written. `isFileStart` is false when a case directly follows another. */
export interface ContestSyntax<Case, Header> {
  /** Matches a trimmed line of the puzzle's output, and no line that starts a case. */
  readonly answerPattern: RegExp;
  /** Reads as much of a case as determines its length. */
  readHeader(source: Source, isFileStart: boolean): Header;
  /** The number of lines that `readBody` reads, apart from blank ones. */
  countBodyLines(header: Header): number;
  readBody(source: Source, header: Header): Case;
}

export function* parseContestCases<Case, Header>(
  source: Source,
  syntax: ContestSyntax<Case, Header>,
): Iterable<Case> {
  for (let header = readNextHeader(source, syntax); header; header = readNextHeader(source, syntax))
    yield syntax.readBody(source, header);
}

export function createContestCutter<Header>(syntax: ContestSyntax<unknown, Header>): SectionCutter {
  return { cutSection: (source, isLast) => cutSection(source, isLast, syntax) };
}

/** Reads only the headers. A section ends directly after a case, so it needs no context. */
function cutSection<Header>(
  source: Source,
  isLast: boolean,
  syntax: ContestSyntax<unknown, Header>,
): SectionCut | undefined {
  const countCases = (): number => source.caseNumber - source.origin.caseOffset;
  let cut: SectionCut | undefined;
  try {
    for (let header = readNextHeader(source, syntax); header; header = readNextHeader(source, syntax)) {
      source.skipLines(syntax.countBodyLines(header));
      if (!source.hasReachedEnd) cut = { caseCount: countCases(), endLineIndex: source.cursor };
    }
  } catch (error) {
    if (!(error instanceof DiagnosticError)) throw error;
    if (isLast || !source.hasReachedEnd)
      return { caseCount: countCases(), endLineIndex: source.lineCount, hasError: true };
  }
  return isLast ? { caseCount: countCases(), endLineIndex: source.lineCount } : cut;
}

/** Skips what is between two cases, and starts the next one. Returns undefined at the end of the text. */
function readNextHeader<Header>(source: Source, syntax: ContestSyntax<unknown, Header>): Header | undefined {
  let isFileStart = source.caseNumber === 0;
  let isInOutput = false;
  if (isFileStart) skipHeading(source);
  for (; source.skipBlankLines(); source.cursor++, isFileStart = true) {
    if (isInOutput || !startsWithPositiveInteger(source)) {
      const line = source.getLine(source.cursor);
      const boilerplate = STARTS_WITH_DIGIT.test(line) ? undefined : classifyBoilerplate(line);
      if (boilerplate && boilerplate !== "code-fence") isInOutput = boilerplate === "output-heading";
      // Only lines that match `answerPattern` are skipped, so a case below the sample output is never lost.
      if (boilerplate || TERMINATOR.test(line) || (isInOutput && syntax.answerPattern.test(line.trim())))
        continue;
    }
    source.startCase(source.cursor);
    return syntax.readHeader(source, isFileStart);
  }
  return undefined;
}

/** The first two lines after any heading, which identify the kind. */
export function peekFirstLines(source: Source): [first: string, second: string] {
  skipHeading(source);
  const first = source.readLine() ?? "";
  const second = source.readLine() ?? "";
  source.cursor = 0;
  return [first, second];
}

/** Skips known headings, and up to `MAX_PROSE_LINE_COUNT` lines of prose if a line of integers follows them. */
function skipHeading(source: Source): void {
  let boilerplateEnd = source.cursor;
  let proseLineCount = 0;
  for (let lineCount = 0; lineCount < MAX_HEADING_LINE_COUNT; lineCount++) {
    const line = source.peekLine();
    if (line === undefined) break;
    if (countLeadingIntegers(line) > 0) return;
    const boilerplate = classifyBoilerplate(line);
    if (boilerplate === "output-heading") break;
    if (!boilerplate && (!isProse(line) || ++proseLineCount > MAX_PROSE_LINE_COUNT)) break;
    source.cursor++;
    if (boilerplate) boilerplateEnd = source.cursor;
  }
  source.cursor = boilerplateEnd;
}
