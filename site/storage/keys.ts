import { isInvalidCase } from "../../shared/core/diagnostic.ts";
import { OBJECTIVES, type Objective } from "../../shared/core/outcome.ts";
import type { Kind } from "../../shared/puzzles/definitions.ts";
import { type PuzzleFile, serializeCases } from "../../shared/services/puzzle-file.ts";
import { hasValidCase } from "../state/session.ts";

/** The canonical text of a file with only `puzzleCase`; for an invalid case, its text as it was written. */
export function getCaseText(kind: Kind, puzzleCase: unknown): string {
  return isInvalidCase(puzzleCase) ? puzzleCase.text : serializeCases({ kind, cases: [puzzleCase] });
}

/** The canonical text; for a new board that is not yet a puzzle, its text as it was written. */
export function getFileText(file: PuzzleFile): string {
  return hasValidCase(file) ? serializeCases(file) : getCaseText(file.kind, file.cases[0]);
}

/** `text` is the result of `getFileText`. */
export function getFileKey(kind: Kind, text: string): string {
  return hashText(kind + text);
}

/** Depends on the board alone, not on its title, its index or the file's other cases. Linear in the board's size. */
export function getCaseKey(kind: Kind, puzzleCase: unknown): string {
  return getEditKey(kind, { ...(puzzleCase as object), title: undefined });
}

/** The key of a record that differs between the objectives. For the default objective, it is `key`. */
export function getObjectiveKey(key: string, objective: Objective = OBJECTIVES[0]): string {
  return objective === OBJECTIVES[0] ? key : `${key}:${objective}`;
}

/** The key of a case of `file` for its objective. */
export function getRankedCaseKey({ kind, cases, objective }: PuzzleFile, caseIndex: number): string {
  return getObjectiveKey(getCaseKey(kind, cases[caseIndex]), objective);
}

/** Depends on the title too, which is a part of the editor's text. */
export function getEditKey(kind: Kind, puzzleCase: unknown): string {
  return hashText(kind + getCaseText(kind, puzzleCase));
}

/** Two independent 32-bit multiply-xorshift hashes. Web Crypto is asynchronous, and absent from `http:` origins. */
function hashText(text: string): string {
  const hashes = [0x9e3779b1, 0x85ebca6b].map((multiplier) => {
    let hash = text.length;
    for (let index = 0; index < text.length; index++) {
      hash = Math.imul(hash ^ text.charCodeAt(index), multiplier);
      hash ^= hash >>> 15;
    }
    return (hash >>> 0).toString(36);
  });
  return hashes.join("-");
}
