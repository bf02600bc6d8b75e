import type { Child } from "hono/jsx";
import { useLayoutEffect, useState } from "hono/jsx/dom";
import { VIEW_MESSAGES } from "#messages/view.ts";
import { Board } from "../../shared/ui/components/board.tsx";
import type { RenderState } from "../../shared/ui/interfaces.ts";
import type { ReplayTimeline } from "../../shared/ui/replay-timeline.ts";
import { startAnimation } from "./timers.ts";

const DEFAULT_DURATION_MS = 130;
const MAX_ANIMATED_STEP_COUNT = 3;

interface AnimatedBoardProps {
  timeline: ReplayTimeline;
  step: number;
  durationMs?: number;
  /** `drawnStep` is the last completed step of the frame. */
  getOverrides?(drawnStep: number): Partial<RenderState>;
  overlay?: Child;
}

/** Interpolates linearly towards `step`. This is the only component that renders on every frame. */
export function AnimatedBoard({ timeline, step, durationMs, getOverrides, overlay }: AnimatedBoardProps) {
  const [time, setTime] = useState(step);
  const isAnimated =
    Math.abs(step - time) <= MAX_ANIMATED_STEP_COUNT && !matchMedia("(prefers-reduced-motion)").matches;
  useLayoutEffect(() => {
    if (time === step) return;
    return startAnimation((elapsedMs) => {
      const progress = isAnimated ? elapsedMs / (durationMs ?? DEFAULT_DURATION_MS) : 1;
      setTime(progress < 1 ? time + (step - time) * progress : step);
      return progress < 1;
    });
  }, [step]);
  const drawnTime = isAnimated ? time : step;
  const state = { ...timeline.getRenderState(drawnTime), ...getOverrides?.(Math.floor(drawnTime)) };
  return <Board kind={timeline.kind} state={state} overlay={overlay} messages={VIEW_MESSAGES} />;
}
