import type { Child } from "hono/jsx";
import type { Outcome } from "../../shared/core/outcome.ts";
import type { ServerCatalog } from "../../shared/messages/en/server-catalog.ts";
import type { PuzzleFile } from "../../shared/services/puzzle-file.ts";
import { CaseLabel, PAGE_SIZE } from "../../shared/ui/components/case-list.tsx";
import { Icon } from "../../shared/ui/components/icon.tsx";
import { summarizeOutcome } from "../../shared/ui/summary.ts";

const CASE_BUTTON = { type: "submit", name: "case" } as const;

interface CaseListProps {
  file: PuzzleFile;
  outcomes: readonly Outcome[];
  caseIndex: number;
  messages: ServerCatalog;
  /** Wraps controls named `case` in a form that opens the submitted case. */
  renderForm(controls: Child): Child;
}

/** The list that needs no script. It has only the page that contains `caseIndex`, so its size is bounded. */
export function CaseList(props: CaseListProps) {
  const { file, outcomes, caseIndex, messages, renderForm } = props;
  const { view, pages } = messages;
  const caseCount = file.cases.length;
  if (caseCount === 1) return null;
  const pageStart = caseIndex - (caseIndex % PAGE_SIZE);
  const rows = file.cases.slice(pageStart, pageStart + PAGE_SIZE).map((puzzleCase, offset) => {
    const index = pageStart + offset;
    const summary = summarizeOutcome(file, puzzleCase, outcomes[index], view);
    return (
      <li class="case-tile">
        <button {...CASE_BUTTON} value={index + 1} aria-current={String(index === caseIndex)}>
          <CaseLabel file={file} caseIndex={index} summary={summary} />
        </button>
      </li>
    );
  });
  const renderPageButton = (index: number, icon: "back" | "forward"): Child => (
    <button
      {...CASE_BUTTON}
      value={index + 1}
      disabled={index < 0 || index >= caseCount}
      aria-label={view.pageButtons[icon]}
    >
      <Icon name={icon} />
    </button>
  );
  const numberRange = { min: 1, max: caseCount, required: true };
  return (
    <section class="card cases">
      <h2>{view.caseCount(caseCount, file.kind)}</h2>
      {renderForm(<div class="tally">{renderStatusCounts(props)}</div>)}
      {renderForm(<ol class="case-tiles">{rows}</ol>)}
      {caseCount > PAGE_SIZE && (
        <div class="row">
          {renderForm(renderPageButton(pageStart - PAGE_SIZE, "back"))}
          {renderForm(renderPageButton(pageStart + PAGE_SIZE, "forward"))}
          {renderForm(
            <span class="row">
              <input
                type="number"
                name="case"
                {...numberRange}
                aria-label={pages.answer.caseNumber}
                placeholder={pages.answer.casePlaceholder}
              />
              <button type="submit">{pages.answer.openCase}</button>
            </span>,
          )}
        </div>
      )}
    </section>
  );
}

/** Each count is a button that opens the next case with that status, wrapping around at the end. */
function renderStatusCounts({ outcomes, caseIndex, messages }: CaseListProps): Child {
  const { nextWithStatus, statusCount } = messages.pages.answer;
  const statuses = outcomes.map(({ status }) => status);
  return [...new Set(statuses)].map((status) => {
    const laterIndex = statuses.indexOf(status, caseIndex + 1);
    const nextIndex = laterIndex < 0 ? statuses.indexOf(status) : laterIndex;
    return (
      <button {...CASE_BUTTON} value={nextIndex + 1} title={nextWithStatus}>
        {statusCount(status, statuses.filter((other) => other === status).length)}
      </button>
    );
  });
}
