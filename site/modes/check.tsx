import { useMemo, useState } from "hono/jsx/dom";
import { SUBMISSION_MESSAGES } from "#messages/submission.ts";
import { VIEW_MESSAGES } from "#messages/view.ts";
import { isInvalidCase } from "../../shared/core/diagnostic.ts";
import type { CheckReport } from "../../shared/services/check.ts";
import { serializeCases } from "../../shared/services/puzzle-file.ts";
import { ResultBanner } from "../../shared/ui/components/answer.tsx";
import { Excerpt, MAX_EXCERPT_LENGTH } from "../../shared/ui/components/text.tsx";
import { getRenderer } from "../../shared/ui/puzzles/renderers.ts";
import { Button } from "../components/button.tsx";
import { useJob } from "../components/job-status.tsx";
import type { ModeProps } from "../components/props.ts";
import { readFileText, TEXTAREA_ATTRIBUTES } from "../components/text-input.ts";
import { useTimeout } from "../components/timers.ts";
import type { Submission } from "../state/session.ts";
import { summarizeError } from "./invalid-case.ts";
import { RouteComparison } from "./route-comparison.tsx";
import { findAnsweredCase, renumberHeading } from "./submission.ts";
import { summarizeVerdict } from "./verdicts.ts";

const DEBOUNCE_MS = 250;
const EMPTY_SUBMISSION: Submission = { output: "", hasStrictTies: false };
const PROMPT_SUMMARY = { tone: "turn", ...SUBMISSION_MESSAGES.prompt } as const;

