import type { Ranking } from "../../shared/ui/proof.ts";
import { getEditor } from "../../shared/ui/puzzles/editors.ts";
import { getEditKey } from "../storage/keys.ts";
import { pushText } from "./edit-history.ts";
import type { HistoryRouter } from "./history-router.ts";
import { createLocalSession, parseFileOrDraft } from "./local-session.ts";

/** Opens the editor on an empty board. An unfinished drawing on the previous such board is one undo step away. */
export function openNewBoard(
  router: HistoryRouter,
  { kind, objective }: Ranking,
  shouldStore: boolean,
): void {
  const { emptyText } = getEditor(kind);
  const file = { ...parseFileOrDraft(emptyText, kind), objective };
  const key = getEditKey(kind, file.cases[0]);
  const history = router.storage.read("edit", key);
  if (history)
    router.storage.write("edit", key, { ...pushText(history, emptyText), isUnfinished: false }, shouldStore);
  router.pushEntry({ mode: "edit", caseIndex: 0 }, createLocalSession(file, shouldStore));
  scrollTo(0, 0);
}
