/** The parts of an answer that both the server's page and the live page render. */
import type { Child } from "hono/jsx";
import { isUpperCase } from "../../core/rules.ts";
import type { ViewMessages } from "../../messages/en/view.ts";
import { escapeControlCharacters } from "../../messages/formatting.ts";
import type { PuzzleFile } from "../../services/puzzle-file.ts";
import { describeCase, describeNamedCase, getRenderer } from "../puzzles/renderers.ts";
import type { ReplayTimeline } from "../replay-timeline.ts";
import { formatCaseName, getCaseTitle, type ResultSummary } from "../summary.ts";
import { Icon } from "./icon.tsx";

const MOVES_PER_PAGE = 320;
const MAX_WHOLE_ROUTE_LENGTH = 20_000;
/** A longer route may overflow its box, which must then be focusable to scroll by keyboard. */
const MAX_UNSCROLLED_LENGTH = 60;

type CaseHeadingProps = { file: PuzzleFile; caseIndex: number; messages: ViewMessages };
type RouteTextProps = { route: string; step: number; wrongStep?: number; messages: ViewMessages };
type SolutionViewProps = { timeline: ReplayTimeline; step: number; messages: ViewMessages };

export function CaseHeading({ file, caseIndex, messages }: CaseHeadingProps) {
  // Without a title, the heading itself names the puzzle.
  const describe = getCaseTitle(file, caseIndex) === undefined ? describeCase : describeNamedCase;
  return (
    <div class="heading">
      <h1>{formatCaseName(file, caseIndex, messages)}</h1>
      <p class="quiet">{describe(file.kind, file.cases[caseIndex], messages)}</p>
    </div>
  );
}

export function ResultBanner({ tone, headline, detail }: ResultSummary) {
  return (
    <div class={`result ${tone}`} role="status">
      <h2>
        <Icon name={tone} />
        {headline}
      </h2>
      <p>{detail}</p>
    </div>
  );
}

/**
 * `route` as one line of text, in which move `step` is highlighted. `step` and `wrongStep` count from 1. Only the
 * page that contains `step` has an element for each letter, and a very long route shows only that page.
 */
export function RouteText({ route, step, wrongStep, messages }: RouteTextProps) {
  const pageStart = Math.floor(Math.max(0, step - 1) / MOVES_PER_PAGE) * MOVES_PER_PAGE;
  const pageEnd = Math.min(route.length, pageStart + MOVES_PER_PAGE);
  const [start, end] = route.length > MAX_WHOLE_ROUTE_LENGTH ? [pageStart, pageEnd] : [0, route.length];
  const letters = route.slice(pageStart, pageEnd).split("");
  const spans = letters.map((letter, offset) => {
    const move = pageStart + offset + 1;
    const classes = [isUpperCase(letter) && "push", move === wrongStep && "wrong", move < step && "made"];
    const className = classes.filter(Boolean).join(" ");
    return (
      <span data-step={move} class={className} aria-current={move === step ? "step" : undefined}>
        {escapeControlCharacters(letter)}
      </span>
    );
  });
  const renderRun = (runStart: number, runEnd: number, className: string): Child =>
    runStart < runEnd && (
      <span data-step={runStart + 1} class={className}>
        {escapeControlCharacters(route.slice(runStart, runEnd))}
      </span>
    );
  return (
    <div class="route">
      <code tabindex={route.length > MAX_UNSCROLLED_LENGTH ? 0 : undefined}>
        {renderRun(start, pageStart, "run made")}
        {spans}
        {renderRun(pageEnd, end, "run")}
      </code>
      {end - start < route.length && <p class="quiet">{messages.routeRange(start + 1, end, route.length)}</p>}
    </div>
  );
}

/** The timeline's route, or the table of a solution that has no route. */
export function SolutionView({ timeline, step, messages }: SolutionViewProps) {
  const { kind, outcome, route, submittedReplay } = timeline;
  const table =
    outcome?.status === "solved" ? getRenderer(kind).tabulateSolution?.(outcome, messages) : undefined;
  const wrongStep = submittedReplay?.illegalMove?.step;
  if (!table) return route ? <RouteText {...{ route, step, wrongStep, messages }} /> : null;
  const headerCells = table.headings.map((heading) => <th scope="col">{heading}</th>);
  const rows = table.rows.map((row) => row.map((value) => <td>{value}</td>)).map((cells) => <tr>{cells}</tr>);
  return (
    <section class="scroller" tabindex={0} aria-label={messages.solution}>
      <table>
        <thead>
          <tr>{headerCells}</tr>
        </thead>
        <tbody>{rows}</tbody>
      </table>
    </section>
  );
}
