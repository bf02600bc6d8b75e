import type { Locale } from "../../shared/messages/locale.ts";
import { CATALOGS } from "../messages.ts";
import { BoxIcon, renderPage } from "./layout.tsx";

type ErrorPageProps = { status: number; title: string; message: string; locale: Locale; returnUrl: string };

export function renderErrorPage({ status, title, message, locale, returnUrl }: ErrorPageProps): string {
  const { error } = CATALOGS[locale].pages;
  return renderPage(
    { title: `${title} · Legwork`, description: message, locale, returnUrl },
    <main class="dead-end">
      <BoxIcon isDeadlocked />
      <p class="quiet">{error.status(status)}</p>
      <h1>{title}</h1>
      <p>{message}</p>
      <a class="button primary" href="/">
        {error.homeLink}
      </a>
    </main>,
  );
}
