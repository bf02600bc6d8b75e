import type { BrowserStorage } from "../storage/browser-storage.ts";
import { saveHistoryState } from "../storage/history-slot.ts";
import type { SessionStore } from "../storage/session-store.ts";
import type { HistoryEntry, NavigationState } from "./navigation.ts";
import { isLinkPath, type PuzzleSession } from "./session.ts";

/** Browsers reject `replaceState` calls at a high rate. */
const URL_THROTTLE_MS = 350;

/** Maps the browser's history to entries. One from before a reload comes from the store, or else from its URL. */
export class HistoryRouter {
  private readonly entries = new Map<string, HistoryEntry>();
  private currentEntry?: HistoryEntry;
  private store?: SessionStore;
  private pendingUrl?: string;
  private timerId?: number;
  private nextWriteTimeMs = 0;

  /** With `hasHomeEntry`, a URL with no entry and no link is the home page, for which `onChange` gets no entry. */
  constructor(
    private readonly hasHomeEntry: boolean,
    readonly storage: BrowserStorage,
    private readonly onChange: (entry?: HistoryEntry) => void,
  ) {
    addEventListener("popstate", () => {
      this.pendingUrl = undefined;
      if (!this.restoreEntry()) location.reload();
    });
  }

  get entry(): HistoryEntry | undefined {
    return this.currentEntry;
  }

  /** If the store's script cannot be fetched, entries stay in memory and the next change tries again. */
  async loadStore(): Promise<void> {
    const module = await import("../storage/session-store.ts").catch(() => undefined);
    if (!module || this.store) return;
    this.store = new module.SessionStore(this.storage);
    for (const entry of this.entries.values()) this.store.synchronizeEntry(entry);
    this.updateNavigation({});
  }

  /** Opens the entry that `history.state` identifies, or the home page. Returns false if neither applies. */
  restoreEntry(): boolean {
    const entry = this.entries.get(history.state) ?? this.store?.restoreEntry(history.state);
    if (!entry && (!this.hasHomeEntry || isLinkPath(location.pathname))) return false;
    this.setEntry(entry);
    return true;
  }

  pushEntry(navigation: NavigationState, session = (this.currentEntry as HistoryEntry).session): void {
    this.flushUrl();
    const entryId = createEntryId();
    history.pushState(entryId, "");
    this.nextWriteTimeMs = 0;
    this.setEntry({ entryId, session, navigation });
  }

  replaceEntry(navigation: NavigationState, session: PuzzleSession): void {
    this.setEntry({ entryId: this.currentEntry?.entryId ?? createEntryId(), session, navigation });
  }

  updateNavigation(changes: Partial<NavigationState>): void {
    const entry = this.currentEntry;
    if (entry) this.setEntry({ ...entry, navigation: { ...entry.navigation, ...changes } });
  }

  /** Mutates `session`, so that every entry that shares it has the changes, and renders again. */
  updateSession(session: PuzzleSession, changes: Partial<PuzzleSession>): void {
    Object.assign(session, changes);
    this.updateNavigation({});
  }

  /** Sets the current entry's URL, throttled on the leading and trailing edge. */
  setUrl(url: string): void {
    clearTimeout(this.timerId);
    this.pendingUrl = url;
    const delayMs = this.nextWriteTimeMs - performance.now();
    if (delayMs > 0) this.timerId = window.setTimeout(() => this.flushUrl(), delayMs);
    else this.flushUrl();
  }

  private flushUrl(): void {
    if (this.pendingUrl === undefined) return;
    history.replaceState(this.currentEntry?.entryId, "", this.pendingUrl);
    this.pendingUrl = undefined;
    this.nextWriteTimeMs = performance.now() + URL_THROTTLE_MS;
  }

  private setEntry(entry?: HistoryEntry): void {
    // The URL determines a page's first entry, so the store is needed only after a change.
    if (!this.store && this.currentEntry) void this.loadStore();
    this.currentEntry = entry;
    if (entry) {
      this.entries.set(entry.entryId, entry);
      this.store?.synchronizeEntry(entry);
      if (this.store) saveHistoryState(this.storage, entry.entryId);
    }
    this.onChange(entry);
  }
}

function createEntryId(): string {
  return `${Date.now()} ${Math.random()}`;
}
