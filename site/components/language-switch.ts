import { isLinkPath } from "../state/session.ts";

/** Makes the masthead's switch reload the page, which restores the work that browser storage holds. */
export function enhanceLanguageSwitch(): void {
  for (const button of document.querySelectorAll<HTMLButtonElement>(".masthead .language")) {
    button.addEventListener("click", (event) => {
      event.preventDefault();
      // If the server cannot be reached, the page stays as it is.
      switchLanguage(button.formAction).catch(() => undefined);
    });
  }
}

/** `action` stores the language in the cookie. */
async function switchLanguage(action: string): Promise<void> {
  await fetch(action, { method: "POST", body: new URLSearchParams({ next: "/" }), redirect: "manual" });
  // Any other address is a home page, which may name a language or be the result of a POST.
  if (!isLinkPath(location.pathname)) history.replaceState(history.state, "", "/");
  location.reload();
}
