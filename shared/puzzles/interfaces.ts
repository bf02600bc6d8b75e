/** What each kind of puzzle implements. A parser reads; a definition writes and moves; an engine searches. */
import type { Random } from "../algorithms/random.ts";
import type { StoredSolution } from "../checker/stored-solution.ts";
import type { AnswerJudge, ReadRequest } from "../checker/verdict.ts";
import type { Budget } from "../core/budget.ts";
import type { InvalidCase } from "../core/diagnostic.ts";
import type { IntegerRange } from "../core/limits.ts";
import type { Objective, Optimizer, Solver, SolverOutcome } from "../core/outcome.ts";
import type { OutputFormat } from "../core/output.ts";
import type { Rules } from "../core/rules.ts";
import type { BugDescription, StyleDescription } from "../messages/catalog.ts";
import type { Source } from "../text/source.ts";

export interface PuzzleDefinition<Case = unknown, Solution = object> {
  readonly format: Format<Case, Solution>;
  /** Present where the puzzle is played in moves; its solutions then have a `route`. */
  readonly rules?: Rules<Case>;
  /** Whether a user may choose an `Objective` other than the default. */
  readonly hasObjectives?: boolean;
}

export interface PuzzleEngine<Case = unknown, Solution = object> {
  createSolver(objective?: Objective): Solver<Case, Solution>;
  /** Present where a solver's route may be improvable. */
  createOptimizer?(objective?: Objective): Optimizer<Case, Solution>;
  readonly checker: AnswerChecker<Case, Solution>;
  readonly generator: CaseGenerator<Case, Solution>;
  /** Yields valid cases that are one step simpler, the largest reductions first. */
  shrinkCase(puzzleCase: Case): Iterable<Case>;
}

/** How well a text matches a format. The format with the highest score parses the text, and reports any error. */
export const FormatConfidence = { none: 0, low: 1, high: 2, certain: 3 } as const;
/** A score may rise with more text, but once it is `high`, only this many characters can change which format wins. */
export const MAX_DETECTION_LENGTH = 10_000;

export interface Parser<Case = unknown> {
  /** Whether `parseCases` reads the alphabet in `source.options.symbols`. */
  readonly acceptsSymbols?: boolean;
  /** Returns a `FormatConfidence`, and leaves `source` at its start. */
  scoreFormat(source: Source): number;
  /**
   * `source` is a whole text, or a section from the kind's `SectionCutter`. Every valid case is safe to solve,
   * serialize and render. Throws `DiagnosticError`, after it has yielded the cases before the error.
   */
  parseCases(source: Source): Iterable<Case | InvalidCase>;
}

export interface Format<Case, Solution> extends OutputFormat<Case, Solution> {
  /** The canonical text, from which `parseCases` returns the same cases. */
  serializeCases(cases: readonly Case[]): string;
  getTitle?(puzzleCase: Case): string | undefined;
}

/** A file format that stores solutions and notes beside each case. A case may be an `InvalidCase`. */
export interface SolutionFormat<Case = unknown> {
  /** Matches a line of a route as players write it. */
  readonly routePattern: RegExp;
  /** Reads the `annotations` of `puzzleCase`. */
  listStoredSolutions(puzzleCase: Case): StoredSolution[];
  /** The line of the file that has move `step` of `solution`, from 1. */
  locateMove(solution: StoredSolution, step: number): number;
  /** The text before the first record, or the empty string. */
  formatHeader(firstCase: Case): string;
  /** `puzzleCase` with its title, its annotations and any `route`. Records can be concatenated in any order. */
  formatRecord(puzzleCase: Case, route?: string): string;
}

export interface AnswerChecker<Case, Solution> {
  /** Matches a line that resembles an answer, right or wrong, and not a prompt or a debug line. */
  readonly answerPattern: RegExp;
  /** Parses an answer and replays its route, without a search. */
  readAnswer(request: ReadRequest<Case>): AnswerJudge<Case, Solution>;
  readonly knownBugs?: readonly KnownBug<Case, Solution>[];
  /**
   * Present where any solution is accepted, so that a link's route replaces the solver's. Returns `solverOutcome`
   * unless `route` solves the case within `budget`.
   */
  applySubmittedRoute?(
    puzzleCase: Case,
    route: string,
    solverOutcome: SolverOutcome<Solution>,
    budget?: Budget,
    objective?: Objective,
  ): SolverOutcome<Solution>;
}

/** A common bug in contestants' programs. */
export interface KnownBug<Case = unknown, Solution = object> {
  readonly description: BugDescription;
  /**
   * Whether an imitation of a program with this bug gives `answer`, right or wrong. Undefined if the case is no
   * evidence either way. The result is meaningless once `budget` is exhausted.
   */
  canProduce(
    puzzleCase: Case,
    answer: string,
    expected: SolverOutcome<Solution>,
    budget: Budget,
  ): boolean | undefined;
}

export interface CaseGenerator<Case, Solution> {
  /** The range of the `size` option. */
  readonly sizeRange: IntegerRange;
  /** In ascending order of size, which is the order that stress tests use. */
  readonly styles: Readonly<Record<string, GeneratorStyle<Case, Solution>>>;
  /** The approximate work that `createCase` took for `puzzleCase`. */
  estimateWork(puzzleCase: Case): number;
}

export interface GeneratorStyle<Case = unknown, Solution = object> {
  readonly description: StyleDescription;
  /** The default sizes, all within the judges' limits. */
  readonly sizeRange: IntegerRange;
  /** Cases are costly to create or to solve, so mixed files and stress tests contain fewer of them. */
  readonly isExpensive?: boolean;
  /** An ordinary correct program may time out on these cases, so a stress test uses them only on request. */
  readonly canCauseTimeout?: boolean;
  /** Work that `createCase` does beyond `estimateWork`, as when it searches. */
  readonly extraWork?: number;
  createCase(random: Random, sampleSize: () => number): Case;
  /** Rejection sampling: where present, cases are created until one passes, for a bounded number of attempts. */
  isAcceptable?(outcome: SolverOutcome<Solution>, puzzleCase: Case): boolean;
}
