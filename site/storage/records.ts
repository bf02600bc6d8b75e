/**
 * Format 1 of the records in Web Storage. An item's name is `legwork:1:TABLE:KEY`, and its value is the JSON array
 * `[write time in milliseconds, record]`. Records outlive a release: add only optional fields, or take a new version.
 */
import type { Objective, Outcome } from "../../shared/core/outcome.ts";
import type { Kind } from "../../shared/puzzles/definitions.ts";
import type { NavigationState } from "../state/navigation.ts";
import type { PuzzleSession } from "../state/session.ts";

export const ITEM_PREFIX = "legwork:";
export const FORMAT_VERSION = 1;

/** The home page's form. */
export interface FormRecord {
  text: string;
  /** Present if `text` was read from a file. */
  fileName?: string;
  /** The value of the kind selector; empty for detection. */
  kind: string;
  shouldStore: boolean;
  shouldShortenLink: boolean;
  symbols?: string;
  objective?: string;
  /** Whether the user typed, pasted or changed `text`, so that it has no other copy. */
  isTyped?: boolean;
  /** The typed texts that were replaced, the latest last. */
  previousTexts?: string[];
  /** The values of the random puzzle's controls. */
  randomOptions?: { count: string; size: string; style: string };
}

export interface GameRecord {
  /** The moves made, including the undone ones after `step`. */
  route: string;
  step: number;
  /** The walks that one tap made, each of which one Undo takes back. */
  walks?: [startStep: number, endStep: number][];
}

/** The solution that the hints follow. */
export interface PlanRecord {
  /** From the start of the case. */
  route: string;
  /** The number of moves made at the last request, and the number of hints shown by it. */
  step: number;
  level: number;
}

/** Replaces `deleteCount` characters at `offset` with `insertedText`. */
export type TextSplice = [offset: number, deleteCount: number, insertedText: string];

/** The editor's text. The last splice of each stack applies to `text`. */
export interface EditHistory {
  text: string;
  undoStack: TextSplice[];
  redoStack: TextSplice[];
}

/** An entry of the browser's history. */
export interface EntryRecord {
  kind: Kind;
  /** Absent for the default. */
  objective?: Objective;
  /** The key of the file before any edit. */
  fileKey: string;
  /** The canonical text of each case that differs from that file's. */
  edits: [caseIndex: number, text: string][];
  shouldStore: boolean;
  link?: string;
  navigation: NavigationState;
}

/**
 * The record type of each table. `getCaseKey` gives the key, unless another is stated. `getObjectiveKey` extends the
 * keys of `plan`, `best`, `outcome` and `file`.
 */
export interface Records {
  /** The only key is the empty string. */
  form: FormRecord;
  game: GameRecord;
  plan: PlanRecord;
  /** The player's best solving route. */
  best: string;
  /** A result of a search or an optimization in the browser. */
  outcome: Outcome;
  /** Keyed by `getEditKey` of the last valid version. `isUnfinished` if `text` has been changed to an invalid one. */
  edit: EditHistory & { isUnfinished: boolean };
  /** Keyed by `history.state`. */
  entry: EntryRecord;
  /** The `history.state` of a slot of the history, keyed by the Navigation API's key. */
  slot: string;
  /** The JSON of `{ text, outcomes }` as raw DEFLATE in URL-safe Base64, keyed by `getFileKey`. */
  file: string;
  /** Each case's `annotations`, encoded like `file`. Keyed by `getFileKey`. */
  annotations: string;
  /** Keyed by `getFileKey`. */
  submission: PuzzleSession["submission"];
}

export type Table = keyof Records;
