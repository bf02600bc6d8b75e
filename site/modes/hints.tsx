/**
 * Progressive hints. One plan is kept while the player follows it, since two searches from adjacent positions may
 * find routes that undo each other. No hint claims that its route is optimal.
 */
import type { Child } from "hono/jsx";
import { useLayoutEffect, useMemo, useState } from "hono/jsx/dom";
import { PLAY_MESSAGES } from "#messages/play.ts";
import { getRoute, type Outcome } from "../../shared/core/outcome.ts";
import { truncateText } from "../../shared/messages/formatting.ts";
import { getDefinition, type Kind } from "../../shared/puzzles/definitions.ts";
import { getRenderer } from "../../shared/ui/puzzles/renderers.ts";
import { Button } from "../components/button.tsx";
import { useJob } from "../components/job-status.tsx";
import type { ModeProps } from "../components/props.ts";
import { getObjectiveKey } from "../storage/keys.ts";
import type { PlanRecord } from "../storage/records.ts";
import type { Game } from "./game.ts";
import { type GameAssessment, subtractPar } from "./game-summary.ts";
import { findBestContinuation, findContinuation, findLastSolvableStep } from "./known-routes.ts";

/** Each level shows that many hints. */
const HintLevel = { none: 0, solvability: 1, distance: 2, nextMove: 3, wholeRoute: 4 } as const;
/** By the current level. */
const NEXT_HINT_NOTICES: Partial<Record<number, string>> = {
  [HintLevel.solvability]: PLAY_MESSAGES.nextHints.distance,
  [HintLevel.distance]: PLAY_MESSAGES.nextHints.nextMove,
  [HintLevel.nextMove]: PLAY_MESSAGES.nextHints.wholeRoute,
};
const MAX_ROUTE_TEXT_LENGTH = 5_000;

export interface Hints {
  /** The revealed moves from the current position: none, one or all. */
  hintedMoves: string;
  /** A search has proved that the current position has no solution. */
  isProvedStuck: boolean;
  panel: Child;
  /** Returns the reason if there is no further hint. */
  requestHint(): string | undefined;
  hideHints(): void;
}

export function getDirectionName(kind: Kind, direction: number): string {
  const { screenDirections, compassDirections } = PLAY_MESSAGES;
  return (getRenderer(kind).hasScreenDirections ? screenDirections : compassDirections)[direction];
}

