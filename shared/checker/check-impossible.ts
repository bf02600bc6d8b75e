import { IMPOSSIBLE_ANSWER, UNDECIDED_ANSWER } from "../core/output.ts";
import type { Rules } from "../core/rules.ts";
import { type AnswerJudge, createCheck, createConstantJudge } from "./verdict.ts";

/** Reads an answer that gives no route: "Impossible." or "Undecided." Returns undefined for any other answer. */
export function readImpossibleClaim<Case>(
  rules: Rules<Case>,
  answer: string,
): AnswerJudge<Case, { route: string }> | undefined {
  if (answer === UNDECIDED_ANSWER) return createConstantJudge("wrong", { id: "answerUndecided" });
  if (!/^impossible\W?$/i.test(answer)) return undefined;
  return ({ expected }) => {
    if (expected.status === "solved") {
      const { route } = expected;
      return {
        ...createCheck("wrong", { id: "notImpossible", route, cost: rules.getCost(route) }),
        continuation: route,
      };
    }
    if (answer !== IMPOSSIBLE_ANSWER) return createCheck("malformed", { id: "misspelledImpossible", answer });
    if (expected.status === "undecided") return createCheck("undecided", { id: "budgetExhausted" });
    return createCheck("accepted", { id: "correctlyImpossible" });
  };
}
