import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import type { AbnormalExit } from "../../shared/messages/parameters.ts";
import { startLimitTimer, type TimeLimit } from "./time-limit.ts";

const MAX_STDOUT_MEGABYTES = 16;
const MAX_STDERR_LENGTH = 4_000;
const HAS_PROCESS_GROUPS = process.platform !== "win32";

export interface ProcessOptions extends TimeLimit {
  signal: AbortSignal;
  workingDirectory?: string;
  environment?: NodeJS.ProcessEnv;
  /** The file descriptor for standard input, which is otherwise empty. */
  inputDescriptor?: number;
}

export interface ProcessResult {
  stdout: Buffer;
  /** At most `MAX_STDERR_LENGTH` characters from the start, and as many from the end, with tabs expanded. */
  stderr: string;
  elapsedMs: number;
  isTimedOut: boolean;
  abnormalExit?: AbnormalExit;
}

/**
 * Runs `command` with no shell, in its own process group, so that its descendants are killed with it. Rejects with
 * the system error if it cannot be spawned, and with the abort reason if `options.signal` is aborted.
 */
export async function runProcess(
  command: readonly string[],
  options: ProcessOptions,
): Promise<ProcessResult> {
  const { signal, workingDirectory, environment, inputDescriptor } = options;
  signal.throwIfAborted();
  const startMs = performance.now();
  const child = spawn(command[0], command.slice(1), {
    cwd: workingDirectory,
    env: environment,
    detached: HAS_PROCESS_GROUPS,
    stdio: [inputDescriptor ?? "ignore", "pipe", "pipe"],
  });
  const stopProcess = (): void => {
    killProcessGroup(child);
    for (const stream of child.stdio) stream?.destroy();
  };

  const chunks: Buffer[] = [];
  let byteCount = 0;
  let abnormalExit: AbnormalExit | undefined;
  child.stdout?.on("data", (chunk: Buffer) => {
    chunks.push(chunk);
    byteCount += chunk.length;
    if (byteCount <= MAX_STDOUT_MEGABYTES * 2 ** 20) return;
    abnormalExit = { cause: "outputLimit", maxMegabytes: MAX_STDOUT_MEGABYTES };
    // The first chunk shows what the program repeats, and checking the rest would be slow.
    chunks.length = 1;
    stopProcess();
  });
  let stderr = "";
  child.stderr?.setEncoding("utf8").on("data", (text: string) => {
    stderr += text;
    if (stderr.length <= 2 * MAX_STDERR_LENGTH) return;
    stderr = stderr.slice(0, MAX_STDERR_LENGTH) + stderr.slice(-MAX_STDERR_LENGTH);
  });

  let isTimedOut = false;
  const cancelTimer = startLimitTimer(child.pid, options, () => {
    isTimedOut = child.exitCode === null && child.signalCode === null;
    stopProcess();
  });
  child.on("exit", () => killProcessGroup(child));
  signal.addEventListener("abort", stopProcess);
  try {
    const [exitCode, exitSignal] = await once(child, "close");
    signal.throwIfAborted();
    if (exitCode !== 0 && !isTimedOut) {
      abnormalExit ??= exitSignal ? { cause: "signal", signal: exitSignal } : { cause: "exitCode", exitCode };
    }
    const elapsedMs = performance.now() - startMs;
    stderr = stderr.replaceAll("\r\n", "\n").replaceAll("\t", "    ");
    return { stdout: Buffer.concat(chunks), stderr, elapsedMs, isTimedOut, abnormalExit };
  } finally {
    cancelTimer();
    signal.removeEventListener("abort", stopProcess);
  }
}

function killProcessGroup({ pid }: ChildProcess): void {
  try {
    if (pid !== undefined) process.kill(HAS_PROCESS_GROUPS ? -pid : pid, "SIGKILL");
  } catch {
    // Every process of the group has already exited.
  }
}
