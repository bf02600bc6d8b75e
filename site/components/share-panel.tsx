import { useMemo, useState } from "hono/jsx/dom";
import { ANSWER_MESSAGES } from "#messages/answer.ts";
import { VIEW_MESSAGES } from "#messages/view.ts";
import type { Outcome } from "../../shared/core/outcome.ts";
import { addLinkQuery, type LinkQuery } from "../../shared/services/link-query.ts";
import { formatOutput } from "../../shared/services/report.ts";
import { DownloadLinks } from "../../shared/ui/components/text.tsx";
import { getLinkQuery } from "../../shared/ui/link-query.ts";
import { getRenderer } from "../../shared/ui/puzzles/renderers.ts";
import { CopyButton } from "./copy-button.tsx";
import { DownloadButton } from "./download-button.tsx";
import { rasterizeSvg } from "./picture-export.ts";
import type { ModeProps } from "./props.ts";
import { createShortUrl, getPictureUrl } from "./share-links.ts";

type SharePanelProps = ModeProps & { step: number };

/** While `unfinishedText` is present, the session has the last valid version, which is not offered. */
export function SharePanel({ unfinishedText, ...props }: SharePanelProps) {
  if (unfinishedText === undefined) return <FinishedSharePanel key="finished" {...props} />;
  return (
    <section class="card share" key="unfinished">
      <h2>{VIEW_MESSAGES.share}</h2>
      <p class="quiet">{ANSWER_MESSAGES.unfinishedLink}</p>
      <div class="copy-buttons">
        <CopyButton
          label={ANSWER_MESSAGES.copyLink}
          refusal={ANSWER_MESSAGES.unfinishedCopy}
          getContent={() => ""}
        />
        <CopyButton class="primary" label={ANSWER_MESSAGES.copyText} getContent={() => unfinishedText} />
      </div>
    </section>
  );
}

function FinishedSharePanel(props: SharePanelProps) {
  const { session, navigation, timeline, step } = props;
  const { file, link, shouldStore, outcomes } = session;
  const { solutionFileExtension } = getRenderer(file.kind);
  const [hasStep, setHasStep] = useState(false);
  const outputWarning = useMemo(() => describeMissingAnswers(outcomes), [outcomes]);
  const initialStep = timeline.getInitialStep();
  const getQuery = (linkStep: number): LinkQuery =>
    getLinkQuery(timeline, navigation.caseIndex, linkStep, file.objective);
  const query = getQuery(hasStep ? step : initialStep);
  const url = link ? addLinkQuery(link, query, shouldStore) : "";
  const shortenUrl = (): Promise<string> => createShortUrl(props, query);
  const exportPicture = (): Promise<Blob> => rasterizeSvg(getPictureUrl(session, getQuery(step)));
  const storageNote = shouldStore ? ANSWER_MESSAGES.shortLinkNote : ANSWER_MESSAGES.noStorageNote;
  return (
    <section class="card share">
      <div class="row spread">
        <h2>{VIEW_MESSAGES.share}</h2>
        <label class="option" hidden={!link || step === initialStep}>
          <input type="checkbox" checked={hasStep} onChange={() => setHasStep(!hasStep)} />
          {ANSWER_MESSAGES.openAtStep(step)}
        </label>
      </div>
      {url ? (
        <input class="link" readonly aria-label={VIEW_MESSAGES.link} value={url} />
      ) : (
        <p class="quiet">{ANSWER_MESSAGES.puzzleTooLong}</p>
      )}
      {query.route && link && !url.includes("route=") && <p class="quiet">{ANSWER_MESSAGES.routeTooLong}</p>}
      <div class="copy-buttons">
        <CopyButton
          class="primary"
          label={ANSWER_MESSAGES.copyLink}
          disabled={!link}
          getContent={() => url}
        />
        <CopyButton label={ANSWER_MESSAGES.shortLink} disabled={!shouldStore} getContent={shortenUrl} />
        <CopyButton
          label={VIEW_MESSAGES.judgeOutput}
          warning={outputWarning}
          getContent={() => formatOutput(file, outcomes)}
        />
        <CopyButton
          label={ANSWER_MESSAGES.picture}
          mimeType="image/png"
          disabled={!link}
          getContent={exportPicture}
        />
      </div>
      {solutionFileExtension && <DownloadButton {...props} extension={solutionFileExtension} />}
      <p class="quiet">{storageNote}</p>
      {link && <DownloadLinks link={link} shouldStore={shouldStore} query={query} messages={VIEW_MESSAGES} />}
    </section>
  );
}

/** Returns undefined if every case has an answer. */
function describeMissingAnswers(outcomes: readonly Outcome[]): string | undefined {
  const statusCounts = (["undecided", "invalid"] as const)
    .map((status) => ({ status, count: outcomes.filter((outcome) => outcome.status === status).length }))
    .filter(({ count }) => count > 0);
  return statusCounts.length > 0 ? ANSWER_MESSAGES.incompleteOutput(statusCounts) : undefined;
}
