import { useLayoutEffect, useRef } from "hono/jsx/dom";

/** Selectors of the elements that handle keys themselves: every plain key, Space, and chords. */
const KEY_CONSUMERS = "textarea, select, dialog, .scroller, input:not([type=range], [type=checkbox])";
const SPACE_CONSUMERS = `${KEY_CONSUMERS}, button, summary, [type=checkbox]`;
const CHORD_CONSUMERS = "dialog, input:not([type=range], [type=checkbox])";

/** Keyed by `event.key` with letters in lower case, or by a chord such as "Control+Shift+z". Meta counts as Control. */
export type KeyBindings = Record<string, (() => void) | undefined>;

export function useKeyBindings(bindings: KeyBindings): void {
  const bindingsRef = useRef(bindings);
  bindingsRef.current = bindings;
  useLayoutEffect(() => {
    const handleKeyDown = (event: KeyboardEvent): void => {
      const { key, metaKey, ctrlKey, altKey, shiftKey } = event;
      // Control with Alt is AltGr, which types a character.
      if (altKey && !ctrlKey) return;
      const isChord = metaKey || (ctrlKey && !altKey);
      const prefix = isChord ? `Control+${shiftKey ? "Shift+" : ""}` : "";
      const handler =
        bindingsRef.current?.[prefix + key] ?? bindingsRef.current?.[prefix + key.toLowerCase()];
      const consumers = isChord ? CHORD_CONSUMERS : key === " " ? SPACE_CONSUMERS : KEY_CONSUMERS;
      if (!handler || (event.target as Element).closest(consumers)) return;
      event.preventDefault();
      handler();
    };
    document.addEventListener("keydown", handleKeyDown);
    return () => document.removeEventListener("keydown", handleKeyDown);
  }, []);
}
