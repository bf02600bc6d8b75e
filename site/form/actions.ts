/** What the form's buttons do. The home page loads this module once the form has input. */
import { ANSWER_MESSAGES } from "#messages/answer.ts";
import { FORM_MESSAGES } from "#messages/form.ts";
import { VIEW_MESSAGES } from "#messages/view.ts";
import { KINDS, type Kind } from "../../shared/puzzles/definitions.ts";
import type { PuzzleFile } from "../../shared/services/puzzle-file.ts";
import type { Ranking } from "../../shared/ui/proof.ts";
import { getRenderer } from "../../shared/ui/puzzles/renderers.ts";
import { isShortLink, postPuzzle, type StorageOptions } from "../state/api-client.ts";
import type { HistoryRouter } from "../state/history-router.ts";
import { createLocalSession } from "../state/local-session.ts";
import type { Mode } from "../state/navigation.ts";
import { openNewBoard } from "../state/new-board.ts";
import type { PuzzleSession } from "../state/session.ts";
import type { JobRunner } from "../worker/job-runner.ts";
import type { RandomFields } from "./draft.ts";
import { TaskRunner } from "./task-runner.tsx";

export class FormActions {
  private readonly taskRunner: TaskRunner;

  constructor(
    private readonly router: HistoryRouter,
    private readonly jobRunner: JobRunner,
    progressContainer: HTMLElement,
  ) {
    this.taskRunner = new TaskRunner(progressContainer);
    // Preloaded, so that the local fallback works if the network fails later.
    void Promise.allSettled([
      jobRunner.loadPool(),
      import("../modes/lazy.ts"),
      import("../collection/browser.tsx"),
    ]);
  }

  solveFile(file: PuzzleFile, mode: Mode, options: StorageOptions): Promise<void> {
    return this.taskRunner.runTask(
      FORM_MESSAGES.solving(file.cases.length, file.kind),
      (signal) => requestSession(file, options, signal),
      (session) => {
        this.router.pushEntry({ mode, caseIndex: 0 }, session);
        scrollTo(0, 0);
      },
    );
  }

  /** The kind is `selectedKind`, else that of the style, else random. Rejects with a message for the user. */
  generateText(selectedKind: string, fields: RandomFields, onText: (text: string) => void): Promise<void> {
    const seed = Math.floor(Math.random() * 2 ** 32);
    const [styleKind, style] = fields.style.split("/");
    const kind = (selectedKind || styleKind || KINDS[seed % KINDS.length]) as Kind;
    const defaults = style ? { style } : getRenderer(kind).randomOptions;
    const count = Number(fields.count || 1);
    const options = { ...defaults, seed, count, ...(fields.size && { size: Number(fields.size) }) };
    return this.taskRunner.runTask(
      FORM_MESSAGES.generating(count, kind),
      (signal) => this.jobRunner.runJob((remote) => remote.generateInput(kind, options), signal),
      onText,
    );
  }

  openNewBoard(ranking: Ranking, shouldStore: boolean): void {
    this.taskRunner.cancelTask();
    openNewBoard(this.router, ranking, shouldStore);
  }
}

/** If the request fails, returns a local session whose cases are undecided. */
async function requestSession(
  file: PuzzleFile,
  options: StorageOptions,
  signal: AbortSignal,
): Promise<PuzzleSession> {
  const { shouldStore, shouldShortenLink } = options;
  try {
    const { permalink: link, cases: outcomes } = await postPuzzle(file, options, signal);
    const session = link
      ? { file, shouldStore, outcomes, link }
      : createLocalSession(file, shouldStore, outcomes);
    return shouldShortenLink && !isShortLink(link)
      ? { ...session, fallbackNotice: VIEW_MESSAGES.shortLinkRefused }
      : session;
  } catch (error) {
    return {
      ...createLocalSession(file, shouldStore),
      fallbackNotice: ANSWER_MESSAGES.localFallback((error as Error).message, shouldShortenLink),
    };
  }
}
