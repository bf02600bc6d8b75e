import type { BrowserStorage } from "../storage/browser-storage.ts";
import type { JobRunner } from "../worker/job-runner.ts";
import type { HistoryRouter } from "./history-router.ts";

/** The objects of which a document has one each. */
export interface PageServices {
  jobRunner: JobRunner;
  storage: BrowserStorage;
}

export interface HomeServices extends PageServices {
  /** Fetches and mounts the answer page on the first call. Rejects if its script cannot be fetched. */
  loadRouter(): Promise<HistoryRouter>;
}
