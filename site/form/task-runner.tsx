import { render } from "hono/jsx/dom";
import { ANSWER_MESSAGES } from "#messages/answer.ts";
import { FORM_MESSAGES } from "#messages/form.ts";
import { Button } from "../components/button.tsx";

/** Runs one of the form's slow tasks at a time, and shows its elapsed time and a Cancel button in `container`. */
export class TaskRunner {
  private controller?: AbortController;

  constructor(private readonly container: HTMLElement) {}

  /** Cancels the previous task. A cancelled task neither calls `onResult` nor rejects. */
  async runTask<T>(
    label: string,
    task: (signal: AbortSignal) => Promise<T>,
    onResult: (result: T) => void,
  ): Promise<void> {
    this.cancelTask();
    this.controller = new AbortController();
    const { signal } = this.controller;
    this.showProgress(label, signal);
    try {
      const result = await task(signal);
      if (!signal.aborted) onResult(result);
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      if (!signal.aborted) this.cancelTask();
    }
  }

  cancelTask(): void {
    this.controller?.abort();
    this.container.replaceChildren();
  }

  private showProgress(label: string, signal: AbortSignal): void {
    const handleCancel = (): void => {
      this.cancelTask();
      render(
        <p class="quiet" role="status">
          {FORM_MESSAGES.cancelled}
        </p>,
        this.container,
      );
    };
    render(
      <div class="job-status">
        <p class="quiet">
          <span role="status">{label}</span> <time />
        </p>
        <progress aria-label={label} />
        <Button label={ANSWER_MESSAGES.cancellation.action} onClick={handleCancel} />
      </div>,
      this.container,
    );
    const [time, startTimeMs] = [this.container.querySelector("time") as HTMLElement, performance.now()];
    const timerId = setInterval(() => {
      time.textContent = FORM_MESSAGES.elapsedSeconds(Math.round((performance.now() - startTimeMs) / 1000));
    }, 1000);
    signal.addEventListener("abort", () => clearInterval(timerId));
  }
}
