/** The collection browser. It is loaded only for a file with more than one case. */
import { memo, useLayoutEffect, useMemo, useState } from "hono/jsx/dom";
import { COLLECTION_MESSAGES } from "#messages/collection.ts";
import { VIEW_MESSAGES } from "#messages/view.ts";
import type { Outcome } from "../../shared/core/outcome.ts";
import type { PuzzleFile } from "../../shared/services/puzzle-file.ts";
import { type CaseListModel, createCaseListModel, PAGE_SIZE } from "../../shared/ui/components/case-list.tsx";
import { Button } from "../components/button.tsx";
import type { PageProps } from "../components/props.ts";
import { createVerdictListModel } from "../modes/verdicts.ts";
import { CaseTile } from "./case-tile.tsx";
import { ALL_CASES, createFilters, createSearchIndex, type FilterName, searchCases } from "./filters.ts";
import { Pager } from "./pager.tsx";
import { createProgressModel, useProgress } from "./progress.ts";

interface CaseFinderProps {
  file: PuzzleFile;
  outcomes: readonly Outcome[];
  caseIndex: number;
  model: CaseListModel;
  filters: Map<FilterName, number[]>;
  openCase(caseIndex: number): void;
}

export function CollectionBrowser(props: PageProps & Pick<CaseFinderProps, "openCase">) {
  const { session, navigation, openCase } = props;
  const { file, outcomes } = session;
  const { mode, caseIndex } = navigation;
  const progress = useProgress(props);
  const report = mode === "check" ? session.report : undefined;
  const model = useMemo(() => {
    if (mode === "play" && progress) return createProgressModel(file, progress, outcomes);
    return report ? createVerdictListModel(report) : createCaseListModel(file, outcomes, VIEW_MESSAGES);
  }, [mode, progress, outcomes, report]);
  const filters = useMemo(() => createFilters({ outcomes, statuses: model.statuses, progress }), [model]);
  const solvedCount = filters.get("solved")?.length ?? 0;
  const playableCount = solvedCount + (filters.get("unsolved")?.length ?? 0);
  return (
    <section class="card cases">
      <div class="row spread">
        <h2>{VIEW_MESSAGES.caseCount(file.cases.length, file.kind)}</h2>
        <p class="quiet player-progress" hidden={mode !== "play"}>
          {mode === "play" && COLLECTION_MESSAGES.solvedCount(solvedCount, playableCount)}
        </p>
      </div>
      <CaseFinder {...{ file, outcomes, caseIndex, model, filters, openCase }} />
    </section>
  );
}

/** Renders one page of the matching cases. Memoized, because the page renders at every step of a replay. */
const CaseFinder = memo(({ file, outcomes, caseIndex, model, filters, openCase }: CaseFinderProps) => {
  const [query, setQuery] = useState("");
  const [chosenFilter, setChosenFilter] = useState<FilterName>(ALL_CASES);
  const [chosenPageIndex, setChosenPageIndex] = useState<number | null>(null);
  const filterName = filters.has(chosenFilter) ? chosenFilter : ALL_CASES;
  const searchIndex = useMemo(() => createSearchIndex(file), [file]);
  const matches = useMemo(
    () => searchCases(searchIndex, filters.get(filterName) ?? [], query),
    [filters, filterName, query],
  );
  // Until the user searches or turns a page, the page is the one with the open case.
  useLayoutEffect(() => setChosenPageIndex(null), [caseIndex, filterName]);
  const lastPageIndex = Math.max(0, Math.ceil(matches.length / PAGE_SIZE) - 1);
  const currentPageIndex = Math.floor(Math.max(0, matches.indexOf(caseIndex)) / PAGE_SIZE);
  const pageIndex = Math.min(lastPageIndex, chosenPageIndex ?? currentPageIndex);

  function handleQueryInput({ target }: Event): void {
    const { value } = target as HTMLInputElement;
    setQuery(value);
    setChosenPageIndex(value ? 0 : null);
  }
  function handleSearchSubmit(event: Event): void {
    event.preventDefault();
    if (matches.length > 0) openTile(matches[0], true);
  }
  /** With `shouldShowBoard`, the board is scrolled into view and receives the keys. */
  function openTile(index: number, shouldShowBoard: boolean): void {
    openCase(index);
    if (!shouldShowBoard) return;
    document.querySelector("main")?.focus({ preventScroll: true });
    document.querySelector(".stage")?.scrollIntoView({ block: "nearest" });
  }

  const filterButtons = [...filters].map(([name, { length }]) => (
    <Button
      key={name}
      label={COLLECTION_MESSAGES.filterButton(COLLECTION_MESSAGES.statuses[name], length)}
      aria-pressed={String(name === filterName)}
      onClick={() => setChosenFilter(name === filterName ? ALL_CASES : name)}
    />
  ));
  const tiles = matches.slice(pageIndex * PAGE_SIZE, (pageIndex + 1) * PAGE_SIZE).map((index) => (
    <CaseTile
      key={index}
      {...{ file, caseIndex: index, outcome: outcomes[index], summary: model.summarizeCase(index) }}
      isCurrent={index === caseIndex}
      // A click from the keyboard has a `detail` of 0, and leaves the focus in the list.
      onOpen={({ detail }) => openTile(index, detail > 0)}
    />
  ));
  return (
    <div class="case-finder">
      <form onSubmit={handleSearchSubmit}>
        <input
          type="search"
          aria-label={COLLECTION_MESSAGES.search}
          placeholder={COLLECTION_MESSAGES.search}
          onInput={handleQueryInput}
        />
      </form>
      <fieldset class="tally" aria-label={COLLECTION_MESSAGES.filter}>
        {filterButtons}
      </fieldset>
      <Pager {...{ pageIndex, lastPageIndex }} matchCount={matches.length} onChange={setChosenPageIndex} />
      <ol class="case-tiles">{tiles}</ol>
    </div>
  );
});
