import type { BoardMessages } from "../../messages/en/board.ts";
import type { ViewMessages } from "../../messages/en/view.ts";
import { addLinkQuery, type LinkQuery } from "../../services/link-query.ts";

export const MAX_EXCERPT_LENGTH = 4_000;
/** These show one position, so their links have the whole query. */
const PICTURE_EXTENSIONS = ["png", "svg"];

type ExcerptProps = { text: string; label: string; maxLength?: number; messages: BoardMessages };
type DownloadLinksProps = { link: string; shouldStore: boolean; query: LinkQuery; messages: ViewMessages };

/** Preformatted text in a scrollable region, truncated to `maxLength`. */
export function Excerpt({ text, label, maxLength = MAX_EXCERPT_LENGTH, messages }: ExcerptProps) {
  return (
    <div class="excerpt">
      <section class="scroller" tabindex={0} aria-label={label}>
        <pre>{text.slice(0, maxLength).trimEnd()}</pre>
      </section>
      {text.length > maxLength && <p class="quiet">{messages.excerpt(maxLength, text.length)}</p>}
    </div>
  );
}

/** Supports code spans only: text between backticks. */
export function InlineMarkdown({ text }: { text: string }) {
  // A no-break space keeps a one-character symbol on the line of the word that explains it.
  const parts = text.replace(/(?<=`\S`) /g, "\u00a0").split("`");
  return <span>{parts.map((part, index) => (index % 2 ? <code>{part}</code> : part))}</span>;
}

export function DownloadLinks({ link, shouldStore, query, messages }: DownloadLinksProps) {
  const anchors = Object.entries(messages.downloads).map(([extension, label]) => {
    const linkQuery = PICTURE_EXTENSIONS.includes(extension) ? query : { objective: query.objective };
    return <a href={addLinkQuery(`${link}.${extension}`, linkQuery, shouldStore)}>{label}</a>;
  });
  return <p class="row">{anchors}</p>;
}
