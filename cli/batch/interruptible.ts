import { createContext, Script } from "node:vm";

/**
 * Runs synchronous work that Ctrl-C must be able to stop, which a signal listener cannot do. The work is terminated
 * at an arbitrary point, without its `finally` blocks, so it must write no output.
 */
export class InterruptibleCaller {
  private readonly context = createContext({});
  private readonly script = new Script("action()");

  /** Returns undefined if SIGINT arrived during `action`. */
  callAction<Result>(action: () => Result): Result | undefined {
    this.context.action = action;
    try {
      return this.script.runInContext(this.context, { breakOnSigint: true, displayErrors: false });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "ERR_SCRIPT_EXECUTION_INTERRUPTED") throw error;
    }
  }
}
