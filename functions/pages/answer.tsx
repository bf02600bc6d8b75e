/** The server-rendered answer page. It works without JavaScript; the script replaces it with the interactive one. */
import type { Child } from "hono/jsx";
import { isInvalidCase } from "../../shared/core/diagnostic.ts";
import type { ViewMessages } from "../../shared/messages/en/view.ts";
import { formatInteger } from "../../shared/messages/formatting.ts";
import { getDefinition } from "../../shared/puzzles/definitions.ts";
import { addLinkQuery, type LinkQuery } from "../../shared/services/link-query.ts";
import { serializeCases } from "../../shared/services/puzzle-file.ts";
import { formatCaseOutput, formatOutput } from "../../shared/services/report.ts";
import { CaseHeading, ResultBanner, SolutionView } from "../../shared/ui/components/answer.tsx";
import { Board } from "../../shared/ui/components/board.tsx";
import { Icon } from "../../shared/ui/components/icon.tsx";
import { ObjectiveSwitch } from "../../shared/ui/components/objective-switch.tsx";
import { DownloadLinks, Excerpt } from "../../shared/ui/components/text.tsx";
import { type HydrationData, serializeHydrationData } from "../../shared/ui/hydration.ts";
import { getLinkQuery } from "../../shared/ui/link-query.ts";
import { describeNamedCase } from "../../shared/ui/puzzles/renderers.ts";
import { formatPageTitle } from "../../shared/ui/summary.ts";
import { estimateJsonLength } from "../http/chunks.ts";
import { CATALOGS } from "../messages.ts";
import { CaseList } from "./case-list.tsx";
import { renderPage } from "./layout.tsx";
import { type AnswerProps, selectPosition } from "./position.ts";

type AnswerPageProps = AnswerProps & { permalink?: string; shouldStore: boolean; notice?: string };

/** The script fetches the cases of a longer text, or longer outcomes, from the permalink instead. */
const MAX_EMBEDDED_LENGTH = 4_000;

export function renderAnswerPage(props: AnswerPageProps): string {
  const { file, outcomes, permalink: link, shouldStore, notice, locale } = props;
  const messages = CATALOGS[locale];
  const { view, pages } = messages;
  const { timeline, caseIndex, step, summary } = selectPosition(props);
  const query = getLinkQuery(timeline, caseIndex, step, file.objective);
  const renderForm = (controls: Child, hiddenFields?: LinkQuery): Child => (
    <form action={link}>
      {Object.entries({
        objective: file.objective,
        ...hiddenFields,
        store: shouldStore ? undefined : "false",
      }).map(([name, value]) => value !== undefined && <input type="hidden" name={name} value={value} />)}
      {controls}
    </form>
  );
  const stepControls = <StepControls step={step} stepCount={timeline.stepCount} messages={view} />;
  const stepForm = renderForm(stepControls, { case: query.case, route: props.query.route });
  const objectiveForm = renderForm(<ObjectiveSwitch objective={file.objective} messages={view} />, {
    case: query.case,
    route: timeline.submittedReplay && query.route,
    objective: undefined,
  });
  const caseOutput = formatCaseOutput(file, caseIndex, outcomes[caseIndex]);
  const { start } = timeline;
  const caseInput = isInvalidCase(start) ? start.text : serializeCases({ ...file, cases: [start] });
  const title = formatPageTitle(file, caseIndex, summary, view);
  const description = pages.answer.description(describeNamedCase(file.kind, start, view), summary.detail);
  const imageUrl = link && addLinkQuery(`${link}.png`, query, shouldStore);
  const url = link && addLinkQuery(link, query, shouldStore);
  return renderPage(
    { title, description, imageUrl, script: "answer", locale, returnUrl: url },
    <main class="answer-page" data-hydration={serializeHydrationData(createHydrationData(props))}>
      <div class="answer-header">
        <CaseHeading file={file} caseIndex={caseIndex} messages={view} />
      </div>
      <div class="card stage">
        <Board kind={file.kind} state={timeline.getRenderState(step)} messages={view} />
        {link && timeline.stepCount > 0 && stepForm}
      </div>
      <div class="card panel">
        <ResultBanner {...summary} />
        {notice && <p role="alert">{notice}</p>}
        <SolutionView timeline={timeline} step={step} messages={view} />
      </div>
      <div class="extras">
        {link && getDefinition(file.kind).hasObjectives && <div class="card">{objectiveForm}</div>}
        {link && <CaseList {...{ file, outcomes, caseIndex, messages, renderForm }} />}
        <section class="card">
          <h2>{view.share}</h2>
          {link ? (
            <>
              <input class="link" readonly aria-label={view.link} value={url} />
              <DownloadLinks link={link} shouldStore={shouldStore} query={query} messages={view} />
            </>
          ) : (
            <p>{pages.answer.noLink}</p>
          )}
        </section>
        <section class="card">
          <h2>{view.input}</h2>
          <Excerpt label={view.caseInput} messages={view} text={caseInput} />
          <h2>{view.judgeOutput}</h2>
          {link ? (
            <Excerpt label={view.caseOutput} messages={view} text={caseOutput} />
          ) : (
            // Without a permalink, this page is the only copy of the output.
            <Excerpt
              label={pages.answer.wholeOutput}
              messages={view}
              text={formatOutput(file, outcomes)}
              maxLength={Infinity}
            />
          )}
        </section>
      </div>
    </main>,
  );
}

function createHydrationData({ file, outcomes, permalink, shouldStore }: AnswerPageProps): HydrationData {
  const data = { kind: file.kind, objective: file.objective, link: permalink, store: shouldStore };
  if (serializeCases(file).length > MAX_EMBEDDED_LENGTH) return data;
  const canEmbedOutcomes = estimateJsonLength(outcomes) <= MAX_EMBEDDED_LENGTH;
  return { ...data, cases: file.cases, outcomes: canEmbedOutcomes ? outcomes : undefined };
}

function StepControls({
  step,
  stepCount,
  messages,
}: {
  step: number;
  stepCount: number;
  messages: ViewMessages;
}) {
  const renderButton = (icon: keyof ViewMessages["stepButtons"], targetStep: number): Child => (
    <button
      type="submit"
      name="step"
      value={targetStep}
      aria-label={messages.stepButtons[icon]}
      disabled={targetStep === step}
    >
      <Icon name={icon} />
    </button>
  );
  return (
    <div class="row centered">
      {renderButton("first", 0)}
      {renderButton("back", Math.max(0, step - 1))}
      <span class="counter">{`${formatInteger(step)} / ${formatInteger(stepCount)}`}</span>
      {renderButton("forward", Math.min(stepCount, step + 1))}
      {renderButton("last", stepCount)}
    </div>
  );
}
