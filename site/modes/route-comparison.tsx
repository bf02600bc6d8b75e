import { useMemo, useState } from "hono/jsx/dom";
import { SUBMISSION_MESSAGES } from "#messages/submission.ts";
import { VIEW_MESSAGES } from "#messages/view.ts";
import type { CaseVerdict } from "../../shared/services/check.ts";
import { RouteText } from "../../shared/ui/components/answer.tsx";
import type { RenderState } from "../../shared/ui/interfaces.ts";
import { ReplayTimeline } from "../../shared/ui/replay-timeline.ts";
import { AnimatedBoard } from "../components/animated-board.tsx";
import { SeekArea, usePlayback } from "../components/playback.tsx";

/** Plays the submitted route and the solver's in sync, from the position before the first wrong move. */
export function RouteComparison({ answer, verdict }: { answer: ReplayTimeline; verdict?: CaseVerdict }) {
  const { kind, start, outcome } = answer;
  const { route, step: wrongStep, continuation } = verdict ?? {};
  const timelines = useMemo(() => {
    // An optimal route that shares the submitted route's prefix isolates the wrong move.
    const correctedRoute = route && wrongStep && continuation && route.slice(0, wrongStep - 1) + continuation;
    const solverTimeline = new ReplayTimeline(kind, start, outcome, correctedRoute || undefined);
    return route ? [new ReplayTimeline(kind, start, outcome, route), solverTimeline] : [solverTimeline];
  }, [answer, continuation]);
  const stepCount = Math.max(...timelines.map((timeline) => timeline.stepCount));
  const [sharedStep, setSharedStep] = useState(wrongStep ? Math.min(wrongStep - 1, stepCount) : 0);
  const { durationMs, seekTo, controls } = usePlayback(kind, sharedStep, stepCount, setSharedStep);
  return (
    <>
      <div class="pair">
        {timelines.map((timeline) => {
          const isSubmitted = timeline !== timelines.at(-1);
          const title = isSubmitted ? SUBMISSION_MESSAGES.submittedRoute : SUBMISSION_MESSAGES.solverAnswer;
          const markedStep = isSubmitted ? wrongStep : undefined;
          const step = Math.min(sharedStep, timeline.stepCount);
          const getOverrides = (drawnStep: number): Partial<RenderState> =>
            markedStep === step + 1 && drawnStep === step
              ? { wrongMove: timeline.route[step], upcomingMoves: "" }
              : {};
          return (
            <section aria-label={title}>
              <h2>{title}</h2>
              <AnimatedBoard
                timeline={timeline}
                step={step}
                durationMs={durationMs}
                getOverrides={getOverrides}
              />
              <SeekArea onSeek={seekTo}>
                {timeline.route && (
                  <RouteText
                    route={timeline.route}
                    step={step}
                    wrongStep={markedStep}
                    messages={VIEW_MESSAGES}
                  />
                )}
              </SeekArea>
            </section>
          );
        })}
      </div>
      {controls}
    </>
  );
}
