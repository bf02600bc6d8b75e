import type { Budget } from "../core/budget.ts";
import type { Objective, SolverOutcome } from "../core/outcome.ts";
import type { CheckMessage } from "../messages/catalog.ts";
import type { Cost, Verdict } from "../messages/parameters.ts";

export type { Verdict };

/** The first phase of a check, which needs no search: parsing an answer and replaying its route. */
export interface ReadRequest<Case> {
  puzzleCase: Case;
  /** The submitted answer, trimmed. */
  answer: string;
  /** Charged for the replay. */
  budget: Budget;
  /** The number of moves that run lengths may expand to. */
  maxMoveCount: number;
  /** Orders the measures of a route. The outcome that it is compared with must be for the same objective. */
  objective?: Objective;
}

/** The second phase of a check. */
export interface Comparison<Case, Solution> {
  /** The solver's outcome. With `UNDECIDED`, the verdict is `undecided` unless the answer alone determines it. */
  expected: SolverOutcome<Solution>;
  hasStrictTies?: boolean;
  /** Present if the check should find the move at which a wrong route diverges. */
  divergenceSearch?: {
    budget: Budget;
    solvePosition(position: Case): SolverOutcome<Solution>;
  };
}

/** Judges an answer that has been read. It may be called several times, and does not replay the route again. */
export type AnswerJudge<Case = unknown, Solution = object> = (
  comparison: Comparison<Case, Solution>,
) => AnswerCheck;

export interface AnswerCheck {
  verdict: Verdict;
  /** The sentences that explain the verdict. */
  reasons: CheckMessage[];
  /** The submitted route in plain letters, where the answer is a route. */
  route?: string;
  /** The cost of `route`, if it solves the case. */
  cost?: Cost;
  /** From 1: the first illegal move or, if all are legal, the first after which the optimum is unreachable. */
  step?: number;
  /** An optimal route from the position before `step`. */
  continuation?: string;
  /** The answer is legal and refutes the solver's outcome. */
  isSolverFault?: true;
}

export function createCheck(verdict: Verdict, ...reasons: CheckMessage[]): AnswerCheck {
  return { verdict, reasons };
}

/** The judge of an answer whose check does not depend on the solver's outcome. */
export function createConstantJudge(verdict: Verdict, ...reasons: CheckMessage[]): () => AnswerCheck {
  return () => createCheck(verdict, ...reasons);
}

export function isRejection(verdict: Verdict): boolean {
  return verdict === "wrong" || verdict === "malformed";
}
