import { useState } from "hono/jsx/dom";
import { ANSWER_MESSAGES } from "#messages/answer.ts";
import { COMMON_MESSAGES } from "#messages/common.ts";
import { Button } from "./button.tsx";
import type { ModeProps } from "./props.ts";

/** Downloads every case with its solution. */
export function DownloadButton({ extension, ...props }: ModeProps & { extension: string }) {
  const [hasFailed, setHasFailed] = useState(false);
  async function downloadFile(): Promise<void> {
    const module = await import("../collection/solution-file.ts").catch(() => undefined);
    setHasFailed(!module);
    module?.downloadSolutionFile(props, `solutions.${extension}`);
  }
  return (
    <>
      <Button label={ANSWER_MESSAGES.download(extension)} icon="down" onClick={downloadFile} />
      <span role="status" class={hasFailed ? "diagnostic" : "visually-hidden"}>
        {hasFailed ? COMMON_MESSAGES.scriptUnavailable : ""}
      </span>
    </>
  );
}
