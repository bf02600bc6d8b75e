import { readImpossibleClaim } from "../../checker/check-impossible.ts";
import { type AnswerCheck, createCheck } from "../../checker/verdict.ts";
import type { SolverOutcome } from "../../core/outcome.ts";
import type { AnswerChecker } from "../interfaces.ts";
import { WAREHOUSE_BUGS } from "./contest/known-bugs.ts";
import { warehouseRules } from "./rules.ts";
import type { Warehouse, WarehouseSolution } from "./types.ts";

export const warehouseChecker: AnswerChecker<Warehouse, WarehouseSolution> = {
  answerPattern: /^[-+]?\d+$/,
  readAnswer: ({ answer }) =>
    readImpossibleClaim(warehouseRules, answer) ?? (({ expected }) => checkStepCount(answer, expected)),
  knownBugs: WAREHOUSE_BUGS,
};

function checkStepCount(answer: string, expected: SolverOutcome<WarehouseSolution>): AnswerCheck {
  if (/^(\+\d|-?0\d|-0$)/.test(answer)) return createCheck("malformed", { id: "paddedNumber", answer });
  if (!/^-?\d{1,9}$/.test(answer)) return createCheck("malformed", { id: "malformedStepCount", answer });
  if (expected.status === "undecided") return createCheck("undecided", { id: "budgetExhausted" });
  if (expected.status === "impossible") return createCheck("wrong", { id: "exitUnreachable", answer });
  const { steps, route } = expected;
  if (Number(answer) === steps) return createCheck("accepted", { id: "correctStepCount", steps });
  return { ...createCheck("wrong", { id: "wrongStepCount", answer, steps, route }), continuation: route };
}