export function useHints(props: ModeProps, game: Game, assessment: GameAssessment): Hints {
  const { router, storage, session, jobRunner, navigation } = props;
  const { kind, objective } = session.file;
  const { caseKey, position, moves, isSolved } = game;
  const planKey = getObjectiveKey(caseKey, objective);
  const job = useJob(jobRunner, PLAY_MESSAGES.findingHint);
  const [plan, setPlan] = useState(() => storage.read("plan", planKey));
  /** Set by a request that has no route yet. `status` is `undecided` during the search too. */
  const [request, setRequest] = useState<{ moves: string; status: Outcome["status"] } | null>(null);
  useLayoutEffect(() => job.cancelJob(), [moves]);
  const status = request?.moves === moves ? request.status : undefined;
  const { level, route } = useMemo(() => followPlan(game, plan), [moves, plan]);
  const solutions = [assessment.par?.route, game.personalBest, plan?.route].flatMap((known) => known || []);

  function savePlan(newPlan: PlanRecord): void {
    storage.write("plan", planKey, newPlan, session.shouldStore);
    setPlan(newPlan);
  }
  function showHint(continuation: string): void {
    setRequest(null);
    // A game that came from a link is not stored until the player acts on it.
    game.seekTo(moves.length);
    savePlan({ route: moves + continuation, step: moves.length, level: level + 1 });
  }
  function searchForHint(): void {
    setRequest({ moves, status: "undecided" });
    job.startJob(
      (remote, onProgress) => remote.solveFile({ kind, objective, cases: [position] }, onProgress),
      ([outcome]: Outcome[]) => {
        const continuation = getRoute(outcome);
        if (continuation) showHint(continuation);
        else setRequest({ moves, status: outcome.status === "undecided" ? "undecided" : "impossible" });
      },
    );
  }
  function requestHint(): string | undefined {
    if (isSolved) return PLAY_MESSAGES.noHintWhenSolved;
    if (job.isRunning) return PLAY_MESSAGES.hintPending;
    if (status === "impossible") return PLAY_MESSAGES.noHintWhenStuck;
    if (level === HintLevel.wholeRoute) return PLAY_MESSAGES.noFurtherHint;
    // A solver that is always optimal improves on any continuation but that of its own route.
    const isReusable = (solution: string): boolean =>
      getDefinition(kind).hasObjectives || (solution === assessment.par?.route && solution.startsWith(moves));
    const continuation = route || findBestContinuation(game, solutions.filter(isReusable));
    if (continuation) showHint(continuation);
    else if (assessment.isImpossible || assessment.deadlockReason)
      setRequest({ moves, status: "impossible" });
    else searchForHint();
  }
  function hideHints(): void {
    if (plan) savePlan({ ...plan, level: HintLevel.none });
  }
  const replay = { caseIndex: navigation.caseIndex, route: moves + route, step: moves.length };
  const openReplay = (): void => router.pushEntry({ mode: "replay", ...replay });

  const hints = level > HintLevel.none ? formatHints(kind, game, assessment, route).slice(0, level) : [];
  if (status === "impossible") hints.push(PLAY_MESSAGES.unsolvable);
  const solvableStep = status && solutions.length > 0 ? findLastSolvableStep(game, solutions) : moves.length;
  const nextHintNotice = !isSolved && !status && NEXT_HINT_NOTICES[level];
  const panel = (
    <div class="hint-panel">
      <ol class="hints" aria-live="polite" aria-label={PLAY_MESSAGES.hints}>
        {hints.map((hint) => (
          <li>{hint}</li>
        ))}
      </ol>
      {job.status}
      {status === "undecided" && job.durationMs !== undefined && (
        <p role="status">{PLAY_MESSAGES.hintSearchExhausted(job.durationMs)}</p>
      )}
      {solvableStep < moves.length && (
        <Button
          label={PLAY_MESSAGES.backtrack(moves.length - solvableStep)}
          icon="undo"
          onClick={() => game.seekTo(solvableStep)}
        />
      )}
      {nextHintNotice && <p class="quiet">{nextHintNotice}</p>}
      {level === HintLevel.wholeRoute && (
        <div class="row">
          <Button label={PLAY_MESSAGES.watchRest} icon="play" onClick={openReplay} />
          <Button label={PLAY_MESSAGES.hideRoute} onClick={hideHints} />
        </div>
      )}
    </div>
  );
  const hintedMoves =
    level === HintLevel.wholeRoute ? route : route.slice(0, Number(level === HintLevel.nextMove));
  return { hintedMoves, isProvedStuck: status === "impossible", panel, requestHint, hideHints };
}

/**
 * The rest of `plan`, and the level of hint that applies to it. The whole route stays revealed along any walks
 * between its pushes; the next move is revealed only where it was requested.
 */
function followPlan(game: Game, plan?: PlanRecord): { level: number; route: string } {
  const { moves, isSolved } = game;
  const isFollowed = plan?.level === HintLevel.wholeRoute || plan?.route.startsWith(moves);
  const route =
    plan && isFollowed && !isSolved && moves.length >= plan.step && findContinuation(game, plan.route);
  if (!route) return { level: HintLevel.none, route: "" };
  const isNextMoveMade = plan.level === HintLevel.nextMove && moves.length > plan.step;
  return { level: isNextMoveMade ? HintLevel.distance : plan.level, route };
}

/** One hint for each `HintLevel` above `none`. */
function formatHints(kind: Kind, { rules, moves }: Game, { par }: GameAssessment, route: string): string[] {
  const [remainingCost, totalCost] = [route, moves + route].map(rules.getCost);
  return [
    PLAY_MESSAGES.solvable,
    par
      ? PLAY_MESSAGES.distanceAgainstPar(remainingCost, totalCost, subtractPar(totalCost, par))
      : PLAY_MESSAGES.distance(remainingCost, totalCost),
    PLAY_MESSAGES.nextMove(getDirectionName(kind, rules.letters.indexOf(route[0].toLowerCase()))),
    PLAY_MESSAGES.remainingRoute(truncateText(route, MAX_ROUTE_TEXT_LENGTH)),
  ];
}
