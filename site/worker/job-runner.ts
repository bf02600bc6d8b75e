import { COMMON_MESSAGES } from "#messages/common.ts";
import type { ProgressListener } from "./jobs.ts";
import type { Job, WorkerPool } from "./pool.ts";

/** A lazily loaded `WorkerPool`, which keeps Comlink out of the first load. */
export class JobRunner {
  private pool?: Promise<WorkerPool>;

  /** Also starts the idle worker. */
  loadPool(): Promise<WorkerPool> {
    this.pool ??= import("./pool.ts").then(({ WorkerPool }) => new WorkerPool());
    return this.pool;
  }

  /** Rejects with a message for the user. Unless the job was aborted, the cause goes to the console. */
  async runJob<T>(job: Job<T>, signal?: AbortSignal, onProgress?: ProgressListener<T>): Promise<T> {
    try {
      return await (await this.loadPool()).runJob(job, signal, onProgress);
    } catch (cause) {
      // Comlink preserves an error's name and message, but not its class.
      if ((cause as Error | undefined)?.name === "InputError") throw cause;
      if (!signal?.aborted) console.error(cause);
      throw new Error(COMMON_MESSAGES.solverUnavailable);
    }
  }
}
