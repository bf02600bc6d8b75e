import { useState } from "hono/jsx/dom";
import { ANSWER_MESSAGES } from "#messages/answer.ts";
import { COMMON_MESSAGES } from "#messages/common.ts";
import { VIEW_MESSAGES } from "#messages/view.ts";
import { OBJECTIVES, type Objective } from "../../shared/core/outcome.ts";
import { ObjectiveSwitch } from "../../shared/ui/components/objective-switch.tsx";
import type { PageProps } from "./props.ts";

export function ObjectiveControl({ router, session }: PageProps) {
  const { objective = OBJECTIVES[0] } = session.file;
  const [notice, setNotice] = useState("");
  async function selectObjective(newObjective: Objective): Promise<void> {
    if (newObjective === objective) return;
    setNotice(ANSWER_MESSAGES.switchingObjective[newObjective]);
    const module = await import("../state/objective.ts").catch(() => undefined);
    await module?.switchObjective(router, session, newObjective);
    setNotice(module ? "" : COMMON_MESSAGES.scriptUnavailable);
  }
  return (
    <div class="card">
      <ObjectiveSwitch objective={objective} onSelect={selectObjective} messages={VIEW_MESSAGES} />
      <p class={notice ? "quiet" : "visually-hidden"} role="status">
        {notice}
      </p>
    </div>
  );
}
