import { createRoot } from "hono/jsx/dom/client";
import { HistoryRouter } from "../state/history-router.ts";
import type { PageServices } from "../state/services.ts";
import { AnswerPage } from "./answer-page.tsx";

/** Renders the router's current entry instead of the server's `<main>`, which is restored if there is none. */
export function mountApp(isHomePage: boolean, services: PageServices): HistoryRouter {
  const serverPage = document.querySelector("main") as HTMLElement;
  const serverTitle = document.title;
  const container = document.createElement("div");
  const root = createRoot(container);
  const router = new HistoryRouter(isHomePage, services.storage, (entry) => {
    if (!entry) document.title = serverTitle;
    const [visible, hidden] = entry ? [container, serverPage] : [serverPage, container];
    if (!visible.isConnected) hidden.replaceWith(visible);
    root.render(<div>{entry && <AnswerPage {...entry} {...services} router={router} />}</div>);
  });
  return router;
}
