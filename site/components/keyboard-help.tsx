import { useRef } from "hono/jsx/dom";
import { ANSWER_MESSAGES } from "#messages/answer.ts";
import { Button } from "./button.tsx";
import { useKeyBindings } from "./key-bindings.ts";

const { modes, shortcuts, undo, redo, restart, anyMode, spaceKey, keyboardShortcuts } = ANSWER_MESSAGES;
/** By heading, and then by the names of the keys, which spaces separate. */
const SHORTCUTS = {
  [modes.replay]: { [spaceKey]: shortcuts.playback, "← →": shortcuts.step, "Home End": shortcuts.seek },
  [modes.play]: {
    "↑ ↓ ← →": shortcuts.move,
    Z: undo,
    Y: redo,
    R: restart,
    H: shortcuts.hint,
    N: shortcuts.nextLevel,
  },
  [modes.edit]: { "Z Ctrl+Z": undo, "Y Ctrl+Y": redo },
  [anyMode]: { "[ ]": shortcuts.adjacentCase, "?": shortcuts.help },
};

export function KeyboardHelp() {
  const dialogRef = useRef<HTMLDialogElement>(null);
  const openDialog = (): void => dialogRef.current?.showModal();
  useKeyBindings({ "?": openDialog });
  return (
    <div>
      <Button label={keyboardShortcuts} icon="unsure" onClick={openDialog} />
      <dialog ref={dialogRef} aria-label={keyboardShortcuts}>
        <div class="card">
          {Object.entries(SHORTCUTS).map(([heading, descriptions]) => (
            <section>
              <h2>{heading}</h2>
              <dl>
                {Object.entries(descriptions).flatMap(([keys, description]) => [
                  <dt>
                    {keys.split(" ").map((key) => (
                      <kbd>{key}</kbd>
                    ))}
                  </dt>,
                  <dd>{description}</dd>,
                ])}
              </dl>
            </section>
          ))}
          <Button label={ANSWER_MESSAGES.close} onClick={() => dialogRef.current?.close()} />
        </div>
      </dialog>
    </div>
  );
}
