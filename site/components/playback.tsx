import type { Child } from "hono/jsx";
import { useLayoutEffect, useRef, useState } from "hono/jsx/dom";
import { ANSWER_MESSAGES } from "#messages/answer.ts";
import { VIEW_MESSAGES } from "#messages/view.ts";
import { formatInteger } from "../../shared/messages/formatting.ts";
import { getDefinition, type Kind } from "../../shared/puzzles/definitions.ts";
import { clamp } from "../../shared/ui/drawing/geometry.ts";
import { IconButton } from "./button.tsx";
import { useKeyBindings } from "./key-bindings.ts";
import { startAnimation } from "./timers.ts";

const SPEEDS = [0.5, 1, 2, 4, 16, 256];
const MOVE_DURATION_MS = 220;
const TIME_STEP_DURATION_MS = 60;

type StepSetter = (step: number) => void;
/** `durationMs` is the duration of one step, or undefined while paused. `seekTo` also pauses. */
type Playback = { durationMs?: number; seekTo: StepSetter; controls: Child };

export function usePlayback(kind: Kind, step: number, stepCount: number, setStep: StepSetter): Playback {
  const [isPlaying, setIsPlaying] = useState(false);
  const [speed, setSpeed] = useState(1);
  const durationMs = (getDefinition(kind).rules ? MOVE_DURATION_MS : TIME_STEP_DURATION_MS) / speed;
  useLayoutEffect(() => {
    if (!isPlaying) return;
    let currentStep = step;
    return startAnimation((elapsedMs) => {
      const targetStep = step + 1 + Math.floor(elapsedMs / durationMs);
      const isFinished = currentStep === stepCount && targetStep > stepCount;
      if (isFinished) setIsPlaying(false);
      else if (targetStep > currentStep) setStep(Math.min(stepCount, targetStep));
      currentStep = Math.min(stepCount, targetStep);
      return !isFinished;
    });
  }, [isPlaying, speed, stepCount]);

  function seekTo(targetStep: number): void {
    setIsPlaying(false);
    setStep(clamp(targetStep, 0, stepCount));
  }
  function togglePlayback(): void {
    if (!isPlaying && step === stepCount) setStep(0);
    setIsPlaying(!isPlaying);
  }
  const keyBindings = {
    " ": togglePlayback,
    ArrowLeft: () => seekTo(step - 1),
    ArrowRight: () => seekTo(step + 1),
    Home: () => seekTo(0),
    End: () => seekTo(stepCount),
  };
  useKeyBindings(stepCount > 0 ? keyBindings : {});

  const renderSeekButton = (icon: keyof typeof VIEW_MESSAGES.stepButtons, targetStep: number): Child => {
    const onClick = clamp(targetStep, 0, stepCount) === step ? undefined : () => seekTo(targetStep);
    return <IconButton icon={icon} label={VIEW_MESSAGES.stepButtons[icon]} onClick={onClick} />;
  };
  const [toggleIcon, toggleLabel] = isPlaying
    ? (["pause", ANSWER_MESSAGES.pause] as const)
    : (["play", ANSWER_MESSAGES.run] as const);
  const handleScrub = (event: Event): void => seekTo(getValue(event));
  const controls = stepCount > 0 && (
    <div class="playback">
      {renderSeekButton("first", 0)}
      {renderSeekButton("back", step - 1)}
      <IconButton class="primary" icon={toggleIcon} label={toggleLabel} onClick={togglePlayback} />
      {renderSeekButton("forward", step + 1)}
      {renderSeekButton("last", stepCount)}
      <input
        type="range"
        aria-label={ANSWER_MESSAGES.step}
        max={stepCount}
        value={step}
        onInput={handleScrub}
      />
      <span class="counter">{`${formatInteger(step)} / ${formatInteger(stepCount)}`}</span>
      <select
        aria-label={ANSWER_MESSAGES.speed}
        value={String(speed)}
        onChange={(event) => setSpeed(getValue(event))}
      >
        {SPEEDS.map((option) => (
          <option value={option}>{`${option}×`}</option>
        ))}
      </select>
    </div>
  );
  return { durationMs: isPlaying ? durationMs : undefined, seekTo, controls };
}

function getValue({ target }: Event): number {
  return Number((target as HTMLInputElement).value);
}

/** Calls `onSeek` with the step of a clicked letter of a route, and keeps the current letter scrolled into view. */
export function SeekArea({ onSeek, children }: { onSeek: StepSetter; children: Child }) {
  const areaRef = useRef<HTMLDivElement>(null);
  const currentStepRef = useRef<string>(null);
  useLayoutEffect(() => {
    const letter = areaRef.current?.querySelector<HTMLElement>("[aria-current]");
    const box = letter?.parentElement;
    if (!box || letter.dataset.step === currentStepRef.current) return;
    currentStepRef.current = letter.dataset.step ?? null;
    const margin = 2 * letter.offsetHeight;
    box.scrollTop = clamp(
      box.scrollTop,
      letter.offsetTop + margin - box.clientHeight,
      letter.offsetTop - margin,
    );
  });
  const handleClick = ({ target }: MouseEvent): void => {
    const { dataset, textContent } = target as HTMLElement;
    const { type, focusOffset = 0 } = getSelection() ?? {};
    // In an element of many letters, the caret identifies the one that was clicked.
    if (dataset.step && type !== "Range")
      onSeek(Number(dataset.step) + Math.min(focusOffset, textContent.length - 1));
  };
  return (
    // biome-ignore lint/a11y: the arrow keys and the slider are the keyboard equivalents
    <div class="seekable" onClick={handleClick} ref={areaRef}>
      {children}
    </div>
  );
}
