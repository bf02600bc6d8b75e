import {
  addLayoutErrors,
  type CaseCheck,
  combineVerdicts,
  compareWithJury,
} from "../checker/check-output.ts";
import { type AnswerCheck, type Comparison, isRejection, type Verdict } from "../checker/verdict.ts";
import { type Budget, WORK_PER_MILLISECOND, WORK_PER_SECOND } from "../core/budget.ts";
import { getInitialOutcome, type Outcome, solveCase, UNDECIDED } from "../core/outcome.ts";
import { formatOutcome } from "../core/output.ts";
import type { Catalog } from "../messages/catalog.ts";
import { escapeControlCharacters, truncateText } from "../messages/formatting.ts";
import { getDefinition } from "../puzzles/definitions.ts";
import { getEngine } from "../puzzles/engines.ts";
import { findLikelyCause } from "./check-cause.ts";
import { OutputReader } from "./check-reader.ts";
import { type CaseVerdict, type CheckReport, formatReason } from "./check-verdicts.ts";
import type { PuzzleFile } from "./puzzle-file.ts";
import { solveFile } from "./solve.ts";

export type { CaseVerdict, CheckReport };

/** For solving the cases whose verdict is known already, so that the report can show the solver's answer. */
const BRIEF_SOLVE_WORK = 250 * WORK_PER_MILLISECOND;
const BRIEF_SOLVE_WORK_PER_CASE = 0.2 * WORK_PER_MILLISECOND;
/** For finding where wrong routes diverge: in all, and for one position. */
const MAX_DIVERGENCE_WORK = 3 * WORK_PER_SECOND;
const MAX_POSITION_WORK = 500 * WORK_PER_MILLISECOND;
/** The maximum length of `found`, for a route and for any other text. */
const MAX_FOUND_ROUTE_LENGTH = 10_000;
const MAX_FOUND_TEXT_LENGTH = 60;

export interface CheckSettings {
  /** For replaying routes, solving the file, and the searches that explain a wrong answer. */
  budget: Budget;
  messages: Catalog["checks"];
  hasStrictTies: boolean;
  /** The file's outcomes, if it is already solved. Otherwise only the cases that need it get the whole budget. */
  outcomes?: readonly Outcome[];
  /** Reads the output byte for byte, as a judge does, and solves only briefly once any case is rejected. */
  isJudgeCall?: boolean;
  /** The jury's answers, which settle the cases that the solver leaves undecided. */
  juryOutput?: string;
  /** False skips the searches for where a route diverges and for the likely cause. */
  shouldExplain?: boolean;
}

/** Checks a program's `output` for `file`. No output makes it throw. */
export function checkOutput(file: PuzzleFile, output: string, settings: CheckSettings): CheckReport {
  const { budget, messages, hasStrictTies, isJudgeCall = false, juryOutput, shouldExplain = true } = settings;
  const reader = new OutputReader(file, output, isJudgeCall, budget);
  const jury = juryOutput === undefined ? undefined : new OutputReader(file, juryOutput, false, budget);
  const outcomes = settings.outcomes ?? solveLazily(file, listOpenCases(reader, jury, isJudgeCall), budget);

  const checkCases = (divergenceSearch?: Comparison<unknown, object>["divergenceSearch"]): CaseCheck[] =>
    reader.readings.map(({ submission, judge }, index) => {
      const outcome = outcomes[index];
      const expected = outcome.status === "invalid" ? UNDECIDED : outcome;
      let check: AnswerCheck = judge({ expected, hasStrictTies, divergenceSearch });
      if (jury && check.verdict === "undecided" && expected.status === "undecided") {
        check = compareWithJury(check, submission.answer, jury.getInitialCheck(index), hasStrictTies);
      }
      return addLayoutErrors(check, submission);
    });
  let checks = checkCases();
  const hasRejection = checks.some(({ verdict }) => isRejection(verdict));
  if (hasRejection) {
    reader.realignAnswers(outcomes);
    checks = checkCases(shouldExplain ? createDivergenceSearch(file, budget) : undefined);
  }

  const { format } = getDefinition(file.kind);
  const cases = checks.map((check, index) =>
    toCaseVerdict(check, formatOutcome(format, file.cases[index], outcomes[index]), messages),
  );
  const report: CheckReport = { verdict: combineVerdicts(checks), cases };
  if (!hasRejection || !shouldExplain) return report;
  const observations = cases.map((result, index) => ({
    puzzleCase: file.cases[index],
    expected: outcomes[index],
    result,
  }));
  const bug = findLikelyCause(file.kind, observations, budget);
  return bug ? { ...report, cause: messages.likelyCause({ bug }) } : report;
}

/** For each case, whether its verdict depends on the solver. A legal route of the jury's refutes "Impossible." */
function listOpenCases(
  reader: OutputReader,
  jury: OutputReader | undefined,
  isJudgeCall: boolean,
): boolean[] {
  const verdicts: Verdict[] = reader.readings.map((_, index) => reader.getInitialCheck(index).verdict);
  const isRejected = isJudgeCall && verdicts.some(isRejection);
  return verdicts.map(
    (verdict, index) =>
      verdict === "undecided" && !isRejected && jury?.getInitialCheck(index).verdict !== "accepted",
  );
}

/** Solves the open cases within `budget`, and then the others briefly. */
function solveLazily(file: PuzzleFile, isOpen: readonly boolean[], budget: Budget): Outcome[] {
  const { cases } = file;
  const outcomes = cases.map(getInitialOutcome);
  const solveGroup = (isOpenGroup: boolean, groupBudget: Budget): void => {
    const indexes = [...cases.keys()].filter((index) => isOpen[index] === isOpenGroup);
    const groupOutcomes = solveFile({ ...file, cases: indexes.map((index) => cases[index]) }, groupBudget);
    for (const [position, index] of indexes.entries()) outcomes[index] = groupOutcomes[position];
  };
  solveGroup(true, budget);
  const maxWork = BRIEF_SOLVE_WORK + cases.length * BRIEF_SOLVE_WORK_PER_CASE;
  solveGroup(false, budget.createChild({ maxWork }));
  return outcomes;
}

function createDivergenceSearch(
  { kind, objective }: PuzzleFile,
  parentBudget: Budget,
): Comparison<unknown, object>["divergenceSearch"] {
  const solver = getEngine(kind).createSolver(objective);
  const budget = parentBudget.createChild({ maxWork: MAX_DIVERGENCE_WORK });
  return {
    budget,
    solvePosition: (position) =>
      solveCase(solver, position, budget.createChild({ maxWork: MAX_POSITION_WORK })),
  };
}

function toCaseVerdict(check: CaseCheck, expected: string, messages: Catalog["checks"]): CaseVerdict {
  const { verdict, reasons, route, step, continuation, isSolverFault, answer, line } = check;
  const maxFoundLength = route === undefined ? MAX_FOUND_TEXT_LENGTH : MAX_FOUND_ROUTE_LENGTH;
  return {
    verdict,
    reason: formatReason(reasons, messages),
    ...(route !== undefined && { route }),
    ...(step !== undefined && { step }),
    ...(continuation !== undefined && { continuation }),
    ...(isSolverFault && { ourFailure: true }),
    ...(line !== undefined && { line }),
    found: answer && escapeControlCharacters(truncateText(answer, maxFoundLength)),
    expected,
  };
}
