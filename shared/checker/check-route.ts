/** Checks an answer that is a route, for any puzzle with rules. */
import { getBoundingCost, refutesBounds } from "../core/ranking.ts";
import { compareCosts, getMoveLetters } from "../core/rules.ts";
import type { CheckMessage } from "../messages/catalog.ts";
import type { Cost } from "../messages/parameters.ts";
import { readImpossibleClaim } from "./check-impossible.ts";
import { type ReplaySettings, replaySubmittedRoute } from "./replay-submitted-route.ts";
import {
  type AnswerCheck,
  type AnswerJudge,
  type Comparison,
  createCheck,
  createConstantJudge,
  type ReadRequest,
} from "./verdict.ts";

/** The work of slicing a route and computing its cost. */
const COST_WORK_PER_MOVE = 30;

type RouteSolution = { route: string };

interface RouteSettings<Case> extends ReplaySettings<Case> {
  /** `optimal`: only a route of minimum cost is accepted. `valid`: any solution is, and is compared with the solver's. */
  acceptance: "optimal" | "valid";
}

interface LegalRoute<Case> extends RouteSettings<Case>, Comparison<Case, RouteSolution> {
  puzzleCase: Case;
  route: string;
}

/** `letters` is the answer without white space or run lengths, where the puzzle allows those. */
export function readRoute<Case>(
  settings: RouteSettings<Case>,
  { puzzleCase, answer, budget }: ReadRequest<Case>,
  letters = answer,
): AnswerJudge<Case, RouteSolution> {
  const { rules } = settings;
  const claimJudge = readImpossibleClaim(rules, answer);
  if (claimJudge) return claimJudge;
  const moveLetters = getMoveLetters(rules);
  if (new RegExp(`[^${moveLetters}]`).test(letters))
    return createConstantJudge("malformed", { id: "malformedRoute", answer, letters: moveLetters });
  const replay = replaySubmittedRoute(settings, puzzleCase, letters, budget);
  if (!replay) return createConstantJudge("undecided", { id: "replayBudgetExhausted" });
  const { route, position, illegalMove } = replay;
  if (illegalMove) {
    const { step } = illegalMove;
    const reason: CheckMessage = { id: "illegalMove", ...illegalMove, letter: route[step - 1] };
    return () => ({ ...createCheck("wrong", reason), route, step });
  }
  const cost = rules.isSolved(position) ? rules.getCost(route) : undefined;
  return (comparison) => {
    const request = { ...settings, ...comparison, puzzleCase, route };
    return { ...(cost ? checkSolution(request, cost) : checkIncompleteRoute(request)), route, cost };
  };
}

function checkSolution<Case>(request: LegalRoute<Case>, cost: Cost): AnswerCheck {
  const { rules, acceptance, route, expected } = request;
  if (expected.status === "impossible") return reportSolverFault({ id: "routeRefutesImpossible", cost });
  if (acceptance === "valid") return compareWithBounds(request, cost);
  if (expected.status === "undecided") return createCheck("undecided", { id: "budgetExhausted" });
  const solverCost = rules.getCost(expected.route);
  const difference = compareCosts(cost, solverCost);
  if (difference < 0) return reportSolverFault({ id: "routeRefutesOptimum", cost, solverCost });
  if (difference > 0) {
    const [{ measure }] = cost.filter(({ count }, index) => count !== solverCost[index].count);
    const excess = [{ measure, count: difference }];
    return findDivergence(request, expected.route, { id: "suboptimalRoute", cost, solverCost, excess });
  }
  if (!request.hasStrictTies || route === expected.route)
    return createCheck("accepted", { id: "optimalRoute", cost });
  let step = 1;
  while (route[step - 1] === expected.route[step - 1]) step++;
  const continuation = expected.route.slice(step - 1);
  return {
    ...createCheck("wrong", { id: "wrongTieBreak", route: expected.route, step }),
    step,
    continuation,
  };
}

/** Accepts any solution that refutes nothing that the solver claims to have proved. */
function compareWithBounds<Case>({ rules, expected }: LegalRoute<Case>, cost: Cost): AnswerCheck {
  if (refutesBounds(cost, expected)) return reportSolverFault({ id: "routeRefutesBounds", cost });
  const bounds = getBoundingCost(cost, expected);
  const solverCost = expected.status === "solved" ? rules.getCost(expected.route) : undefined;
  return createCheck("accepted", { id: "validRoute", cost, solverCost, bounds });
}

function checkIncompleteRoute<Case>(request: LegalRoute<Case>): AnswerCheck {
  const { expected, route } = request;
  const reason: CheckMessage = { id: "incompleteRoute", moveCount: route.length };
  if (expected.status === "undecided") return createCheck("wrong", reason);
  if (expected.status === "impossible")
    return { ...createCheck("wrong", reason, { id: "expectedImpossible" }), step: 1 };
  const check = findDivergence(request, expected.route, reason);
  const { step, continuation } = check;
  // Nothing remains to be played before `step`, so the puzzle is solved there.
  return step && continuation === ""
    ? { ...check, reasons: [{ id: "routePastGoal", step, letter: route[step - 1] }] }
    : check;
}

/**
 * Binary search for the first move after which no accepted route remains, which is monotone in the prefix length.
 * Invariant: the prefix of length `low` leads to `position`, and `continuation` completes it to an accepted route.
 */
function findDivergence<Case>(
  request: LegalRoute<Case>,
  solverRoute: string,
  reason: CheckMessage,
): AnswerCheck {
  const { rules, acceptance, route, divergenceSearch } = request;
  if (!divergenceSearch) return createCheck("wrong", reason);
  const { budget, solvePosition } = divergenceSearch;
  const isAccepted = (solution: string): boolean =>
    acceptance === "valid" || compareCosts(rules.getCost(solution), rules.getCost(solverRoute)) <= 0;
  let [low, step] = [0, route.length + 1];
  let [position, continuation] = [request.puzzleCase, solverRoute];
  while (step - low > 1) {
    const middle = (low + step) >> 1;
    budget.consumeWork((middle + solverRoute.length) * COST_WORK_PER_MOVE);
    const replay = replaySubmittedRoute(request, position, route.slice(low, middle), budget);
    const suffix = replay && solvePosition(replay.position);
    if (!suffix || suffix.status === "undecided") return createCheck("wrong", reason);
    if (suffix.status === "impossible" || !isAccepted(route.slice(0, middle) + suffix.route)) step = middle;
    else [low, position, continuation] = [middle, replay.position, suffix.route];
  }
  const lossId = acceptance === "optimal" ? "optimumLost" : "solvabilityLost";
  const id = step > route.length ? "continueFromEnd" : lossId;
  const advice: CheckMessage = { id, step, letter: route[step - 1], continuation };
  return { ...createCheck("wrong", reason, advice), step, continuation };
}

function reportSolverFault(evidence: CheckMessage): AnswerCheck {
  return { ...createCheck("undecided", evidence, { id: "solverFault" }), isSolverFault: true };
}
