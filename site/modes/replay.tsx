import { useLayoutEffect, useState } from "hono/jsx/dom";
import { ANSWER_MESSAGES } from "#messages/answer.ts";
import { VIEW_MESSAGES } from "#messages/view.ts";
import { isInvalidCase } from "../../shared/core/diagnostic.ts";
import { ResultBanner, SolutionView } from "../../shared/ui/components/answer.tsx";
import type { ResultSummary } from "../../shared/ui/summary.ts";
import { AnimatedBoard } from "../components/animated-board.tsx";
import { Button } from "../components/button.tsx";
import { CopyButton } from "../components/copy-button.tsx";
import { ImproveButton } from "../components/improve-button.tsx";
import { useLazyModule } from "../components/lazy-module.tsx";
import { SeekArea, usePlayback } from "../components/playback.tsx";
import type { ModeProps } from "../components/props.ts";

export function ReplayMode(props: ModeProps) {
  const { router, navigation, timeline, summary, searchStatus } = props;
  const { improvement, ...position } = navigation;
  const { kind, start, route, stepCount } = timeline;
  const [errorSummary, setErrorSummary] = useState<ResultSummary | null>(null);
  useLayoutEffect(() => {
    if (!isInvalidCase(start)) return;
    import("./invalid-case.ts").then(
      ({ summarizeError }) => setErrorSummary(summarizeError(start)),
      console.error,
    );
  }, [start]);
  const { module, errorNotice } = useLazyModule(() => import("./improvement.tsx"), Boolean(improvement));
  const step = timeline.getInitialStep(navigation.step);
  const playback = usePlayback(kind, step, stepCount, (step) => router.updateNavigation({ step }));
  const showSolverRoute = (): void => router.pushEntry({ mode: "replay", caseIndex: navigation.caseIndex });
  const playFromStep = (): void =>
    router.pushEntry({ ...position, mode: "play", playedRoute: route.slice(0, step), step });
  return (
    <>
      <div class="card stage">
        <AnimatedBoard timeline={timeline} step={step} durationMs={playback.durationMs} />
        {playback.controls}
      </div>
      <div class="card panel">
        <ResultBanner {...((isInvalidCase(start) && errorSummary) || summary)} />
        {improvement && module ? (
          <module.Improvement {...props} initialRoute={improvement.initialRoute} />
        ) : (
          errorNotice
        )}
        <SeekArea onSeek={playback.seekTo}>
          <SolutionView timeline={timeline} step={step} messages={VIEW_MESSAGES} />
        </SeekArea>
        {route && (
          <div class="row route-actions">
            <Button label={ANSWER_MESSAGES.playFromHere} icon="hand" onClick={playFromStep} />
            <CopyButton label={ANSWER_MESSAGES.copyRoute} getContent={() => route} />
            {timeline.isSolved && !improvement && (
              <ImproveButton {...props} label={ANSWER_MESSAGES.improve} route={route} />
            )}
          </div>
        )}
        {timeline.submittedReplay && timeline.outcome?.status === "solved" && (
          <Button label={ANSWER_MESSAGES.showSolverRoute} onClick={showSolverRoute} />
        )}
        {searchStatus}
      </div>
    </>
  );
}
