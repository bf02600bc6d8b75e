/** Finds the solutions in a level's notes. */
import { joinParts, type StoredSolution } from "../../../checker/stored-solution.ts";
import { removeQuotePrefix } from "../text/line-types.ts";
import { decodeRunLengths } from "../text/run-length.ts";
import { type AnnotatedLevel, readLevelNotes } from "./level-notes.ts";
import { getInlineMoves, isRouteLike, MOVES, SAVED_GAME_LABEL, SOLUTION_LABEL } from "./move-lines.ts";
import type { NoteLine } from "./note-lines.ts";

const MAX_LABEL_LENGTH = 200;

/** A solution is a run of lines of moves, and its label is the last line of text before it. A saved game is none. */
export function listStoredSolutions(level: AnnotatedLevel): StoredSolution[] {
  const solutions: StoredSolution[] = [];
  let label = "";
  let openParts: NoteLine[] | undefined;
  for (const { text: original, line } of readLevelNotes(level).notes) {
    const text = removeQuotePrefix(original).trim();
    if (openParts && isRouteLike(text)) {
      openParts.push({ text, line });
      continue;
    }
    if (openParts) label = "";
    openParts = undefined;
    const inlineMoves = getInlineMoves(text);
    const isLabeled = inlineMoves !== undefined || SOLUTION_LABEL.test(label);
    if (inlineMoves || MOVES.test(text) || (isLabeled && /[lurd]/i.test(text) && isRouteLike(text))) {
      openParts = [{ text: inlineMoves ?? text, line }];
      if (isLabeled || !SAVED_GAME_LABEL.test(label)) solutions.push({ parts: openParts, isLabeled });
    } else if (text !== "") label = text.slice(0, MAX_LABEL_LENGTH);
  }
  return solutions;
}

/** Binary search for the first line at which the moves so far number `step`. A group counts where it closes. */
export function locateMove({ parts }: StoredSolution, step: number): number {
  let [low, high] = [0, parts.length - 1];
  while (low < high) {
    const middle = (low + high) >> 1;
    const prefix = joinParts({ parts: parts.slice(0, middle + 1) });
    const decoded = decodeRunLengths(trimOpenGroup(prefix), step - 1);
    if (decoded.ok) low = middle + 1;
    else high = middle;
  }
  return parts[low].line;
}

/** The longest prefix of `moves` that ends with a letter or a parenthesis outside any group. */
function trimOpenGroup(moves: string): string {
  let [depth, length] = [0, 0];
  for (const { 0: symbol, index } of moves.matchAll(/\D/g)) {
    depth += Number(symbol === "(") - Number(symbol === ")");
    if (depth === 0) length = index + 1;
  }
  return moves.slice(0, length);
}
