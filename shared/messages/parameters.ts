/** Structured parameters, which each locale puts into its own words. */

/** The measures of a route, the most significant first. */
export type Cost = readonly { readonly measure: "push" | "move" | "step"; readonly count: number }[];

/** Counted from 1. */
export interface Coordinates {
  row: number;
  column: number;
}

/** An integer of a contest format, with its inclusive range. */
export interface IntegerField {
  readonly name:
    | "rowCount"
    | "columnCount"
    | "boardSize"
    | "startRow"
    | "startColumn"
    | "personCount"
    | "pointX"
    | "pointY"
    | "climbSpeed"
    | "walkSpeed"
    | "personStart";
  readonly minimum: number;
  readonly maximum: number;
}

/** A letter that occurs exactly once in a grid. */
export interface Marker {
  readonly name: "player" | "box" | "target" | "exit";
  readonly letter: string;
}

/** The two halves of a syntax error, which the API also returns as fields. */
export interface Mismatch {
  found: string;
  expected: string;
}

/** Counted from 1, as an editor shows it. */
export interface SourceLocation {
  case?: number;
  line: number;
  column: number;
}

/** How a process ended, unless it timed out or exited with code 0. */
export type AbnormalExit =
  | { cause: "exitCode"; exitCode: number }
  | { cause: "signal"; signal: string }
  | { cause: "outputLimit"; maxMegabytes: number };

/** An input file of `stress` or `grade`. */
export interface TestGroupName {
  /** `file` is a user's file, to which the time limit applies as a whole. A judge-size file is only timed. */
  source: "suite" | "judge-size" | "random" | "file";
  name: string;
}

export type Verdict = "accepted" | "wrong" | "malformed" | "undecided";
export type Status = "solved" | "impossible" | "undecided" | "invalid";
export type PlayerStatus = "solved" | "in progress" | "not yet played";
/** What a list of cases shows for each: the solver's status, a check's verdict or the player's progress. */
export type CaseStatus = Status | Verdict | PlayerStatus;

/** A count of a route, with the proved lower bound on it, which is 0 if there is none. */
export type BoundedCount = Cost[number] & { bound: number };

/** The bound of `second` holds only among the routes that are optimal in `first`. */
export interface Proof {
  first: BoundedCount;
  second: BoundedCount;
  isFirstOptimal: boolean;
  isBest: boolean;
}

/** A cost minus par, in the first measure in which they differ. Undefined if they are equal. */
export type ParDifference = Cost[number] | undefined;
