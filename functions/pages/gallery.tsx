import type { Child } from "hono/jsx";
import { Budget } from "../../shared/core/budget.ts";
import type { ServerCatalog } from "../../shared/messages/en/server-catalog.ts";
import { KINDS, type Kind } from "../../shared/puzzles/definitions.ts";
import { createPortableLink, serializePuzzle } from "../../shared/services/link.ts";
import { parsePuzzle } from "../../shared/services/parse.ts";
import { solveFile } from "../../shared/services/solve.ts";
import { SvgImage } from "../../shared/ui/components/board.tsx";
import { InlineMarkdown } from "../../shared/ui/components/text.tsx";
import { EXAMPLES } from "../../shared/ui/puzzles/examples.ts";
import { getRenderer } from "../../shared/ui/puzzles/renderers.ts";
import { ReplayTimeline } from "../../shared/ui/replay-timeline.ts";

/** The preview's initial content: the first case of `text`, a built-in example, with its solution. */
export function SolvedExample({
  text,
  messages: { view, pages },
}: {
  text: string;
  messages: ServerCatalog;
}) {
  const file = parsePuzzle(text);
  const timeline = new ReplayTimeline(file.kind, file.cases[0], solveFile(file, new Budget())[0]);
  const drawing = getRenderer(file.kind).render(timeline.getRenderState(0), view);
  return (
    <figure class="board">
      <SvgImage drawing={drawing} label={pages.home.solvedExample} />
      <figcaption>{pages.home.previewCaption}</figcaption>
    </figure>
  );
}

export function Gallery({ messages }: { messages: ServerCatalog }) {
  return (
    <section id="gallery" class="gallery" aria-label={messages.pages.gallery.label}>
      {KINDS.map((kind) => renderPuzzleCard(kind, messages))}
    </section>
  );
}

function renderPuzzleCard(kind: Kind, { view, pages: { gallery } }: ServerCatalog): Child {
  const guide = view.guides[kind];
  const { render, describeSize } = getRenderer(kind);
  const exampleLinks = EXAMPLES[kind].map(({ id, text }) => {
    const file = parsePuzzle(text, { kind });
    const state = new ReplayTimeline(kind, file.cases[0]).getRenderState(0);
    return (
      <a href={createPortableLink("", serializePuzzle(file))}>
        <SvgImage drawing={render(state, view)} label={describeSize(state.start, view)} />
        {gallery.examples[id]}
      </a>
    );
  });
  return (
    <article class="card">
      <h2>{view.puzzleNames[kind]}</h2>
      <p class="quiet">{gallery.sources[kind]}</p>
      <div class="examples">{exampleLinks}</div>
      <p>{guide.rules}</p>
      <p class="quiet">
        <InlineMarkdown text={guide.format} />
      </p>
    </article>
  );
}
