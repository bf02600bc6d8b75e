/** The entry point of the answer page. If hydration fails, the server-rendered page remains. */
import { parseHydrationData } from "../shared/ui/hydration.ts";
import { mountApp } from "./components/app.tsx";
import { enhanceLanguageSwitch } from "./components/language-switch.ts";
import { hydrateSession } from "./state/api-client.ts";
import { parseNavigation } from "./state/navigation.ts";
import { getRankedCaseKey } from "./storage/keys.ts";
import { mountStorage } from "./storage/storage-controls.ts";
import { JobRunner } from "./worker/job-runner.ts";

enhanceLanguageSwitch();
const serverPage = document.querySelector("main") as HTMLElement;
const router = mountApp(false, { jobRunner: new JobRunner(), storage: mountStorage() });
if (history.state) {
  // The server's page is a replay of the URL, which would flash before the restored mode.
  serverPage.style.visibility = "hidden";
  await router.loadStore();
  serverPage.style.visibility = "";
}
if (!router.restoreEntry()) {
  const session = await hydrateSession(parseHydrationData(serverPage.dataset.hydration as string));
  if (session) {
    const navigation = parseNavigation(location, session);
    // The store may have a pasted output for the mode, or the result of an earlier search or optimization.
    const needsStore =
      location.hash ||
      session.outcomes.some(({ status }) => status === "undecided") ||
      router.storage.getItem("outcome", getRankedCaseKey(session.file, navigation.caseIndex));
    if (needsStore) await router.loadStore();
    router.replaceEntry(navigation, session);
  }
}