export function CheckMode(props: ModeProps) {
  const { router, jobRunner, session, navigation, timeline, searchStatus } = props;
  const { caseIndex } = navigation;
  const { file, outcomes, submission = EMPTY_SUBMISSION } = session;
  const { output, hasStrictTies } = submission;
  const hasOneCase = file.cases.length === 1;
  const fileText = useMemo(() => serializeCases(file), [file]);
  const canShowFile = hasOneCase || fileText.length <= MAX_EXCERPT_LENGTH;
  const answeredIndex = useMemo(() => findAnsweredCase(file, submission, canShowFile), [file, submission]);
  const isForOneCase = answeredIndex !== undefined;
  const isFileShown = canShowFile && !isForOneCase;
  const input = useMemo(
    () => (isFileShown ? fileText : serializeCases({ ...file, cases: [timeline.start] })),
    [isFileShown, fileText, timeline.start],
  );
  const job = useJob(jobRunner, SUBMISSION_MESSAGES.checking);
  /** The report on an output for one case. The session holds only a report on the whole file. */
  const [caseCheck, setCaseCheck] = useState<{ index: number; report: CheckReport } | null>(null);

  function updateSubmission(changes: Partial<Submission>): void {
    router.updateSession(session, { submission: { ...submission, ...changes } });
    // A route in the link came from an earlier output.
    router.updateNavigation({ route: undefined, step: undefined });
  }
  function showReport(report?: CheckReport): void {
    setCaseCheck(report && isForOneCase ? { index: answeredIndex, report } : null);
    router.updateSession(session, { report: isForOneCase ? undefined : report });
  }
  function runCheck(): void {
    if (!output.trim()) {
      job.cancelJob();
      showReport();
    } else if (isForOneCase) {
      const caseFile = { ...file, cases: [file.cases[answeredIndex]] };
      const caseOutput = renumberHeading(file, output, answeredIndex);
      job.startJob(
        (remote) => remote.checkOutput(caseFile, [outcomes[answeredIndex]], caseOutput, hasStrictTies),
        showReport,
      );
    } else {
      job.startJob((remote) => remote.checkOutput(file, outcomes, output, hasStrictTies), showReport);
    }
  }
  useTimeout(runCheck, DEBOUNCE_MS, [outcomes, output, hasStrictTies, answeredIndex]);

  async function loadOutput({ target }: Event): Promise<void> {
    const fileInput = target as HTMLInputElement;
    const [outputFile] = fileInput.files ?? [];
    // The browser sends no `change` event for the file that is already selected.
    fileInput.value = "";
    if (outputFile) updateSubmission({ output: await readFileText(outputFile), caseIndex });
  }
  const handleInput = ({ target }: Event): void =>
    updateSubmission({ output: (target as HTMLTextAreaElement).value, caseIndex });
  const toggleStrictTies = (): void => updateSubmission({ hasStrictTies: !hasStrictTies });
  const toggleScope = (): void => updateSubmission({ isForOneCase: !isForOneCase, caseIndex });

  const { hasTieRule } = getRenderer(file.kind);
  const report = caseCheck?.report ?? session.report;
  const verdict = report?.cases[caseIndex - (caseCheck?.index ?? 0)];
  const { route, step } = verdict ?? {};
  const checkSummary = verdict ? summarizeVerdict(verdict) : PROMPT_SUMMARY;
  const openReplay = (): void => router.pushEntry({ mode: "replay", caseIndex, route, step });
  const openCase = (index: number): void => router.pushEntry({ mode: "check", caseIndex: index });
  const scopeIndex = isForOneCase && output.trim() ? answeredIndex : caseIndex;
  return (
    <>
      <div class="card stage">
        <div class="pair texts">
          <div>
            <h2>{isFileShown ? VIEW_MESSAGES.input : VIEW_MESSAGES.caseInput}</h2>
            <Excerpt label={VIEW_MESSAGES.input} messages={VIEW_MESSAGES} text={input} />
          </div>
          <div>
            <label for="output">{SUBMISSION_MESSAGES.output}</label>
            <textarea id="output" {...TEXTAREA_ATTRIBUTES} value={output} onInput={handleInput} />
          </div>
        </div>
        <div class="row spread">
          <label class="option" hidden={hasOneCase}>
            <input type="checkbox" checked={isForOneCase} onChange={toggleScope} />
            {SUBMISSION_MESSAGES.forOneCase(scopeIndex + 1)}
          </label>
          <label class="option" hidden={!hasTieRule}>
            <input type="checkbox" checked={hasStrictTies} onChange={toggleStrictTies} />
            {SUBMISSION_MESSAGES.strictTies}
          </label>
          <label class="button file-button">
            {SUBMISSION_MESSAGES.openOutput}
            <input type="file" class="visually-hidden" onChange={loadOutput} />
          </label>
        </div>
        {[<RouteComparison key={`${caseIndex} ${step} ${route}`} answer={timeline} verdict={verdict} />]}
      </div>
      <div class="card panel">
        <ResultBanner {...(isInvalidCase(timeline.start) ? summarizeError(timeline.start) : checkSummary)} />
        {report?.cause && <p class="likely-cause">{report.cause}</p>}
        {caseCheck && !verdict && (
          <Button
            label={SUBMISSION_MESSAGES.openAnsweredCase(caseCheck.index + 1)}
            onClick={() => openCase(caseCheck.index)}
          />
        )}
        {session.report && !hasOneCase && (
          <FileResult report={session.report} caseIndex={caseIndex} onOpen={openCase} />
        )}
        {job.status}
        {route && <Button label={SUBMISSION_MESSAGES.shareRoute} icon="play" onClick={openReplay} />}
        {searchStatus}
      </div>
    </>
  );
}

type FileResultProps = { report: CheckReport; caseIndex: number; onOpen(caseIndex: number): void };

/** The accepted count, and a button that opens the first failure after `caseIndex`, wrapping around at the end. */
function FileResult({ report: { cases }, caseIndex, onOpen }: FileResultProps) {
  const failedIndexes = [...cases.keys()].filter((index) => cases[index].verdict !== "accepted");
  const nextIndex = failedIndexes.find((index) => index > caseIndex) ?? failedIndexes[0] ?? caseIndex;
  return (
    <>
      <p class={failedIndexes.length > 0 ? "file-result diagnostic" : "file-result"} role="status">
        {SUBMISSION_MESSAGES.acceptedCount(cases.length - failedIndexes.length, cases.length)}
      </p>
      {nextIndex !== caseIndex && (
        <Button
          label={SUBMISSION_MESSAGES.nextFailure(nextIndex + 1)}
          icon="turn"
          onClick={() => onOpen(nextIndex)}
        />
      )}
    </>
  );
}
