/**
 * The case being edited. The text is the source of truth: the board is read from it, and undo steps apply to it. Each
 * change is stored at once, and each valid version replaces the case in the session.
 */
import { useMemo, useRef, useState } from "hono/jsx/dom";
import { isInvalidCase } from "../../shared/core/diagnostic.ts";
import type { Kind } from "../../shared/puzzles/definitions.ts";
import { getEditor } from "../../shared/ui/puzzles/editors.ts";
import type { PageProps } from "../components/props.ts";
import { useTimeout } from "../components/timers.ts";
import { createHistory, pushText, redoEdit, undoEdit } from "../state/edit-history.ts";
import { replaceCase } from "../state/local-session.ts";
import { getCaseText, getEditKey } from "../storage/keys.ts";
import type { EditHistory } from "../storage/records.ts";
import { type Draft, isSameCase, parseDraft } from "./draft.ts";

const DEBOUNCE_MS = 100;
/** Keystrokes at shorter intervals than this are one undo step. */
const TYPING_PAUSE_MS = 1_500;

interface EditorState extends Draft {
  history: EditHistory;
}

export interface EditorHandle extends EditorState {
  /** Whether the session has the case that the text describes. */
  isSaved: boolean;
  /** Returns false if `board` has the current board's text. */
  setBoard(board: unknown): boolean;
  setText(text: string, isKeystroke: boolean): void;
  /** Saves typed text without waiting for the debounce. */
  flushText(): void;
  undo?(): void;
  redo?(): void;
}

export function useEditorState({
  router,
  storage,
  session,
  navigation: { caseIndex },
}: PageProps): EditorHandle {
  const { file, shouldStore } = session;
  const { kind } = file;
  const savedCase = file.cases[caseIndex];
  const savedKey = useMemo(() => getEditKey(kind, savedCase), [savedCase]);
  const isSaved = ({ history: { text }, parsedCase }: EditorState): boolean =>
    parsedCase ? isSameCase(kind, parsedCase, savedCase) : text === getInitialText(kind, savedCase);
  const [origin] = useState(() => {
    const newHistory = createHistory(getInitialText(kind, savedCase));
    const history = storage.read("edit", savedKey) ?? newHistory;
    const state = createState(kind, history, isInvalidCase(savedCase) ? undefined : savedCase);
    return { key: savedKey, state, savedHistory: isSaved(state) ? history : newHistory };
  });
  const [state, setState] = useState(origin.state);
  const { history, board } = state;
  const keystrokeTimeMs = useRef(-Infinity);

  /** Moves the record to the key of the new version. From the version that the editor opened with, Redo leads to it. */
  function saveCase(newState: EditorState): void {
    const { history: newHistory, parsedCase } = newState;
    if (!parsedCase || isSaved(newState)) return;
    const originHistory = undoEdit(pushText(origin.savedHistory, newHistory.text));
    storage.remove("edit", savedKey);
    storage.write("edit", origin.key, { ...originHistory, isUnfinished: false }, shouldStore);
    storage.write("edit", getEditKey(kind, parsedCase), { ...newHistory, isUnfinished: false }, shouldStore);
    router.replaceEntry({ mode: "edit", caseIndex }, replaceCase(session, caseIndex, parsedCase));
  }
  useTimeout(() => saveCase(state), DEBOUNCE_MS, [state]);

  function storeHistory(newHistory: EditHistory, paintedBoard?: unknown): EditorState {
    const newState = createState(kind, newHistory, board, paintedBoard);
    const isUnfinished = !newState.parsedCase && !isSaved(newState);
    keystrokeTimeMs.current = -Infinity;
    setState(newState);
    storage.write("edit", savedKey, { ...newHistory, isUnfinished }, shouldStore);
    router.updateNavigation({});
    return newState;
  }

  return {
    ...state,
    isSaved: useMemo(() => isSaved(state), [state, savedCase]),
    setBoard(newBoard) {
      const text = getCaseText(kind, newBoard);
      if (text === getCaseText(kind, board)) return false;
      saveCase(storeHistory(pushText(history, text), newBoard));
      return true;
    },
    setText(text, isKeystroke) {
      const isContinuation =
        isKeystroke && performance.now() - Number(keystrokeTimeMs.current) < TYPING_PAUSE_MS;
      const baseHistory = isContinuation ? { ...undoEdit(history), redoStack: [] } : history;
      storeHistory(pushText(baseHistory, text));
      if (isKeystroke && text !== baseHistory.text) keystrokeTimeMs.current = performance.now();
    },
    flushText: () => saveCase(state),
    undo: history.undoStack.length > 0 ? () => saveCase(storeHistory(undoEdit(history))) : undefined,
    redo: history.redoStack.length > 0 ? () => saveCase(storeHistory(redoEdit(history))) : undefined,
  };
}

/** `fallbackBoard` is displayed if the text has no readable board. */
function createState(
  kind: Kind,
  history: EditHistory,
  fallbackBoard: unknown,
  paintedBoard?: unknown,
): EditorState {
  const draft = parseDraft(kind, history.text, paintedBoard);
  return { ...draft, history, board: draft.board ?? fallbackBoard };
}

function getInitialText(kind: Kind, puzzleCase: unknown): string {
  const text = isInvalidCase(puzzleCase) ? getEditor(kind).formatInvalidCase?.(puzzleCase) : undefined;
  return text ?? getCaseText(kind, puzzleCase);
}
