/** Saves and restores history entries with their sessions. It needs DEFLATE, which the first load omits. */
import { type Outcome, UNDECIDED } from "../../shared/core/outcome.ts";
import { parseFileOrDraft } from "../state/local-session.ts";
import type { HistoryEntry } from "../state/navigation.ts";
import { canBeImproved, mergeOutcomes } from "../state/outcomes.ts";
import type { PuzzleSession } from "../state/session.ts";
import { saveAnnotations } from "./annotations.ts";
import type { BrowserStorage } from "./browser-storage.ts";
import { compressJson, decompressJson } from "./compression.ts";
import { getCaseText, getFileKey, getFileText, getObjectiveKey, getRankedCaseKey } from "./keys.ts";
import type { EntryRecord } from "./records.ts";

/** What has been saved of a session, so that an unchanged part is not written again. */
interface SavedSession extends Pick<EntryRecord, "fileKey" | "edits"> {
  outcomes: Outcome[];
  submission: PuzzleSession["submission"];
}

/** A file is written once for each tab. An entry refers to it and lists its edited cases, so an edit is cheap. */
export class SessionStore {
  private readonly savedSessions = new WeakMap<PuzzleSession, SavedSession>();
  /** The unedited sessions by the key of their `file` record. The entries that are restored from one file share its session. */
  private readonly originals = new Map<string, PuzzleSession>();

  constructor(private readonly storage: BrowserStorage) {}

  /** Saves the entry. A session that is new to the store also receives the work that is stored for it. */
  synchronizeEntry({ entryId, session, navigation }: HistoryEntry): void {
    const { storage } = this;
    const { file, shouldStore, link, outcomes, submission } = this.attachSession(session);
    const saved = this.savedSessions.get(session) as SavedSession;
    const { fileKey, edits } = saved;
    const { kind, objective } = file;
    if (outcomes !== saved.outcomes) {
      outcomes.forEach((outcome, index) => {
        if (outcome === saved.outcomes[index] || outcome.status === "undecided") return;
        storage.write("outcome", getRankedCaseKey(file, index), outcome, shouldStore);
      });
    }
    if (submission !== saved.submission) storage.write("submission", fileKey, submission, shouldStore);
    Object.assign(saved, { outcomes, submission });
    // The file's record is absent if it has been evicted.
    if (!storage.getItem("file", getObjectiveKey(fileKey, objective)))
      this.saveFile(session.original ?? session);
    const record = { kind, objective, fileKey, edits, shouldStore, link, navigation };
    storage.write("entry", entryId, record, false);
  }

  restoreEntry(entryId: string): HistoryEntry | undefined {
    const record = this.storage.read("entry", entryId);
    const original = record && this.restoreOriginal(record);
    if (!original) return undefined;
    const { kind, edits, shouldStore, link, navigation } = record;
    const [cases, outcomes] = [[...original.file.cases], [...original.outcomes]];
    for (const [index, text] of edits) {
      [cases[index], outcomes[index]] = [parseFileOrDraft(text, kind).cases[0], UNDECIDED];
    }
    const session =
      edits.length === 0 && shouldStore === original.shouldStore
        ? original
        : { file: { ...original.file, cases }, shouldStore, outcomes, original };
    return { entryId, session: Object.assign(session, { link }), navigation };
  }

  /** On the first call for `session`, saves its file, and gives it the stored outcomes and output that it lacks. */
  private attachSession(session: PuzzleSession): PuzzleSession {
    if (this.savedSessions.has(session)) return session;
    const { file, original } = session;
    const { kind, cases } = file;
    const fileKey = original
      ? (this.savedSessions.get(this.attachSession(original)) as SavedSession).fileKey
      : this.saveFile(session);
    const edits = cases.flatMap<EntryRecord["edits"][number]>((puzzleCase, index) =>
      !original || puzzleCase === original.file.cases[index] ? [] : [[index, getCaseText(kind, puzzleCase)]],
    );
    const isInherited = (index: number): boolean =>
      cases[index] === original?.file.cases[index] && session.outcomes[index] === original?.outcomes[index];
    const outcomes = session.outcomes.map((outcome, index) =>
      !isInherited(index) && canBeImproved(file, outcome)
        ? mergeOutcomes(file, outcome, this.storage.read("outcome", getRankedCaseKey(file, index)))
        : outcome,
    );
    const submission = this.storage.read("submission", fileKey);
    this.savedSessions.set(session, { fileKey, edits, outcomes, submission });
    return Object.assign(session, { outcomes, submission: session.submission ?? submission });
  }

  /** Returns the file's key. */
  private saveFile(session: PuzzleSession): string {
    const { file, outcomes } = session;
    const text = getFileText(file);
    const fileKey = getFileKey(file.kind, text);
    const key = getObjectiveKey(fileKey, file.objective);
    this.storage.write("file", key, compressJson({ text, outcomes }), false);
    saveAnnotations(this.storage, session, fileKey);
    this.originals.set(key, session);
    return fileKey;
  }

  private restoreOriginal({ kind, objective, fileKey, shouldStore }: EntryRecord): PuzzleSession | undefined {
    const key = getObjectiveKey(fileKey, objective);
    const record = this.storage.read("file", key);
    if (record && !this.originals.has(key)) {
      const { text, outcomes } = decompressJson<{ text: string; outcomes: Outcome[] }>(record);
      this.originals.set(key, {
        file: { ...parseFileOrDraft(text, kind), objective },
        shouldStore,
        outcomes,
      });
    }
    return this.originals.get(key);
  }
}
