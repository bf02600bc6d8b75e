import type { Child } from "hono/jsx";
import { LANGUAGE_TAGS, type Locale } from "../../shared/messages/locale.ts";
import { Box } from "../../shared/ui/drawing/pieces.tsx";
import { CATALOGS } from "../messages.ts";
import { LanguageSwitch, type LanguageSwitchTarget } from "./language-switch.tsx";
import { PREVIEW_SIZE } from "./preview.tsx";

type PageMetadata = LanguageSwitchTarget & {
  title: string;
  description: string;
  imageUrl?: string;
  script?: "home" | "answer";
  locale: Locale;
};

export function renderPage(metadata: PageMetadata, content: Child): string {
  const { title, description, imageUrl, script, locale } = metadata;
  const { navigation } = CATALOGS[locale].pages;
  const page = (
    <html lang={LANGUAGE_TAGS[locale]}>
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="color-scheme" content="light dark" />
        <title>{title}</title>
        <meta name="description" content={description} />
        <meta property="og:site_name" content="Legwork" />
        <meta property="og:title" content={title} />
        <meta property="og:description" content={description} />
        {imageUrl && <PreviewMetadata imageUrl={imageUrl} />}
        <link rel="icon" href="/favicon.svg" type="image/svg+xml" />
        <link rel="stylesheet" href="/site.css" />
        {script && <script type="module" src={`/${script}-${locale}.js`} />}
      </head>
      <body>
        <header class="masthead">
          <a class="wordmark" href="/">
            <BoxIcon />
            Legwork
          </a>
          <nav aria-label={navigation.label}>
            <a href="/">{navigation.newPuzzle}</a>
            <a href="/#gallery">{navigation.gallery}</a>
            <a href="/reference">API</a>
            <LanguageSwitch {...metadata} />
          </nav>
        </header>
        {content}
      </body>
    </html>
  );
  return `<!doctype html>${page}`;
}

function PreviewMetadata({ imageUrl }: { imageUrl: string }) {
  return (
    <>
      <meta property="og:image" content={imageUrl} />
      <meta property="og:image:type" content="image/png" />
      <meta property="og:image:width" content={String(PREVIEW_SIZE.width)} />
      <meta property="og:image:height" content={String(PREVIEW_SIZE.height)} />
      <meta name="twitter:card" content="summary_large_image" />
    </>
  );
}

export function BoxIcon({ isDeadlocked }: { isDeadlocked?: boolean }) {
  return (
    <svg class="drawing" viewBox="-18 -18 36 36" aria-hidden="true">
      <Box isDeadlocked={isDeadlocked} />
    </svg>
  );
}
