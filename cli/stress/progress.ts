import { escapeControlCharacters } from "../../shared/messages/formatting.ts";
import { getMessages } from "../messages.ts";
import { ProgressLine } from "../terminal.ts";

const UPDATE_INTERVAL_MS = 125;
const LOG_INTERVAL_MS = 15_000;

/** Shows the elapsed time and `formatStatus()` until `task` settles: redrawn on a terminal, and elsewhere logged. */
export async function showProgress<Result>(
  task: Promise<Result>,
  formatStatus: () => string,
): Promise<Result> {
  const startMs = performance.now();
  const line = new ProgressLine();
  const formatText = (): string =>
    getMessages().stress.progress(
      Math.floor((performance.now() - startMs) / 1000),
      escapeControlCharacters(formatStatus()),
    );
  const timer =
    process.stderr.isTTY && process.env.TERM !== "dumb"
      ? setInterval(() => line.update(formatText), UPDATE_INTERVAL_MS)
      : setInterval(() => console.error(formatText()), LOG_INTERVAL_MS);
  try {
    return await task;
  } finally {
    clearInterval(timer);
    line.clear();
  }
}
