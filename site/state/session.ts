import { isInvalidCase } from "../../shared/core/diagnostic.ts";
import type { Outcome } from "../../shared/core/outcome.ts";
import type { CheckReport } from "../../shared/services/check.ts";
import type { PuzzleFile } from "../../shared/services/puzzle-file.ts";

/** A program's output in check mode. */
export interface Submission {
  output: string;
  hasStrictTies: boolean;
  /** The case that was open when `output` was entered. */
  caseIndex?: number;
  /** Whether `output` answers that case alone. Absent unless the user has chosen. */
  isForOneCase?: boolean;
}

/** A puzzle file and the page's state for it. All history entries of one file share one session. */
export interface PuzzleSession {
  readonly file: PuzzleFile;
  /** False if the user chose "Store nothing". */
  readonly shouldStore: boolean;
  /** Present if the file has been edited: the session before the first edit. */
  readonly original?: PuzzleSession;
  outcomes: Outcome[];
  link?: string;
  /** Why the outcomes are computed locally instead of by the server. It is in the page's language, so it is not stored. */
  fallbackNotice?: string;
  submission?: Submission;
  report?: CheckReport;
}

/** False only for a new board that is not yet a puzzle. */
export function hasValidCase({ cases }: PuzzleFile): boolean {
  return !cases.every(isInvalidCase);
}

export function isLinkPath(path: string): boolean {
  return /^\/[ps]\//.test(path);
}

/** Strips the origin of `link`, which a reverse proxy may have changed. */
export function getLinkPath(link: string): string {
  return new URL(link).pathname;
}
