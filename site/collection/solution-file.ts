import { getRoute } from "../../shared/core/outcome.ts";
import { compareCosts } from "../../shared/core/rules.ts";
import { formatSolutionHeader, formatSolutionRecord } from "../../shared/services/solution-writer.ts";
import { listStoredRoutes } from "../../shared/services/stored-routes.ts";
import { getRankedRules } from "../../shared/ui/proof.ts";
import type { ModeProps } from "../components/props.ts";
import { restoreAnnotations } from "../storage/annotations.ts";
import { getRankedCaseKey } from "../storage/keys.ts";

/** Saves the whole file with its annotations, and for each case the best route that this browser knows. */
export function downloadSolutionFile(
  { storage, session, navigation, timeline }: ModeProps,
  fileName: string,
): void {
  const file = restoreAnnotations(storage, session);
  const { kind } = file;
  const { getCost } = getRankedRules(file);
  const records = file.cases.map((puzzleCase, index) => {
    // The sort is stable, so a stored solution wins a tie and no equal route is added beside it.
    const routes = [
      ...listStoredRoutes(kind, puzzleCase),
      getRoute(session.outcomes[index]),
      storage.read("best", getRankedCaseKey(file, index)),
      index === navigation.caseIndex && timeline.isSolved ? timeline.route : undefined,
    ].filter((route) => route !== undefined);
    const [bestRoute] = routes.sort((first, second) => compareCosts(getCost(first), getCost(second)));
    return formatSolutionRecord(kind, puzzleCase, bestRoute);
  });
  // The header is an annotation of the first case, which an edit may have replaced.
  const [firstCase] = (session.original ? restoreAnnotations(storage, session.original) : file).cases;
  saveBlob(new Blob([formatSolutionHeader(kind, firstCase), ...records], { type: "text/plain" }), fileName);
}

function saveBlob(blob: Blob, fileName: string): void {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: fileName }).click();
  URL.revokeObjectURL(href);
}
