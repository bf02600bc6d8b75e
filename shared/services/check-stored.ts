/** Verifies the solutions that a file stores beside its cases, by replaying them. */
import { combineVerdicts } from "../checker/check-output.ts";
import { joinParts, type StoredSolution } from "../checker/stored-solution.ts";
import type { AnswerCheck, Verdict } from "../checker/verdict.ts";
import type { Budget } from "../core/budget.ts";
import { isInvalidCase } from "../core/diagnostic.ts";
import { UNDECIDED } from "../core/outcome.ts";
import { countUpperCase } from "../core/rules.ts";
import type { Catalog, CheckMessage } from "../messages/catalog.ts";
import { getDefinition } from "../puzzles/definitions.ts";
import { getEngine } from "../puzzles/engines.ts";
import type { SolutionFormat } from "../puzzles/interfaces.ts";
import { getSolutionFormat } from "../puzzles/solution-formats.ts";
import { type CaseVerdict, formatReason } from "./check-verdicts.ts";
import type { PuzzleFile } from "./puzzle-file.ts";

type Messages = Catalog["checks"];

export interface SolutionVerdict extends Pick<CaseVerdict, "verdict" | "reason" | "route" | "step"> {
  /** The line of the file at which the moves start. */
  line: number;
  /** The line of the illegal move `step`. */
  stepLine?: number;
  /** Present if the route solves the case. */
  pushes?: number;
  moves?: number;
}

/** Has the fields of its first solution that is not accepted, or else of its first solution. */
export interface StoredCaseVerdict extends Partial<SolutionVerdict> {
  verdict: Verdict;
  reason: string;
  title?: string;
  link?: string;
  solutions: SolutionVerdict[];
}

export interface StoredReport {
  verdict: Verdict;
  cases: StoredCaseVerdict[];
}

/** `file` is parsed with `shouldKeepAnnotations`. Throws `DiagnosticError` if its kind stores no solutions. */
export function checkStoredSolutions(file: PuzzleFile, budget: Budget, messages: Messages): StoredReport {
  const { kind, objective } = file;
  const solutionFormat = getSolutionFormat(kind);
  const cases = file.cases.map((puzzleCase): StoredCaseVerdict => {
    const title = getDefinition(kind).format.getTitle?.(puzzleCase);
    if (isInvalidCase(puzzleCase))
      return { title, verdict: "accepted", reason: messages.invalidCase(), solutions: [] };
    const solutions = solutionFormat.listStoredSolutions(puzzleCase).flatMap((solution) => {
      const request = { puzzleCase, answer: joinParts(solution), budget, maxMoveCount: Infinity, objective };
      const check = getEngine(kind).checker.readAnswer(request)({ expected: UNDECIDED });
      const isSolution = solution.isLabeled || check.verdict === "accepted";
      return isSolution ? toSolutionVerdict(check, solution, solutionFormat, messages) : [];
    });
    const shown = solutions.find(({ verdict }) => verdict !== "accepted") ?? solutions.at(0);
    return { title, verdict: "accepted", reason: messages.noStoredSolution(), ...shown, solutions };
  });
  return { verdict: combineVerdicts(cases.flatMap(({ solutions }) => solutions)), cases };
}

/** A summary, then a line for each solution. A case's link follows the solution that it replays. */
export function formatStoredReport({ verdict, cases }: StoredReport, messages: Messages): string {
  const solutions = cases.flatMap((result) => result.solutions);
  const summary = messages.storedSummary({
    verdict,
    solutionCount: solutions.length,
    acceptedCount: solutions.filter((solution) => solution.verdict === "accepted").length,
    caseCount: cases.length,
    caseCountWithoutSolution: cases.filter((result) => result.solutions.length === 0).length,
  });
  const lines = cases.flatMap((result, index) =>
    result.solutions.map((solution) => {
      const text = messages.storedVerdict({ ...solution, caseNumber: index + 1 });
      return result.link && solution.line === result.line ? `${text}\n  ${result.link}` : text;
    }),
  );
  return `${[summary, ...lines].join("\n")}\n`;
}

function toSolutionVerdict(
  { verdict, reasons, route, step, cost }: AnswerCheck,
  solution: StoredSolution,
  { locateMove }: SolutionFormat,
  messages: Messages,
): SolutionVerdict {
  const { line } = solution.parts[0];
  if (cost && route) {
    const counts = { pushes: countUpperCase(route), moves: route.length };
    return { verdict, reason: messages.solutionCost({ cost }), line, route, ...counts };
  }
  const stepLine = step && locateMove(solution, step);
  const location: CheckMessage[] = stepLine ? [{ id: "illegalMoveLine", line: stepLine }] : [];
  const reason = formatReason([...reasons, ...location], messages);
  return { verdict, reason, line, route, step, stepLine };
}
