import { formatDuration, formatInteger } from "../formatting.ts";
import { formatCount, TIME_UNITS } from "./phrases.ts";

/** "7 s", or "2 min 5 s". */
export function formatTime(durationMs: number): string {
  return formatDuration(durationMs, TIME_UNITS, 0);
}

/** The live answer page, as it is first loaded: its frame, replay mode and its requests. */
export const ANSWER_MESSAGES = {
  mode: "Mode",
  modes: { replay: "Replay", play: "Play", edit: "Edit", check: "Check" },
  newBoard: (name: string) => `${name}: a new board`,
  unfinishedEdit: "Your unfinished drawing is in Edit; this is the version before it.",
  rules: "Rules",
  inputAndOutput: "Input and judge output",
  switchingObjective: { pushes: "Solving for the fewest pushes…", moves: "Solving for the fewest moves…" },

  // Replay
  run: "Run",
  pause: "Pause",
  step: "Step",
  speed: "Speed",
  playFromHere: "Play on from here",
  copyRoute: "Copy route",
  improve: "Improve",
  showSolverRoute: "Show Legwork's route",

  // Jobs in the Web Worker
  elapsedTime: formatTime,
  jobLabel: (label: string) => `${label}: `,
  cancellation: {
    action: "Cancel",
    result: (elapsedMs: number) => `Cancelled after ${formatTime(elapsedMs)}.`,
  },
  pending: { headline: "Searching…", detail: "No answer yet." },
  search: "Search in this browser",
  searching: (remainingCount: number | undefined, _kind: string) =>
    `Searching in this browser${remainingCount === undefined ? "" : `, ${formatCount(remainingCount, "case")} to go`}`,
  searchExhausted: (elapsedMs: number) => `The search gave up after ${formatTime(elapsedMs)}.`,

  // Requests
  serverUnreachable: "The server could not be reached.",
  serverTimeout: (seconds: number) => `The server did not answer within ${seconds} seconds.`,
  serverError: (status: number) => `The server failed with status ${status}.`,
  truncatedResponse: "The server's reply was cut short.",
  malformedResponse: "The server's reply could not be read.",
  localFallback: (reason: string, lacksShortLink: boolean) =>
    `${reason} This browser took over${lacksShortLink ? ", with no short link" : ""}.`,

  // Sharing
  copyLink: "Copy link",
  copyText: "Copy text",
  shortLink: "Short link",
  picture: "Picture",
  pictureUnavailable: "The picture could not be fetched.",
  download: (extension: string) => `Download .${extension}`,
  openAtStep: (step: number) => `Open at step ${formatInteger(step)}`,
  shortLinkNote: "A short link stores the puzzle for good.",
  noStorageNote: "Nothing is stored, so there is no short link.",
  puzzleTooLong: "This puzzle is too long for a link that carries it.",
  routeTooLong: "The route is too long for a link, so this one opens the puzzle alone.",
  unfinishedLink:
    "This edit is not a valid puzzle yet, so it has no link or answer. Finish it, or copy its text.",
  unfinishedCopy: "Nothing was copied: the edit is unfinished.",
  incompleteOutput: (statusCounts: { status: "undecided" | "invalid"; count: number }[]) =>
    `The copied output is incomplete: it has ${statusCounts.map(({ status, count }) => formatCount(count, `${status} case`)).join(" and ")}.`,

  // The keys, and their actions
  keyboardShortcuts: "Keyboard shortcuts",
  close: "Close",
  anyMode: "Anywhere",
  spaceKey: "Space",
  undo: "Undo",
  redo: "Redo",
  nothingToUndo: "There is nothing to undo.",
  nothingToRedo: "There is nothing to redo.",
  restart: "Restart",
  shortcuts: {
    playback: "Run or pause",
    step: "One step back or on",
    seek: "To the start or the end",
    move: "Move, as do W A S D",
    hint: "The next hint",
    nextLevel: "The next level, after a win",
    adjacentCase: "The case before or after",
    help: "This list",
  },
};
