import { ANSWER_MESSAGES } from "#messages/answer.ts";
import { VIEW_MESSAGES } from "#messages/view.ts";
import { Board } from "../../shared/ui/components/board.tsx";
import type { IconName } from "../../shared/ui/components/icon.tsx";
import { ReplayMode } from "../modes/replay.tsx";
import { listModes, type Mode } from "../state/navigation.ts";
import { Button } from "./button.tsx";
import { useLazyModule } from "./lazy-module.tsx";
import type { ModeProps, PageProps } from "./props.ts";

type LazyModes = typeof import("../modes/lazy.ts");

const TAB_ICONS: Record<Mode, IconName> = { replay: "play", play: "hand", edit: "edit", check: "good" };

export function ModeTabs({ router, session, navigation }: PageProps) {
  function openMode(mode: Mode): void {
    const { caseIndex, route } = navigation;
    if (mode !== navigation.mode) router.pushEntry({ mode, caseIndex, route });
  }
  return (
    <nav class="modes" aria-label={ANSWER_MESSAGES.mode}>
      {listModes(session).map((mode) => (
        <Button
          label={ANSWER_MESSAGES.modes[mode]}
          icon={TAB_ICONS[mode]}
          aria-current={`${mode === navigation.mode}`}
          onClick={() => openMode(mode)}
        />
      ))}
    </nav>
  );
}

export function ModeView(props: ModeProps) {
  const { router, entryId, timeline } = props;
  const { mode } = props.navigation;
  // These modes create work, which a reload restores from the store.
  const importModes = (): Promise<LazyModes> =>
    Promise.all([import("../modes/lazy.ts"), router.loadStore()]).then(([modes]) => modes);
  const { module, errorNotice } = useLazyModule(importModes, mode !== "replay", mode);
  const Component = mode === "replay" ? ReplayMode : module?.[mode];
  // Check mode keeps its state across cases; every other mode remounts for each history entry.
  const content = Component ? (
    <Component key={mode === "check" ? mode : entryId} {...props} />
  ) : (
    <div key="loading" class="card stage">
      <Board kind={timeline.kind} state={timeline.getRenderState(0)} messages={VIEW_MESSAGES} />
      {errorNotice}
    </div>
  );
  return <div class="mode">{[content]}</div>;
}
