import { setMaxListeners } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { constants, tmpdir } from "node:os";
import { join } from "node:path";

const INTERRUPT_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** The temporary files of one command, and the signal that stops its child processes. Both end with the process. */
export class Workspace {
  private readonly rootDirectory = mkdtempSync(join(tmpdir(), "legwork-"));
  private readonly controller = new AbortController();
  /** Aborted by an interrupt, which also sets the exit code, and at exit. */
  readonly signal = this.controller.signal;

  constructor() {
    // Each running child process listens to the signal.
    setMaxListeners(0, this.signal);
    process.on("exit", () => {
      this.controller.abort();
      rmSync(this.rootDirectory, { recursive: true, force: true, maxRetries: 5 });
    });
    for (const name of INTERRUPT_SIGNALS) {
      process.on(name, () => {
        process.exitCode = 128 + constants.signals[name];
        if (this.signal.aborted) process.exit();
        this.controller.abort();
      });
    }
  }

  createDirectory(): string {
    return mkdtempSync(join(this.rootDirectory, "program-"));
  }

  /** Resolves to the result of `task`, or to undefined if an interrupt stopped it. */
  async catchInterrupt<Result>(task: Promise<Result>): Promise<Result | undefined> {
    try {
      return await task;
    } catch (error) {
      if (!this.signal.aborted) throw error;
    }
  }
}
