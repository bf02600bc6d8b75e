import { readdirSync, readFileSync } from "node:fs";

/** `setTimeout` overflows above this. */
const MAX_TIMER_MS = 2 ** 31 - 1;

export interface TimeLimit {
  timeoutMs: number;
  /** Up to this much of the time that the process waits for a core does not count. */
  maxWaitMs?: number;
}

/** Calls `onExpiry` once process `pid` has exceeded `timeLimit`. Returns a function that cancels the timer. */
export function startLimitTimer(
  pid: number | undefined,
  { timeoutMs, maxWaitMs = 0 }: TimeLimit,
  onExpiry: () => void,
): () => void {
  const deadlineMs = performance.now() + timeoutMs;
  let timer: NodeJS.Timeout | undefined;
  const checkDeadline = (): void => {
    const waitMs = maxWaitMs && Math.min(maxWaitMs, readRunQueueWaitMs(pid));
    const remainingMs = deadlineMs + waitMs - performance.now();
    if (remainingMs > 0) timer = setTimeout(checkDeadline, Math.min(remainingMs, MAX_TIMER_MS));
    // `setImmediate` first delivers an exit that happened while the event loop was blocked.
    else setImmediate(onExpiry);
  };
  checkDeadline();
  return () => clearTimeout(timer);
}

/** The longest time that a thread of process `pid` has been runnable without a core; 0 where Linux's `/proc` is absent. */
function readRunQueueWaitMs(pid?: number): number {
  try {
    const waitNanoseconds = readdirSync(`/proc/${pid}/task`).map((threadId) =>
      Number(readFileSync(`/proc/${pid}/task/${threadId}/schedstat`, "utf8").split(" ")[1]),
    );
    return Math.max(0, ...waitNanoseconds) / 1e6;
  } catch {
    return 0;
  }
}
