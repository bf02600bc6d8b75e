/**
 * If `replaceState` changes the URL while a reload is pending, Chromium loads the older URL and drops `history.state`.
 * The Navigation API's key for that slot of the history survives, so the state is also stored under that key.
 */
import type { BrowserStorage } from "./browser-storage.ts";

export function saveHistoryState(storage: BrowserStorage, entryId: string): void {
  const key = getSlotKey();
  if (key) storage.write("slot", key, entryId, false);
}

/** Call before the first read of `history.state`. Any navigation but a reload may reuse a slot for another URL. */
export function recoverHistoryState(storage: BrowserStorage): void {
  const key = getSlotKey();
  if (!key || history.state) return;
  const [timing] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  if (timing?.type === "reload") history.replaceState(storage.read("slot", key) ?? null, "");
  else storage.remove("slot", key);
}

function getSlotKey(): string | undefined {
  return window.navigation?.currentEntry?.key;
}
