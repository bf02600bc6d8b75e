import { BOARD_MESSAGES } from "#messages/board.ts";
import { FORM_MESSAGES } from "#messages/form.ts";
import { isInvalidCase } from "../../shared/core/diagnostic.ts";
import type { PuzzleFile } from "../../shared/services/puzzle-file.ts";
import { Board } from "../../shared/ui/components/board.tsx";
import { getRenderer } from "../../shared/ui/puzzles/renderers.ts";
import { ReplayTimeline } from "../../shared/ui/replay-timeline.ts";

/** The file's first valid case, with the number of cases and of invalid ones. */
export function Preview({ kind, cases }: PuzzleFile) {
  const validCases = cases.filter((puzzleCase) => !isInvalidCase(puzzleCase));
  const invalidCount = cases.length - validCases.length;
  const size = getRenderer(kind).describeSize(validCases[0], BOARD_MESSAGES);
  return (
    <>
      <Board
        kind={kind}
        state={new ReplayTimeline(kind, validCases[0]).getRenderState(0)}
        messages={BOARD_MESSAGES}
      />
      <p role="status">
        <strong>{BOARD_MESSAGES.puzzleNames[kind]}</strong>{" "}
        <span class="quiet">
          {cases.length > 1 ? FORM_MESSAGES.preview(cases.length, invalidCount, size, kind) : size}
        </span>
      </p>
    </>
  );
}
