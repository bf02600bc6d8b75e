import { proxy, type Remote, wrap } from "comlink";
import type { JOBS, ProgressListener } from "./jobs.ts";

/** Defined by the build. */
declare const SOLVER_PATH: string;

type RemoteJobs = Remote<typeof JOBS>;
/** Comlink closes a worker's endpoint once `remote` is garbage-collected, so the two share a lifetime. */
type Connection = { worker: Worker; remote: RemoteJobs };
/** One call of a worker's method. `onProgress` is a proxy, which can be passed to that method. */
export type Job<Result> = (remote: RemoteJobs, onProgress: ProgressListener<Result>) => Promise<Result>;

/** Runs each job in a Web Worker of its own, so that `terminate()` cancels it. Keeps one idle worker. */
export class WorkerPool {
  private idleConnection?: Connection = this.startWorker();

  /** Rejects if `signal` aborts, if the job throws, or if the worker fails to load. */
  async runJob<T>(job: Job<T>, signal?: AbortSignal, onProgress?: ProgressListener<T>): Promise<T> {
    signal?.throwIfAborted();
    const connection = this.idleConnection ?? this.startWorker();
    this.idleConnection = undefined;
    const forwardProgress: ProgressListener<T> = (...progress) => onProgress?.(...progress);
    try {
      const result = await new Promise<T>((resolve, reject) => {
        connection.worker.onerror = reject;
        signal?.addEventListener("abort", reject);
        job(connection.remote, proxy(forwardProgress)).then(resolve, reject);
      });
      this.idleConnection ??= connection;
      return result;
    } finally {
      // Progress has its own message port, so a report may arrive after the job has ended.
      onProgress = undefined;
      if (this.idleConnection !== connection) connection.worker.terminate();
    }
  }

  private startWorker(): Connection {
    const worker = new Worker(SOLVER_PATH, { type: "module" });
    worker.addEventListener("error", () => {
      if (this.idleConnection?.worker === worker) this.idleConnection = undefined;
    });
    return { worker, remote: wrap(worker) };
  }
}
