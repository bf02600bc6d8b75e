/** The authors, notes and stored solutions of a pasted text, which the canonical text and links omit. */
import type { PuzzleFile } from "../../shared/services/puzzle-file.ts";
import type { PuzzleSession } from "../state/session.ts";
import type { BrowserStorage } from "./browser-storage.ts";
import { compressJson, decompressJson } from "./compression.ts";
import { getFileKey, getFileText } from "./keys.ts";

type AnnotatedCase = { annotations?: unknown };

/** Writes nothing if no case has annotations, as in a file from a link. */
export function saveAnnotations(
  storage: BrowserStorage,
  { file, shouldStore }: PuzzleSession,
  fileKey: string,
): void {
  const annotations = (file.cases as AnnotatedCase[]).map(({ annotations }) => annotations);
  if (annotations.some(Boolean))
    storage.write("annotations", fileKey, compressJson(annotations), shouldStore);
}

/** The session's file, in which each case that has not been edited has its stored annotations. */
export function restoreAnnotations(storage: BrowserStorage, { file, original }: PuzzleSession): PuzzleFile {
  const originalFile = original?.file ?? file;
  const record = storage.read("annotations", getFileKey(file.kind, getFileText(originalFile)));
  if (!record) return file;
  const stored = decompressJson<unknown[]>(record);
  const cases = (file.cases as AnnotatedCase[]).map((puzzleCase, index) =>
    puzzleCase === originalFile.cases[index] && stored[index]
      ? { annotations: stored[index], ...puzzleCase }
      : puzzleCase,
  );
  return { ...file, cases };
}
