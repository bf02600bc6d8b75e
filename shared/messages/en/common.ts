/** What the scripts of both the home page and the answer page show. */
export const COMMON_MESSAGES = {
  copied: "Copied",
  copyRefused: "This browser would not copy it.",
  scriptUnavailable: "Part of this page could not be fetched; reloading the page may help.",
  solverUnavailable: "The solver could not run in this browser; reloading the page may help.",
  unreadableFile: "That file could not be read.",
  storageProblems: {
    evicted: "This browser's storage was full, so the oldest saved work was removed.",
    full: "This browser's storage is full, so a reload may lose your latest work.",
    denied: "This browser denies storage, so a reload may lose your work.",
  },
  clearStorage: "Clear saved work",
  confirmClearStorage: "Delete the text, drawings, games and personal bests saved in this browser?",
};
