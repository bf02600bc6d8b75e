/** The entry point of the home page. */
import { enhanceLanguageSwitch } from "./components/language-switch.ts";
import { enhanceForm } from "./form/puzzle-form.ts";
import type { HistoryRouter } from "./state/history-router.ts";
import type { HomeServices } from "./state/services.ts";
import { mountStorage } from "./storage/storage-controls.ts";
import { JobRunner } from "./worker/job-runner.ts";

function createServices(): HomeServices {
  const pageServices = { jobRunner: new JobRunner(), storage: mountStorage() };
  let router: HistoryRouter | undefined;
  async function loadRouter(): Promise<HistoryRouter> {
    const { mountApp } = await import("./components/app.tsx");
    router ??= mountApp(true, pageServices);
    await router.loadStore();
    return router;
  }
  return { ...pageServices, loadRouter };
}

/** After a reload, the history may have entries of an earlier document, such as that of a puzzle with no link. */
async function restoreEntry(): Promise<void> {
  if (history.state && !(await services.loadRouter()).restoreEntry()) location.reload();
}

const services = createServices();
enhanceLanguageSwitch();
enhanceForm(document.querySelector("main form") as HTMLFormElement, services);
addEventListener("popstate", restoreEntry);
await restoreEntry();
