import type { AppContext } from "./context.ts";

/**
 * Logs the name and stack frames of `error` as JSON. Omits its message, which can quote a user's puzzle. Logs nothing
 * for a portable link: the platform attaches the request's URL to each entry, and that URL contains the puzzle.
 */
export function logError(
  { req }: AppContext,
  event: string,
  error: unknown,
  details: Record<string, string> = {},
): void {
  if (req.path.startsWith("/p/")) return;
  const { name, message, stack = "" } = error instanceof Error ? error : new Error();
  const frames = stack.replace(message, "").match(/(?<=^\s+at ).*/gm);
  const status = /\b[45]\d\d\b/.exec(message)?.[0];
  console.error(JSON.stringify({ event, ...details, error: name, status, frames }));
}
