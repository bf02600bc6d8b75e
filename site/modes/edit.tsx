import { useLayoutEffect, useRef, useState } from "hono/jsx/dom";
import { ANSWER_MESSAGES } from "#messages/answer.ts";
import { EDITOR_MESSAGES } from "#messages/editor.ts";
import { VIEW_MESSAGES } from "#messages/view.ts";
import { UNDECIDED } from "../../shared/core/outcome.ts";
import { ResultBanner } from "../../shared/ui/components/answer.tsx";
import { Board } from "../../shared/ui/components/board.tsx";
import { DiagnosticAlert } from "../../shared/ui/components/diagnostic-alert.tsx";
import type { DragHandler, EditResult } from "../../shared/ui/interfaces.ts";
import { getEditor } from "../../shared/ui/puzzles/editors.ts";
import { ReplayTimeline } from "../../shared/ui/replay-timeline.ts";
import type { ResultSummary } from "../../shared/ui/summary.ts";
import { Button } from "../components/button.tsx";
import { useKeyBindings } from "../components/key-bindings.ts";
import type { ModeProps } from "../components/props.ts";
import { markErrorLine, TEXTAREA_ATTRIBUTES } from "../components/text-input.ts";
import { hasValidCase } from "../state/session.ts";
import { useEditorState } from "./editor-state.ts";
import { capturePointer, getSvgPoint } from "./gestures.ts";

/** `board` has the cells painted so far. The whole drag becomes one edit when the pointer is released. */
type Drag = { handleDrag: DragHandler; board: unknown; refusal?: string };

export function EditMode(props: ModeProps) {
  const { session, timeline, summary, searchStatus } = props;
  const { kind } = timeline;
  const { tools, actions, instructions, unchangedReason } = getEditor(kind);
  const [activeTool, selectTool] = useState(tools[0]);
  const editor = useEditorState(props);
  const { board, error, missingPieces } = editor;
  const { text } = editor.history;
  const [drag, setDrag] = useState<Drag | null>(null);
  // A refusal is shown until the next edit.
  const [refusal, setRefusal] = useState<{ reason: string; history: unknown } | null>(null);
  const refuseEdit = (reason: string): void => setRefusal({ reason, history: editor.history });

  function applyEdit(result: EditResult<unknown>, reason = unchangedReason): void {
    if (typeof result === "string") refuseEdit(result);
    else if (!editor.setBoard(result)) refuseEdit(reason);
  }
  function applyAction(apply: (board: unknown) => EditResult<unknown>): void {
    applyEdit(board ? apply(board) : EDITOR_MESSAGES.noBoardToChange);
  }
  const undo = editor.undo ?? (() => refuseEdit(ANSWER_MESSAGES.nothingToUndo));
  const redo = editor.redo ?? (() => refuseEdit(ANSWER_MESSAGES.nothingToRedo));
  useKeyBindings({ z: undo, y: redo, "Control+z": undo, "Control+y": redo, "Control+Shift+z": redo });

  function continueDrag(current: Drag, event: PointerEvent): Drag {
    const result = current.handleDrag(current.board, getSvgPoint(event));
    return typeof result === "string" ? { ...current, refusal: result } : { ...current, board: result };
  }
  function startDrag(event: PointerEvent): void {
    if (!capturePointer(event)) return;
    setDrag(continueDrag({ handleDrag: activeTool.startDrag(board, getSvgPoint(event)), board }, event));
  }
  function finishDrag(): void {
    if (drag) applyEdit(drag.board, drag.refusal);
    setDrag(null);
  }

  function handleInput(event: Event): void {
    const { value } = event.target as HTMLTextAreaElement;
    const isKeystroke =
      Math.abs(value.length - text.length) === 1 && ((event as InputEvent).data?.length ?? 0) <= 1;
    editor.setText(value, isKeystroke);
  }
  // On a new board, the list of missing pieces says all that the parser's error would.
  const shownError = hasValidCase(session.file) || missingPieces.length === 0 ? error : undefined;
  const textareaRef = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => {
    if (textareaRef.current) markErrorLine(textareaRef.current, shownError?.line);
  }, [shownError]);

  const isComplete =
    editor.parsedCase !== undefined || (editor.isSaved && !error && hasValidCase(session.file));
  // The outcome belongs to the saved case, so it is hidden while the board differs from that.
  const hasOutcome = editor.isSaved && isComplete && !drag;
  // Without any outcome, a renderer marks no deadlock, which would be premature while a goal is missing.
  const outcome = missingPieces.length > 0 ? undefined : hasOutcome ? timeline.outcome : UNDECIDED;
  const state = new ReplayTimeline(kind, drag?.board ?? board, outcome).getRenderState(0);
  return (
    <>
      <div class="card stage">
        <div
          class="touchable"
          onPointerDown={startDrag}
          onPointerMove={(event) => drag && setDrag(continueDrag(drag, event))}
          onPointerUp={finishDrag}
          onPointerCancel={finishDrag}
        >
          {board ? (
            <Board kind={kind} state={{ ...state, start: board }} messages={VIEW_MESSAGES} />
          ) : (
            <p class="quiet">{EDITOR_MESSAGES.noBoard}</p>
          )}
        </div>
        <div class="row centered tools" hidden={tools.length === 1}>
          {tools.map((tool) => (
            <button type="button" aria-pressed={`${tool === activeTool}`} onClick={() => selectTool(tool)}>
              <svg class="drawing" viewBox="-20 -22 40 44" aria-hidden="true">
                {tool.renderIcon()}
              </svg>
              {tool.name}
            </button>
          ))}
        </div>
        <div class="row centered">
          {actions.map(({ name, apply }) => (
            <Button label={name} onClick={() => applyAction(apply)} />
          ))}
          <Button label={ANSWER_MESSAGES.undo} icon="undo" aria-disabled={`${!editor.undo}`} onClick={undo} />
          <Button
            label={ANSWER_MESSAGES.redo}
            icon="undo"
            class="redo"
            aria-disabled={`${!editor.redo}`}
            onClick={redo}
          />
        </div>
        <p class="edit-refusal" role="status">
          {refusal?.history === editor.history ? refusal.reason : ""}
        </p>
      </div>
      <div class="card panel">
        <ResultBanner {...(isComplete ? summary : summarizeDraft(missingPieces))} />
        <textarea
          ref={textareaRef}
          aria-label={EDITOR_MESSAGES.caseText}
          rows={10}
          {...TEXTAREA_ATTRIBUTES}
          value={text}
          onInput={handleInput}
          onBlur={editor.flushText}
        />
        <div>{shownError && <DiagnosticAlert text={text} error={shownError} />}</div>
        <p class="quiet">{instructions}</p>
        {searchStatus}
      </div>
    </>
  );
}

function summarizeDraft(missingPieces: string[]): ResultSummary {
  const { draftHeadline, incompleteDraft, invalidDraft } = EDITOR_MESSAGES;
  const detail = missingPieces.length > 0 ? incompleteDraft(missingPieces) : invalidDraft;
  return { tone: "turn", headline: draftHeadline, detail };
}
