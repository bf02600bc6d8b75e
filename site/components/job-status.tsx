import type { Child } from "hono/jsx";
import { useLayoutEffect, useRef, useState } from "hono/jsx/dom";
import { ANSWER_MESSAGES } from "#messages/answer.ts";
import type { JobRunner } from "../worker/job-runner.ts";
import type { Job } from "../worker/pool.ts";
import { Button } from "./button.tsx";
import { useTimeout } from "./timers.ts";

const CLOCK_INTERVAL_MS = 250;

interface JobHandle {
  isRunning: boolean;
  /** The duration of the last job, if it ran to its end. */
  durationMs?: number;
  /** The progress bar, the error, or the notice that the user cancelled, if there is one. */
  status: Child;
  /** Cancels the previous job. `onResult` gets each partial result, then the final one. */
  startJob<Result>(job: Job<Result>, onResult: (result: Result) => void): void;
  /** Also clears the status. */
  cancelJob(): void;
}

/** At most one field is present. */
interface JobState {
  progress?: { fraction: number; startTimeMs: number };
  durationMs?: number;
  cancellationNotice?: string;
  error?: Error;
}

/** Runs one job at a time, and cancels it when the component unmounts. */
export function useJob(
  jobRunner: JobRunner,
  label: string,
  wording = ANSWER_MESSAGES.cancellation,
): JobHandle {
  const [{ progress, durationMs, cancellationNotice, error }, setState] = useState<JobState>({});
  const controllerRef = useRef<AbortController>(null);
  useLayoutEffect(() => () => controllerRef.current?.abort(), []);
  function cancelJob(state: JobState = {}): void {
    controllerRef.current?.abort();
    setState(state);
  }
  function startJob<Result>(job: Job<Result>, onResult: (result: Result) => void): void {
    const startTimeMs = performance.now();
    cancelJob({ progress: { fraction: 0, startTimeMs } });
    controllerRef.current = new AbortController();
    const { signal } = controllerRef.current;
    const updateJob = (state: JobState, result?: Result): void => {
      setState(state);
      if (result) onResult(result);
    };
    jobRunner
      .runJob(job, signal, (fraction, result) => updateJob({ progress: { fraction, startTimeMs } }, result))
      .then(
        (result) => updateJob({ durationMs: performance.now() - startTimeMs }, result),
        (error) => signal.aborted || setState({ error }),
      );
  }
  const status = progress ? (
    <div class="job-status">
      <p class="quiet">
        {ANSWER_MESSAGES.jobLabel(label)}
        <ElapsedTime startTimeMs={progress.startTimeMs} />
      </p>
      <progress aria-label={label} value={progress.fraction} />
      <Button
        label={wording.action}
        onClick={() =>
          cancelJob({
            cancellationNotice: wording.result(performance.now() - progress.startTimeMs),
          })
        }
      />
    </div>
  ) : (
    (error || cancellationNotice) && (
      <p class={error ? "diagnostic" : "quiet"} role="status">
        {error?.message ?? cancellationNotice}
      </p>
    )
  );
  return { isRunning: progress !== undefined, durationMs, status, startJob, cancelJob: () => cancelJob() };
}

function ElapsedTime({ startTimeMs }: { startTimeMs: number }) {
  const [tickCount, setTickCount] = useState(0);
  useTimeout(() => setTickCount(tickCount + 1), CLOCK_INTERVAL_MS, [tickCount]);
  return <span role="timer">{ANSWER_MESSAGES.elapsedTime(performance.now() - startTimeMs)}</span>;
}
