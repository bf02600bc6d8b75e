import { useLayoutEffect, useState } from "hono/jsx/dom";
import { COMMON_MESSAGES } from "#messages/common.ts";
import { Button, type ButtonProps } from "./button.tsx";
import { useTimeout } from "./timers.ts";

const CONFIRMATION_MS = 2_000;

type CopyButtonProps = ButtonProps & {
  /** If it rejects, its error's message is shown. */
  getContent(): string | Promise<string | Blob>;
  mimeType?: string;
  /** A sentence about the content, shown after a copy until the sentence changes. */
  warning?: string;
  /** If present, a click shows this sentence and copies nothing. */
  refusal?: string;
};

export function CopyButton({
  getContent,
  mimeType = "text/plain",
  warning,
  refusal,
  ...props
}: CopyButtonProps) {
  const [state, setState] = useState<"idle" | "copied" | Error>("idle");
  useTimeout(() => state === "copied" && !warning && setState("idle"), CONFIRMATION_MS, [state]);
  useLayoutEffect(() => setState("idle"), [warning]);

  async function copyContent(): Promise<void> {
    if (refusal) return setState(new Error(refusal));
    const blob = Promise.resolve(getContent()).then((content) => new Blob([content], { type: mimeType }));
    try {
      // Safari allows a write only during the click event, so `ClipboardItem` gets the unresolved promise.
      await navigator.clipboard.write([new ClipboardItem({ [mimeType]: blob })]);
      setState("copied");
    } catch {
      setState(await blob.then(() => new Error(COMMON_MESSAGES.copyRefused)).catch((error) => error));
    }
  }

  const message = state instanceof Error ? state.message : state === "copied" ? warning : undefined;
  return (
    <>
      <Button {...props} icon={state === "copied" ? "good" : "copy"} onClick={copyContent} />
      <span role="status" class={message ? "diagnostic" : "visually-hidden"}>
        {message ?? (state === "copied" ? COMMON_MESSAGES.copied : "")}
      </span>
    </>
  );
}
