import { memo } from "hono/jsx/dom";
import { COLLECTION_MESSAGES } from "#messages/collection.ts";
import { VIEW_MESSAGES } from "#messages/view.ts";
import { getRoute, type Outcome } from "../../shared/core/outcome.ts";
import { formatOutcome } from "../../shared/core/output.ts";
import { getDefinition, type Kind } from "../../shared/puzzles/definitions.ts";
import type { PuzzleFile } from "../../shared/services/puzzle-file.ts";
import { SvgImage } from "../../shared/ui/components/board.tsx";
import { CaseLabel, type CaseSummary } from "../../shared/ui/components/case-list.tsx";
import { describeCase, renderCase } from "../../shared/ui/puzzles/renderers.ts";
import { ReplayTimeline } from "../../shared/ui/replay-timeline.ts";
import { CopyButton } from "../components/copy-button.tsx";

interface CaseTileProps {
  file: PuzzleFile;
  caseIndex: number;
  outcome: Outcome;
  summary: CaseSummary;
  isCurrent: boolean;
  onOpen(event: MouseEvent): void;
}

/** Drawn once for each case, without its outcome, which would reveal the route. */
const Thumbnail = memo(({ kind, puzzleCase }: { kind: Kind; puzzleCase: unknown }) => {
  const drawing = renderCase(kind, new ReplayTimeline(kind, puzzleCase).getRenderState(0), VIEW_MESSAGES);
  return (
    <span class="thumbnail" aria-hidden="true">
      <SvgImage drawing={drawing} label={describeCase(kind, puzzleCase, VIEW_MESSAGES)} />
    </span>
  );
});

export function CaseTile({ file, caseIndex, outcome, summary, isCurrent, onOpen }: CaseTileProps) {
  const puzzleCase = file.cases[caseIndex];
  const copyLabel = COLLECTION_MESSAGES.copySolution(caseIndex + 1, file.kind);
  const formatSolution = (): string =>
    getRoute(outcome) ?? formatOutcome(getDefinition(file.kind).format, puzzleCase, outcome);
  return (
    <li class="case-tile">
      <button type="button" aria-current={String(isCurrent)} onClick={onOpen}>
        <Thumbnail kind={file.kind} puzzleCase={puzzleCase} />
        <CaseLabel file={file} caseIndex={caseIndex} summary={summary} />
      </button>
      {outcome.status === "solved" && (
        <CopyButton
          class="copy"
          label=""
          aria-label={copyLabel}
          title={copyLabel}
          getContent={formatSolution}
        />
      )}
    </li>
  );
}
