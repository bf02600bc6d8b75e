/** Combines checks: an answer's with its layout or with the jury's answer, and all cases into one verdict. */
import { compareCosts } from "../core/rules.ts";
import type { CheckMessage } from "../messages/catalog.ts";
import type { Submission } from "./submission.ts";
import { type AnswerCheck, createCheck, isRejection, type Verdict } from "./verdict.ts";

const VERDICTS_BY_SEVERITY: readonly Verdict[] = ["wrong", "malformed", "undecided"];

export type CaseCheck = AnswerCheck & Pick<Submission, "answer" | "line">;

/** Adds the layout errors of `submission` to the check of its answer, and locates a malformed answer. */
export function addLayoutErrors(check: AnswerCheck, { answer, line, layoutErrors }: Submission): CaseCheck {
  const reasons = [...check.reasons];
  if (check.verdict === "malformed" && line !== undefined) reasons.push(locateAnswer(line, answer));
  if (layoutErrors.length === 0) return { ...check, reasons, answer, line };
  const layoutReasons: CheckMessage[] = [{ id: "layoutErrors" }, ...layoutErrors];
  if (isRejection(check.verdict) || check.isSolverFault) {
    return { ...check, reasons: [...reasons, ...layoutReasons], answer, line };
  }
  if (check.verdict === "accepted") layoutReasons.push({ id: "correctApartFromLayout" });
  return { ...check, ...createCheck("malformed", ...layoutReasons), answer, line };
}

/** Also names the first character outside printable ASCII, which a quotation may not show. */
function locateAnswer(line: number, answer = ""): CheckMessage {
  const codePoint = answer.codePointAt(answer.search(/[^\t -~]/));
  return codePoint === undefined ? { id: "answerLine", line } : { id: "foreignCharacter", line, codePoint };
}

/**
 * Decides a `check` that the solver left undecided, assuming that the jury is correct. Returns `check` if the
 * jury's answer is missing or rejected, or if the submitted route refutes it.
 */
export function compareWithJury(
  check: AnswerCheck,
  answer: string | undefined,
  jury: CaseCheck,
  hasStrictTies: boolean,
): AnswerCheck {
  if (jury.answer === undefined || isRejection(jury.verdict)) return check;
  const replaceVerdict = (verdict: Verdict, reason: CheckMessage): AnswerCheck => ({
    ...check,
    ...createCheck(verdict, reason),
  });
  if (answer === jury.answer) return replaceVerdict("accepted", { id: "agreesWithJury" });
  if (check.cost) {
    const difference = jury.cost ? compareCosts(check.cost, jury.cost) : -1;
    if (difference < 0) return check;
    if (difference === 0 && !hasStrictTies) return replaceVerdict("accepted", { id: "agreesWithJury" });
  }
  return replaceVerdict("wrong", { id: "differsFromJury", answer: answer ?? "", juryAnswer: jury.answer });
}

/** The most severe verdict, unless a solver fault makes the whole check unreliable. */
export function combineVerdicts(checks: readonly Pick<AnswerCheck, "verdict" | "isSolverFault">[]): Verdict {
  if (checks.some(({ isSolverFault }) => isSolverFault)) return "undecided";
  return (
    VERDICTS_BY_SEVERITY.find((verdict) => checks.some((check) => check.verdict === verdict)) ?? "accepted"
  );
}
