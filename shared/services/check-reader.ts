/** The part of a check that needs no solver: splitting an output, and reading each answer. */
import type { AnswerMatcher } from "../checker/align-lines.ts";
import { addLayoutErrors, type CaseCheck } from "../checker/check-output.ts";
import { type SplitOutput, splitLines } from "../checker/split-output.ts";
import { createOutputContext, type Submission } from "../checker/submission.ts";
import { type AnswerCheck, type AnswerJudge, createConstantJudge } from "../checker/verdict.ts";
import { Budget, WORK_PER_MILLISECOND } from "../core/budget.ts";
import { isInvalidCase } from "../core/diagnostic.ts";
import { type Outcome, UNDECIDED } from "../core/outcome.ts";
import { formatOutcome } from "../core/output.ts";
import { getDefinition } from "../puzzles/definitions.ts";
import { getEngine } from "../puzzles/engines.ts";
import type { PuzzleFile } from "./puzzle-file.ts";

/** An answer may expand to twice its length plus this many moves. The excess comes from a pool for the output. */
const MOVE_COUNT_PER_ANSWER = 200;
const POOLED_MOVE_COUNT = 1_000_000;
/** Replays may use this much work whatever the budget, so that an exhausted search leaves short routes judged. */
const MIN_REPLAY_WORK = 20 * WORK_PER_MILLISECOND;
const MAX_REALIGNMENT_WORK = 500 * WORK_PER_MILLISECOND;
const WORK_PER_CHARACTER = 10;
const WORK_PER_LINE = 200;
const WORK_PER_ANSWER = 3_000;

export interface Reading {
  submission: Submission;
  judge: AnswerJudge;
  /** The check without the solver's outcome, and without the layout errors. */
  initialCheck: AnswerCheck;
}

export class OutputReader {
  /** One for each case. */
  readonly readings: Reading[];
  private readonly split: SplitOutput;
  private readonly replayBudget: Budget;
  private pooledMoveCount = POOLED_MOVE_COUNT;

  constructor(
    private readonly file: PuzzleFile,
    output: string,
    isStrict: boolean,
    private readonly budget: Budget,
  ) {
    const { format } = getDefinition(file.kind);
    const { answerPattern } = getEngine(file.kind).checker;
    const context = createOutputContext(format, output, file.cases.length, { isStrict, answerPattern });
    this.split = splitLines(context);
    budget.consumeWork(output.length * WORK_PER_CHARACTER + context.lines.count * WORK_PER_LINE);
    this.replayBudget =
      budget.remainingWork < MIN_REPLAY_WORK ? new Budget({ maxWork: MIN_REPLAY_WORK }) : budget;
    this.readings = this.split.submissions.map((submission, index) => this.readSubmission(submission, index));
  }

  /** The check of a case before any search, with its layout errors. */
  getInitialCheck(caseIndex: number): CaseCheck {
    const { initialCheck, submission } = this.readings[caseIndex];
    return addLayoutErrors(initialCheck, submission);
  }

  /** Where no heading marks the cases, moves each answer to the case that `outcomes` show it to belong to. */
  realignAnswers(outcomes: readonly Outcome[]): void {
    const { realignAnswers } = this.split;
    if (!realignAnswers) return;
    const budget = this.budget.createChild({ maxWork: MAX_REALIGNMENT_WORK });
    for (const [index, submission] of realignAnswers(
      this.createMatcher(outcomes, budget),
      budget,
    ).entries()) {
      const reading = this.readings[index];
      if (submission.answer === reading.submission.answer && outcomes[index].status !== "invalid") {
        reading.submission = submission;
      } else {
        this.readings[index] = this.readSubmission(submission, index);
      }
    }
  }

  private createMatcher(outcomes: readonly Outcome[], budget: Budget): AnswerMatcher {
    const { kind, cases } = this.file;
    const { format } = getDefinition(kind);
    const { checker } = getEngine(kind);
    const expectedAnswers = outcomes.map((outcome, index) => formatOutcome(format, cases[index], outcome));
    const isOptional = (index: number): boolean => outcomes[index].status === "invalid";
    const isOtherSolution = (index: number, answer: string): boolean => {
      if (!checker.applySubmittedRoute || isOptional(index) || budget.isExhausted) return false;
      budget.consumeWork(WORK_PER_ANSWER + answer.length * WORK_PER_CHARACTER);
      const request = { puzzleCase: cases[index], answer, budget, maxMoveCount: getMoveQuota(answer) };
      return checker.readAnswer(request)({ expected: UNDECIDED }).verdict === "accepted";
    };
    return {
      isOptional,
      isCorrect: (index, answer) => answer === expectedAnswers[index] || isOtherSolution(index, answer),
    };
  }

  private readSubmission(submission: Submission, caseIndex: number): Reading {
    const { answer } = submission;
    const puzzleCase = this.file.cases[caseIndex];
    this.budget.consumeWork(WORK_PER_ANSWER);
    if (isInvalidCase(puzzleCase)) {
      const judge = createConstantJudge("accepted", { id: "invalidCase" });
      return createReading({ ...submission, layoutErrors: [] }, judge);
    }
    if (answer === undefined) {
      return createReading(submission, createConstantJudge("malformed", { id: "missingAnswer" }));
    }
    const moveQuota = getMoveQuota(answer);
    const maxMoveCount = moveQuota + this.pooledMoveCount;
    const { objective } = this.file;
    const request = { puzzleCase, answer, budget: this.replayBudget, maxMoveCount, objective };
    const reading = createReading(submission, getEngine(this.file.kind).checker.readAnswer(request));
    this.pooledMoveCount -= Math.max(0, (reading.initialCheck.route?.length ?? 0) - moveQuota);
    return reading;
  }
}

function createReading(submission: Submission, judge: AnswerJudge): Reading {
  return { submission, judge, initialCheck: judge({ expected: UNDECIDED }) };
}

function getMoveQuota(answer: string): number {
  return 2 * answer.length + MOVE_COUNT_PER_ANSWER;
}
