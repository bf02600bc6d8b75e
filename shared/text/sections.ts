/**
 * A long text is read in sections: runs of whole cases that are parsed independently, in any order and on any thread.
 * However a text is cut, its sections give the cases, titles and error locations of the whole text.
 */
import type { Source, SourceOrigin } from "./source.ts";

/** Plain data, so it can be sent to another thread. */
export interface Section extends SourceOrigin {
  readonly text: string;
  readonly caseCount: number;
  readonly hasError?: boolean;
}

/** Line indexes are relative to the `Source` that was cut. */
export interface SectionCut {
  /** The exact number of cases that `parseCases` yields for the section, unless it throws. */
  readonly caseCount: number;
  /** The section is the lines before this index. */
  readonly endLineIndex: number;
  /** The next source starts at this line: by default `endLineIndex`, and earlier if two sections share lines. */
  readonly nextLineIndex?: number;
  /** Becomes `source.origin.context` when the section is parsed. */
  readonly context?: unknown;
  /** The section's last case has an error that hides where the next case starts, so the text ends here. */
  readonly hasError?: boolean;
}

/** Finds the case boundaries of one text, with as little parsing as it can. It may keep state between calls. */
export interface SectionCutter {
  /**
   * `source` has the whole lines that were read since the last cut, and unless `isLast` each ends in a line break.
   * Cuts after the last case that no later text can change, or returns undefined if there is none yet. If `isLast`,
   * cuts at the end. An error in the text is left to `parseCases`: the section that contains it counts it as a case.
   */
  cutSection(source: Source, isLast: boolean): SectionCut | undefined;
}
