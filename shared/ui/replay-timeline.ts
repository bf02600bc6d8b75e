import { isInvalidCase } from "../core/diagnostic.ts";
import { getRoute, type Outcome } from "../core/outcome.ts";
import { type RouteReplay, type Rules, replayRoute } from "../core/rules.ts";
import { getDefinition, type Kind } from "../puzzles/definitions.ts";
import { clamp } from "./drawing/geometry.ts";
import type { RenderState } from "./interfaces.ts";

/** A puzzle without moves replays in this many equal time steps. */
export const TIME_STEP_COUNT = 100;
const KEYFRAME_INTERVAL = 256;
const MAX_PREVIOUS_MOVES = 6;
const MAX_UPCOMING_MOVES = 200;

/**
 * Random access to the positions along a route. Keyframes bound the number of moves that a seek replays. An invalid
 * case has no rules and no steps, and ignores any route.
 */
export class ReplayTimeline {
  readonly route: string;
  readonly stepCount: number;
  /** Present if the route is not the solver's: the result of replaying it. */
  readonly submittedReplay?: RouteReplay;
  /** The route as a link encodes it, which can be far shorter with run-length counts. */
  linkRoute: string;
  private readonly rules?: Rules;
  private readonly keyframes: unknown[];

  /** Uses the route of `outcome` unless `submittedRoute` is given, which is validated by replaying it. */
  constructor(
    readonly kind: Kind,
    readonly start: unknown,
    readonly outcome?: Outcome,
    submittedRoute?: string,
  ) {
    this.rules = getCaseRules(kind, start);
    this.keyframes = [start];
    this.route = this.rules ? (submittedRoute ?? getRoute(outcome) ?? "") : "";
    this.linkRoute = this.route;
    if (this.rules && submittedRoute !== undefined) this.submittedReplay = this.validateRoute();
    const illegalMove = this.submittedReplay?.illegalMove;
    const moveCount = illegalMove ? illegalMove.step - 1 : this.route.length;
    this.stepCount = this.rules || outcome?.status !== "solved" ? moveCount : TIME_STEP_COUNT;
  }

  /** Ignores `linkRoute` if the puzzle has no moves, and skips validation if it is the solver's route. */
  static fromLink(kind: Kind, start: unknown, outcome: Outcome, linkRoute?: string): ReplayTimeline {
    const rules = getCaseRules(kind, start);
    if (!rules || !linkRoute) return new ReplayTimeline(kind, start, outcome);
    const route = rules.parseRoute?.(start, linkRoute) ?? linkRoute;
    const submittedRoute = route === getRoute(outcome) ? undefined : route;
    const timeline = new ReplayTimeline(kind, start, outcome, submittedRoute);
    timeline.linkRoute = linkRoute;
    return timeline;
  }

  /** Whether the puzzle is solved at the last step. */
  get isSolved(): boolean {
    if (!this.submittedReplay) return this.outcome?.status === "solved";
    const { illegalMove, position } = this.submittedReplay;
    return !illegalMove && Boolean(this.rules?.isSolved(position));
  }

  /** The step that a link opens at. Without `requestedStep`, an illegal route opens before its illegal move. */
  getInitialStep(requestedStep?: number): number {
    const defaultStep = this.submittedReplay?.illegalMove ? this.stepCount : 0;
    return Math.min(this.stepCount, requestedStep ?? defaultStep);
  }

  getPosition(step: number): unknown {
    const { keyframes } = this;
    const keyframeIndex = Math.floor(step / KEYFRAME_INTERVAL);
    while (keyframes.length <= keyframeIndex) {
      keyframes.push(this.replaySegment(keyframes.length - 1).position);
    }
    return this.replaySegment(keyframeIndex, step % KEYFRAME_INTERVAL).position;
  }

  /** `time` is in steps, and is fractional during a move. */
  getRenderState(time: number): RenderState {
    const { rules, route, stepCount, start, outcome } = this;
    const clampedTime = clamp(time, 0, stepCount);
    const step = Math.floor(clampedTime);
    const position = this.getPosition(step);
    return {
      start,
      position,
      nextPosition:
        rules && clampedTime > step ? replayRoute(rules, position, route[step]).position : position,
      moveProgress: clampedTime - step,
      replayProgress: stepCount > 0 ? clampedTime / stepCount : 0,
      previousMoves: route.slice(Math.max(0, step - MAX_PREVIOUS_MOVES), step),
      upcomingMoves: route.slice(step, Math.min(stepCount, step + MAX_UPCOMING_MOVES)),
      currentMove: route[Math.ceil(clampedTime) - 1],
      wrongMove: clampedTime === stepCount ? route[stepCount] : undefined,
      outcome,
    };
  }

  /** Replays the route up to its first illegal move, and records the keyframes. */
  private validateRoute(): RouteReplay {
    for (let step = 0; ; step += KEYFRAME_INTERVAL) {
      const { position, illegalMove } = this.replaySegment(step / KEYFRAME_INTERVAL);
      if (illegalMove) return { position, illegalMove: { ...illegalMove, step: step + illegalMove.step } };
      if (step + KEYFRAME_INTERVAL > this.route.length) return { position };
      this.keyframes.push(position);
    }
  }

  /** Replays up to `moveCount` moves from a keyframe. */
  private replaySegment(keyframeIndex: number, moveCount = KEYFRAME_INTERVAL): RouteReplay {
    const position = this.keyframes[keyframeIndex];
    const step = keyframeIndex * KEYFRAME_INTERVAL;
    const moves = this.route.slice(step, step + moveCount);
    return this.rules ? replayRoute(this.rules, position, moves) : { position };
  }
}

function getCaseRules(kind: Kind, puzzleCase: unknown): Rules | undefined {
  return isInvalidCase(puzzleCase) ? undefined : getDefinition(kind).rules;
}
