import { COMMON_MESSAGES } from "#messages/common.ts";
import { BrowserStorage } from "./browser-storage.ts";
import { recoverHistoryState } from "./history-slot.ts";

const { storageProblems, clearStorage, confirmClearStorage } = COMMON_MESSAGES;

/** Returns the document's storage, adds its notice and the button that clears it, and recovers `history.state`. */
export function mountStorage(): BrowserStorage {
  const notice = Object.assign(document.createElement("p"), { className: "storage-notice", role: "status" });
  const storage = new BrowserStorage((problem) => {
    if (notice.textContent !== storageProblems[problem]) notice.textContent = storageProblems[problem];
  });
  const button = Object.assign(document.createElement("button"), { textContent: clearStorage });
  button.addEventListener("click", () => {
    if (!confirm(confirmClearStorage)) return;
    storage.clear();
    // Leaving the page discards the work in memory, and the game in the URL.
    history.replaceState(null, "");
    location.replace("/");
  });
  const footer = document.createElement("footer");
  footer.append(button);
  document.querySelector("header")?.after(notice);
  document.body.append(footer);
  recoverHistoryState(storage);
  return storage;
}
