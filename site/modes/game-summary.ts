/** What is known about a game without a search, and its summaries. */
import { useMemo } from "hono/jsx/dom";
import { PLAY_MESSAGES, POSITION_MESSAGES, type PositionMessage } from "#messages/play.ts";
import { getRoute } from "../../shared/core/outcome.ts";
import { compareCosts } from "../../shared/core/rules.ts";
import { formatMessage } from "../../shared/messages/message.ts";
import type { Cost, ParDifference } from "../../shared/messages/parameters.ts";
import { getProof, getRankedRules, type Ranking } from "../../shared/ui/proof.ts";
import { getRenderer } from "../../shared/ui/puzzles/renderers.ts";
import type { ReplayTimeline } from "../../shared/ui/replay-timeline.ts";
import type { ResultSummary } from "../../shared/ui/summary.ts";
import type { Game } from "./game.ts";

export interface Par {
  route: string;
  cost: Cost;
  /** Whose route it is, and what is proved about its cost. */
  description: string;
}

export interface GameAssessment {
  par?: Par;
  /** The case has no solution from its start. */
  isImpossible: boolean;
  /** Why the current position has no solution. */
  deadlockReason?: PositionMessage;
}

/** `answer` is the timeline of the solver's route, or of the route in the link. */
export function useAssessment(
  ranking: Ranking,
  answer: ReplayTimeline,
  { moves, position }: Game,
): GameAssessment {
  const { describeDeadlock } = getRenderer(answer.kind);
  const par = useMemo(() => getPar(ranking, answer), [answer]);
  const isImpossible = useMemo(
    () => !par && (answer.outcome?.status === "impossible" || Boolean(describeDeadlock?.(answer.start))),
    [answer],
  );
  // A walk is reversible, so only a push or a topple can change whether a position is deadlocked.
  const movesToLastPush = moves.match(/^.*[A-Z]/)?.[0];
  const deadlockReason = useMemo(
    () => (movesToLastPush ? describeDeadlock?.(position) : undefined),
    [answer, movesToLastPush],
  );
  return { par, isImpossible, deadlockReason };
}

function getPar(ranking: Ranking, { outcome, route: linkRoute, isSolved }: ReplayTimeline): Par | undefined {
  const route = getRoute(outcome) ?? (isSolved ? linkRoute : undefined);
  if (route === undefined) return undefined;
  const proof = getProof(ranking, route, outcome);
  const isSolverRoute = outcome?.status === "solved";
  const isBest = proof?.isBest ?? isSolverRoute;
  const description = isBest ? PLAY_MESSAGES.bestPar(proof) : PLAY_MESSAGES.unprovedPar(isSolverRoute, proof);
  return { route, cost: getRankedRules(ranking).getCost(route), description };
}

export function subtractPar(cost: Cost, par: Par): ParDifference {
  return cost
    .map(({ measure, count }, index) => ({ measure, count: count - par.cost[index].count }))
    .find(({ count }) => count !== 0);
}

export function summarizeGame(game: Game, assessment: GameAssessment, isProvedStuck: boolean): ResultSummary {
  const { rules, timeline, moves, position, isSolved } = game;
  const { par, isImpossible, deadlockReason } = assessment;
  if (isSolved)
    return { tone: "good", headline: PLAY_MESSAGES.solved, detail: describeWin(rules.getCost(moves), par) };
  if (isImpossible || (isProvedStuck && !par && moves === moves.toLowerCase()))
    return { tone: "bad", ...PLAY_MESSAGES.impossible };
  if (par?.route === "") return { tone: "good", ...PLAY_MESSAGES.startsSolved };
  if (deadlockReason || isProvedStuck) {
    const reason = deadlockReason && formatMessage(POSITION_MESSAGES, deadlockReason);
    return { tone: "bad", headline: PLAY_MESSAGES.stuckHeadline, detail: PLAY_MESSAGES.stuck(reason) };
  }
  const task = getRenderer(timeline.kind).describeTask?.(position);
  const detail = task ? formatMessage(POSITION_MESSAGES, task) : PLAY_MESSAGES.instructions;
  return { tone: "turn", headline: PLAY_MESSAGES.yourMove, detail };
}

function describeWin(cost: Cost, par?: Par): string {
  return par ? PLAY_MESSAGES.win(compareCosts(cost, par.cost), par.cost) : PLAY_MESSAGES.winWithoutPar;
}
