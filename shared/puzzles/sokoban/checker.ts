import { readRoute } from "../../checker/check-route.ts";
import {
  type AnswerCheck,
  type AnswerJudge,
  createCheck,
  createConstantJudge,
  type ReadRequest,
} from "../../checker/verdict.ts";
import { Budget } from "../../core/budget.ts";
import { type LowerBounds, type Objective, type SolverOutcome, UNDECIDED } from "../../core/outcome.ts";
import { getLowerBounds, getProvedPushCount, rankRules, refutesBounds } from "../../core/ranking.ts";
import { countUpperCase } from "../../core/rules.ts";
import type { AnswerChecker } from "../interfaces.ts";
import { MAX_DECODED_MOVE_COUNT, sokobanRules } from "./rules.ts";
import { ROUTE_PATTERN } from "./solutions/move-lines.ts";
import { decodeRunLengths } from "./text/run-length.ts";
import type { Level, LevelSolution } from "./types.ts";

const DECODING_WORK_PER_CHARACTER = 100;

export const sokobanChecker: AnswerChecker<Level, LevelSolution> = {
  answerPattern: ROUTE_PATTERN,
  readAnswer,

  applySubmittedRoute(level, answer, solverOutcome, budget = new Budget(), objective = "pushes") {
    const judge = readAnswer({ puzzleCase: level, answer, budget, maxMoveCount: Infinity, objective });
    const { verdict, route, cost } = judge({ expected: UNDECIDED });
    if (verdict !== "accepted" || route === undefined || cost === undefined) return solverOutcome;
    const counts = { pushes: countUpperCase(route), moves: route.length };
    const proof = refutesBounds(cost, solverOutcome) ? UNDECIDED : solverOutcome;
    const lowerBounds = adaptBounds(getLowerBounds(proof), counts, objective);
    const minPushCount = objective === "pushes" ? lowerBounds.pushes : getProvedPushCount(proof);
    return { status: "solved", route, ...counts, optimal: counts.pushes === minPushCount, lowerBounds };
  },
};

/**
 * The bounds to report with a route of `counts`. A route that misses the first bound may reach the second without
 * being optimal in that measure, so the second is then replaced by one that holds over all routes.
 */
function adaptBounds(bounds: LowerBounds, counts: LowerBounds, objective: Objective): LowerBounds {
  const second = objective === "pushes" ? "moves" : "pushes";
  if (counts[objective] === bounds[objective] || counts[second] > bounds[second]) return bounds;
  return { ...bounds, [second]: second === "moves" ? bounds.pushes : 0 };
}

function readAnswer(request: ReadRequest<Level>): AnswerJudge<Level, LevelSolution> {
  const { puzzleCase: level, answer, budget } = request;
  let letters = answer.replace(/[ \t\r\n]+/g, "");
  if (/[\d(]/.test(letters) && ROUTE_PATTERN.test(letters)) {
    const maxMoveCount = Math.min(request.maxMoveCount, MAX_DECODED_MOVE_COUNT);
    budget.consumeWork(letters.length * DECODING_WORK_PER_CHARACTER);
    const decoded = decodeRunLengths(letters, maxMoveCount);
    if (!decoded.ok && decoded.error === "too-long") {
      return createConstantJudge("malformed", { id: "routeExpandsTooFar", answer, maxMoveCount });
    }
    if (decoded.ok) letters = decoded.value;
  }
  const workPerMove = 100 + 2 * level.boxes.length;
  const rules = rankRules(sokobanRules, request.objective);
  const judge = readRoute({ rules, acceptance: "valid", workPerMove }, request, letters);
  const { route, step } = judge({ expected: UNDECIDED });
  const isSolvedWithoutPush =
    route !== undefined &&
    step === undefined &&
    !/[A-Z]/.test(route) &&
    sokobanRules.isSolved({ ...level, hasPushed: true });
  return isSolvedWithoutPush
    ? ({ expected }) => ({ ...checkRouteWithoutPush(route, expected), route })
    : judge;
}

/** In a level that starts solved, the empty route is accepted only if the solver proves that no route has a push. */
function checkRouteWithoutPush(route: string, expected: SolverOutcome<LevelSolution>): AnswerCheck {
  if (expected.status === "solved" && expected.route !== "") {
    const continuation = expected.route;
    return { ...createCheck("wrong", { id: "pushRequired", route: continuation }), step: 1, continuation };
  }
  if (route !== "") return createCheck("wrong", { id: "routeWithoutPush" });
  if (expected.status === "solved") return createCheck("accepted", { id: "correctlyEmpty" });
  return createCheck("undecided", { id: "budgetExhausted" });
}
