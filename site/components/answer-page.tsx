import { useLayoutEffect, useMemo, useRef } from "hono/jsx/dom";
import { ANSWER_MESSAGES } from "#messages/answer.ts";
import { VIEW_MESSAGES } from "#messages/view.ts";
import { getDefinition } from "../../shared/puzzles/definitions.ts";
import { addLinkQuery } from "../../shared/services/link-query.ts";
import { CaseHeading } from "../../shared/ui/components/answer.tsx";
import { getLinkQuery } from "../../shared/ui/link-query.ts";
import { ReplayTimeline } from "../../shared/ui/replay-timeline.ts";
import { formatPageTitle, summarizeTimeline, summarizeUndecided } from "../../shared/ui/summary.ts";
import { getPlayedMoves } from "../state/navigation.ts";
import { getLinkPath, hasValidCase } from "../state/session.ts";
import { getEditKey } from "../storage/keys.ts";
import { CaseDetails } from "./case-details.tsx";
import { CaseSelector } from "./case-selector.tsx";
import { KeyboardHelp } from "./keyboard-help.tsx";
import { useLocalSearch } from "./local-search.tsx";
import { ModeTabs, ModeView } from "./mode-switcher.tsx";
import { ObjectiveControl } from "./objective-control.tsx";
import type { PageProps } from "./props.ts";
import { SharePanel } from "./share-panel.tsx";

export function AnswerPage(props: PageProps) {
  const { router, storage, entryId, session, navigation } = props;
  const { file, link, shouldStore } = session;
  const { objective } = file;
  const { mode, caseIndex, route } = navigation;
  const [puzzleCase, outcome] = [file.cases[caseIndex], session.outcomes[caseIndex]];
  const timeline = useMemo(
    () => ReplayTimeline.fromLink(file.kind, puzzleCase, outcome, route),
    [puzzleCase, outcome, route],
  );
  const summary = useMemo(() => summarizeTimeline(timeline, objective, VIEW_MESSAGES), [timeline, objective]);
  const { isSearching, searchStatus } = useLocalSearch(props, timeline.isSolved);
  const isPending = isSearching && outcome.status === "undecided" && !timeline.submittedReplay;
  const editKey = useMemo(() => getEditKey(file.kind, puzzleCase), [puzzleCase]);
  const edit = useMemo(
    () => storage.read("edit", editKey),
    [editKey, entryId, mode === "edit" && navigation],
  );
  const unfinishedText = edit?.isUnfinished ? edit.text : undefined;
  const modeProps = {
    ...props,
    timeline,
    searchStatus,
    unfinishedText,
    summary: isPending ? summarizeUndecided(file, outcome, ANSWER_MESSAGES.pending, VIEW_MESSAGES) : summary,
  };
  const step = timeline.getInitialStep(mode === "replay" ? navigation.step : undefined);

  const isPuzzle = hasValidCase(file);
  const newBoardTitle = ANSWER_MESSAGES.newBoard(VIEW_MESSAGES.puzzleNames[file.kind]);

  const replayQuery = getLinkQuery(timeline, caseIndex, step, objective);
  const query =
    mode === "play" ? { ...replayQuery, step: undefined, route: getPlayedMoves(navigation) } : replayQuery;
  const url = link ? addLinkQuery(getLinkPath(link), query, shouldStore) : "/";
  useLayoutEffect(() => router.setUrl(mode === "replay" ? url : `${url}#${mode}`), [url, mode, entryId]);
  useLayoutEffect(() => {
    document.title = isPuzzle ? formatPageTitle(file, caseIndex, summary, VIEW_MESSAGES) : newBoardTitle;
  }, [summary]);
  // Takes the focus from the mode's tab, so that Space and the arrow keys control the board.
  const mainRef = useRef<HTMLElement>(null);
  useLayoutEffect(() => mainRef.current?.focus({ preventScroll: true }), [mode]);

  return (
    <main class="answer-page" data-mode={mode} tabindex={-1} ref={mainRef}>
      <div class="answer-header">
        {isPuzzle ? (
          <CaseHeading file={file} caseIndex={caseIndex} messages={VIEW_MESSAGES} />
        ) : (
          <div class="heading">
            <h1>{newBoardTitle}</h1>
          </div>
        )}
        <ModeTabs {...props} />
        <p class="edit-notice" hidden={unfinishedText === undefined || mode === "edit"}>
          {ANSWER_MESSAGES.unfinishedEdit}
        </p>
      </div>
      <ModeView {...modeProps} />
      <div class="extras">
        {isPuzzle && getDefinition(file.kind).hasObjectives && <ObjectiveControl {...props} />}
        {isPuzzle && <CaseSelector {...props} />}
        {isPuzzle && <SharePanel {...modeProps} step={step} />}
        {isPuzzle && <CaseDetails {...props} />}
        <KeyboardHelp />
      </div>
    </main>
  );
}
