/** The judge's output, which is the same in every locale. */
import type { Outcome } from "./outcome.ts";

export const IMPOSSIBLE_ANSWER = "Impossible.";
export const UNDECIDED_ANSWER = "Undecided.";
const STATUS_ANSWERS = { impossible: IMPOSSIBLE_ANSWER, undecided: UNDECIDED_ANSWER, invalid: "Invalid." };

export interface OutputFormat<Case = unknown, Solution = object> {
  /** The output line of a solved case. */
  formatAnswer(solution: Solution, puzzleCase: Case): string;
  /** Where present, each answer follows the line "`heading` #k" and precedes an empty line. */
  readonly heading?: string;
  /** No judge fixes the layout, so headings are optional and a route may span several lines. */
  readonly hasFreeLayout?: boolean;
}

export function formatOutcome(format: OutputFormat, puzzleCase: unknown, outcome: Outcome): string {
  return outcome.status === "solved"
    ? format.formatAnswer(outcome, puzzleCase)
    : STATUS_ANSWERS[outcome.status];
}
