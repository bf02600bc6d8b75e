import { API_MESSAGES } from "./api.ts";
import { CHECK_MESSAGES } from "./checker.ts";
import { INPUT_MESSAGES } from "./input.ts";
import { PAGE_MESSAGES } from "./pages.ts";
import { REASON_PHRASES, REQUEST_MESSAGES } from "./requests.ts";
import { VIEW_MESSAGES } from "./view.ts";

export const SERVER_CATALOG = {
  input: INPUT_MESSAGES,
  checks: CHECK_MESSAGES,
  view: VIEW_MESSAGES,
  pages: PAGE_MESSAGES,
  requests: REQUEST_MESSAGES,
  reasonPhrases: REASON_PHRASES,
  api: API_MESSAGES,
};

export type ServerCatalog = typeof SERVER_CATALOG;
