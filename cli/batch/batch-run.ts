import type { CaseSelection } from "../../shared/services/case-selection.ts";
import type { Section } from "../../shared/text/sections.ts";
import { isStderrTerminal, ProgressLine } from "../terminal.ts";
import { CaseQueue, type QueueOptions } from "./case-queue.ts";
import { Dispatcher } from "./dispatcher.ts";
import { OrderedWriter } from "./ordered-writer.ts";
import { formatProgress, formatSummary } from "./progress.ts";
import { createUnsearchedRecords } from "./records.ts";
import type { SectionSource } from "./section-source.ts";
import type { Records, RunnerSettings } from "./tasks.ts";

const TICK_INTERVAL_MS = 100;
/** Under `npx` or `timeout`, one Ctrl-C arrives twice: from the process group, and forwarded. */
const DUPLICATE_SIGNAL_MS = 1000;
/** The number of cases that are finished at a time after an interrupt. */
const DRAIN_CASE_COUNT = 1000;

export interface BatchOptions extends Pick<QueueOptions, "createEntry"> {
  readonly selection: CaseSelection;
  readonly jobCount: number;
}

export interface BatchResult {
  readonly total: Records;
  /** After Ctrl-C, the first selected case that was not finished. */
  readonly resumeCaseIndex?: number;
}

/**
 * One run of `solve` or `optimize`: input → queue → threads → reorder buffer → output. The input is read only as fast
 * as the queue empties, and tasks start only while the reorder buffer has space, so memory does not grow with the input.
 */
export class BatchRun {
  private readonly startMs = Date.now();
  private readonly progressLine = new ProgressLine();
  private readonly queue: CaseQueue;
  private readonly writer: OrderedWriter;
  private readonly dispatcher: Dispatcher;
  /** The earliest error. The cases before `caseIndex` are still written. */
  private failure?: { caseIndex: number; error: unknown };
  private isInterrupted = false;
  private isReading = false;
  /** Ends `waitForEvent`. */
  private notifyEvent = (): void => {};

  constructor(
    private readonly source: SectionSource,
    private readonly settings: RunnerSettings,
    private readonly options: BatchOptions,
  ) {
    this.queue = new CaseQueue({ ...settings, ...options, onError: this.recordFailure });
    this.writer = new OrderedWriter(options.selection, settings.outputFormat === "json", () =>
      this.progressLine.clear(),
    );
    this.dispatcher = new Dispatcher(
      {
        settings,
        queue: this.queue,
        writer: this.writer,
        countRemainingCases: () => source.countRemainingCases(this.writer.finishedCount),
        onThreadTaskEnd: (error) => (error ? this.recordFailure(0, error) : this.notifyEvent()),
        onCheckpoint: this.drawProgress,
        onInterrupt: this.handleInterrupt,
      },
      options.jobCount,
    );
  }

  /** Rejects with an error in the input after it has written the cases before it. */
  async runBatch(firstSection: Section | undefined): Promise<BatchResult> {
    const { writer } = this;
    process.on("SIGINT", this.handleInterrupt);
    const timer = setInterval(this.handleTick, TICK_INTERVAL_MS);
    let resumeCaseIndex: number | undefined;
    try {
      if (firstSection) this.queue.addSection(firstSection);
      await this.solveCases();
      if (this.isInterrupted && this.hasUnwrittenCases) resumeCaseIndex = writer.nextCaseIndex;
      if (this.isInterrupted && this.options.createEntry) await this.drainOptimizations();
    } finally {
      Atomics.store(this.settings.stopFlag, 0, 1);
      clearInterval(timer);
      if (!this.isInterrupted) process.off("SIGINT", this.handleInterrupt);
      this.progressLine.clear();
    }
    if (writer.total.caseCount > 1 && isStderrTerminal())
      console.error(formatSummary(writer.total, Date.now() - this.startMs));
    if (this.failure && this.hasReachedFailure) throw this.failure.error;
    return { total: writer.total, resumeCaseIndex };
  }

  private get hasReachedFailure(): boolean {
    return this.failure !== undefined && this.writer.nextCaseIndex >= this.failure.caseIndex;
  }

  private get hasUnwrittenCases(): boolean {
    const { source, writer } = this;
    return !this.hasReachedFailure && (!source.isFinished || writer.nextCaseIndex < source.caseCount);
  }

  /** Returns when every case is written, or after an interrupt when the threads have stopped. */
  private async solveCases(): Promise<void> {
    const { dispatcher, writer } = this;
    for (;;) {
      await this.pollStreams();
      const isStopped = this.isInterrupted && dispatcher.runningCount === 0;
      if (!writer.canFlush && (isStopped || !this.hasUnwrittenCases)) return;
      if (await dispatcher.startThreadTasks(this.canStartTask)) dispatcher.runMainThreadTask();
      else if (!writer.canFlush) await this.waitForEvent();
    }
  }

  /** Writes the best routes of the levels that were started, and in a `.sok` file all the other levels too. */
  private async drainOptimizations(): Promise<void> {
    const { queue, writer, settings } = this;
    const isDue = (): boolean => settings.outputFormat === "sok" || !writer.isEmpty || queue.hasAbandonedCase;
    for (await this.pollStreams(); this.hasUnwrittenCases && isDue(); await this.pollStreams()) {
      if (queue.caseCount === 0) await this.waitForEvent();
      for (const block of queue.takeBlocks(settings.outputFormat === "sok" ? DRAIN_CASE_COUNT : 1))
        writer.addRecords(block, createUnsearchedRecords(settings, queue.parseBlock(block)));
    }
  }

  /** A full reorder buffer admits only the case that it waits for. */
  private readonly canStartTask = (): boolean => {
    const { firstCaseIndex } = this.queue;
    if (this.isInterrupted || firstCaseIndex >= (this.failure?.caseIndex ?? Infinity)) return false;
    return !this.writer.isFull || firstCaseIndex === this.writer.nextCaseIndex;
  };

  /** Writes, reads, and gives the event loop a turn, which delivers signals and the threads' results. */
  private async pollStreams(): Promise<void> {
    await this.writer.flushRecords();
    void this.fillQueue();
    await new Promise((resolve) => setImmediate(resolve));
  }

  /** Runs in the background, since a pipe may stall. It never rejects. */
  private async fillQueue(): Promise<void> {
    const { source, queue } = this;
    if (this.isReading) return;
    this.isReading = true;
    while (!source.isFinished && !this.failure && queue.caseCount < this.dispatcher.planner.queueTarget) {
      try {
        const section = await source.readSection();
        if (section) queue.addSection(section);
      } catch (error) {
        this.recordFailure(source.caseCount, error);
      }
      this.notifyEvent();
    }
    this.isReading = false;
  }

  private waitForEvent(): Promise<void> {
    void this.fillQueue();
    return new Promise((resolve) => {
      this.notifyEvent = resolve;
    });
  }

  private readonly recordFailure = (caseIndex: number, error: unknown): void => {
    if (caseIndex < (this.failure?.caseIndex ?? Infinity)) this.failure = { caseIndex, error };
    this.notifyEvent();
  };

  /** After `DUPLICATE_SIGNAL_MS` a second Ctrl-C finds no listener, and ends the process. */
  private readonly handleInterrupt = (): void => {
    setTimeout(() => process.off("SIGINT", this.handleInterrupt), DUPLICATE_SIGNAL_MS).unref();
    this.isInterrupted = true;
    Atomics.store(this.settings.stopFlag, 0, 1);
    this.notifyEvent();
  };

  private readonly handleTick = (): void => {
    if (this.canStartTask()) this.dispatcher.planner.recordWait();
    this.drawProgress();
    this.notifyEvent();
  };

  private readonly drawProgress = (): void => {
    this.progressLine.update(() =>
      formatProgress(this.writer.finishedCount, this.source.getTotal(), Date.now() - this.startMs),
    );
  };
}
